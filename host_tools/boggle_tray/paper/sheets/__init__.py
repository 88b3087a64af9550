"""The printed sheets, a module each."""
