"""Putting the tray on a Pico: one UF2 for a blank board, changed files for a running one."""
