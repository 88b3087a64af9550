"""Make the decks of the family games from WordNet and the default dictionary."""
