"""Maintainers' generators for the files that are committed ready-made. Not in the package."""
