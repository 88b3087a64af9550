"""Players' lists, as people type and save them."""
