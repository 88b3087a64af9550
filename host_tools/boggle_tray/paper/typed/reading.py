"""What the readers share: how to tell words from names and titles, and a record of guesses."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from boggle_tray.errors import UserError
from boggle_tray.paper.typed.words import words_in
from boggle_tray.text_files import printable

TITLE_TERMS = re.compile(
    r"\b(boggle|round|game|night|board|date|scores?|letters?|exported|generated|report|source)\b"
    r"|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b",
    re.IGNORECASE,
)
_REMARK_TERMS = re.compile(rf"{TITLE_TERMS.pattern}|\b(words|list|total)\b", re.IGNORECASE)
_SMALL_WORDS = {"and", "for", "from", "her", "his", "one", "our", "the", "two", "with"}
_LONGEST_QUOTE = 40


class WordList(NamedTuple):
    player: str
    words: list[str]
    source: str


class Reading:
    """One file or sheet. The board is the best evidence there is: names and titles aren't on it."""

    def __init__(
        self, source: str, owner: str, is_on_board: Callable[[str], bool], notes: list[str]
    ) -> None:
        """The owner is the player that the file or sheet is named after, if it is."""
        self.source = source
        self.owner = owner
        self._is_on_board = is_on_board
        self._notes = notes

    def part(self, name: str) -> "Reading":
        return Reading(f"{self.source}, sheet {quoted(name)}", name, self._is_on_board, self._notes)

    def note(self, message: str) -> None:
        self._notes.append(f"{printable(self.source)}: {message}")

    def error(self, message: str) -> UserError:
        return UserError(f"{printable(self.source)}: {message}")

    def share_on_board(self, texts: Iterable[str]) -> float:
        words = [word for text in texts for word in words_in(text)]
        return sum(map(self._is_on_board, words)) / len(words) if words else 0

    def is_remark(self, text: str) -> bool:
        """Whether this is a line such as "Ann's words" or "Round 2", with no finds in it."""
        words = words_in(text)
        ends_in_number = text.rstrip()[-1:].isdigit()
        if not _REMARK_TERMS.search(text) or len(words) + ends_in_number < 2:
            return False
        if re.fullmatch(r"Round \d+", text.strip()):
            return True
        if "boggle" in words and self.share_on_board(words) < 0.5:
            return True
        if (text.islower() or text.isupper()) and not re.search(r"[\d:'’]", text):
            return False  # typed like any other run of words
        usual = _SMALL_WORDS.union(words_in(self.owner))
        others = (word for word in words if word not in usual and not _REMARK_TERMS.search(word))
        return self.share_on_board(words) < 1 and not self.share_on_board(others)


def stand_out(names: Sequence[str], rest: Iterable[str]) -> bool:
    """Whether these are written as names: with a colon, or with capitals that the rest lack."""
    if all(name.endswith(":") for name in names):
        return True
    styles = {_style(name) for name in names}
    others = [_style(text) for text in rest if words_in(text)]
    return "lower" not in styles and 2 * sum(style in styles for style in others) < len(others)


def _style(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text.islower() else "mixed"


def quoted(text: str) -> str:
    """Some of a user's text, for a message."""
    text = " ".join(text.split())
    return f'"{printable(text[:_LONGEST_QUOTE])}{"..." if len(text) > _LONGEST_QUOTE else ""}"'
