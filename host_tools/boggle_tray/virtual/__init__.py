"""The virtual tray: the real firmware, wired to parts that decode what it sends to the pins."""
