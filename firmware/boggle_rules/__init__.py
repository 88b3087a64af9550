"""The rules of the game. No pin, clock or screen: this runs unchanged on laptop and Pico."""
