"""A small class for each part on the pins. None of them blocks, and none knows the game."""
