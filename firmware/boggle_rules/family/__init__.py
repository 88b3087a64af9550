"""The rules of the other games on the shelf, a module each."""
