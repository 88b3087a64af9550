"""Fit a clue into the space beside the TV game's board."""

from boggle_tray.art import text_width

LINE_PIXELS = 76
MOST_LINES = 6


def wrapped(clue: str) -> list[str] | None:
    """The clue's lines, or None if it does not fit."""
    lines: list[str] = []
    for word in clue.split():
        if lines and text_width(f"{lines[-1]} {word}") <= LINE_PIXELS:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    fits = len(lines) <= MOST_LINES and all(text_width(line) <= LINE_PIXELS for line in lines)
    return lines if fits else None
