"""The decks of the family games, cut down to the words that a dictionary has."""


def game_content(blob: bytes) -> dict[str, bytes]:
    """Map paths on the tray to decks. No deck has been made yet."""
    return {}
