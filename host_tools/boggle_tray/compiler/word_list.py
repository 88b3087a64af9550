"""Word lists as people have them: which entries are words, and why the others are not."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from boggle_rules.blob import MAX_LETTERS, MAX_WORDS
from boggle_tray.compiler.entries import split_entries
from boggle_tray.errors import UserError
from boggle_tray.text_files import fold_accents, read_text

MIN_LETTERS = 3

_EXAMPLES = 3
_COMMENT = ("#", "//", ";", "%", "--", "==", "/*", "```", "sep=")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_HUNSPELL_ENTRY = re.compile(r"[^\s/]+/[^\s/]+(?:\s|$)")
_MARKUP = re.compile(r"\s*(?:\{\\rtf|%PDF|<!doctype|<html|<\?xml)", re.IGNORECASE)


@dataclass
class WordList:
    words: set[str] = field(default_factory=set)
    dropped: Counter[str] = field(default_factory=Counter)  # by reason
    examples: dict[str, list[str]] = field(default_factory=dict)
    note: str = ""  # how lines were cut up, if there was more than one way

    def drop(self, entry: str, reason: str) -> None:
        self.dropped[reason] += 1
        if self.dropped[reason] <= _EXAMPLES:
            self.examples.setdefault(reason, []).append(entry)


def read_word_list(path: Path, keep_names: bool = False) -> WordList:
    """With `keep_names`, capitals mean nothing: a household that lists Minecraft means it."""
    heading, lines = _lines(path)
    entries, titles, note = split_entries(lines)
    if len(entries) > MAX_WORDS:
        raise _too_long(path)
    folded = [fold_accents(entry) for entry in entries]
    _check_alphabet(path, entries, folded)

    word_list = WordList(note=note)
    for title in heading + titles:
        word_list.drop(title, "title")
    lower_case = _is_lower_case(folded)
    for entry, letters in zip(entries, folded, strict=True):
        word = letters.lower()
        reason = _fault(letters, lower_case and not keep_names)
        if reason or word in word_list.words:
            word_list.drop(entry, reason or "repeat")
        else:
            word_list.words.add(word)
    return word_list


def _lines(path: Path) -> tuple[list[str], list[str]]:
    """The underlined title, if there is one, and the lines that are neither blank nor comments."""
    text = read_text(path)
    if _MARKUP.match(text):
        raise UserError(f"{path} is a formatted document. Save it as plain text, a word a line.")
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    if len(lines) > MAX_WORDS:
        raise _too_long(path)
    underlined = len(lines) > 2 and _UNDERLINE.fullmatch(lines[1])
    heading, lines = (lines[:1], lines[2:]) if underlined else ([], lines)
    lines = [line for line in lines if not line.startswith(_COMMENT)]
    if lines and _is_hunspell(path, lines):
        raise UserError(
            f"{path} is a Hunspell dictionary: it holds stems, without their plurals and tenses.\n"
            "Expand it first, with Hunspell's tool: unmunch NAME.dic NAME.aff > words.txt"
        )
    return heading, lines


def _is_hunspell(path: Path, lines: list[str]) -> bool:
    """It starts with a count, and its stems carry flags: "walk/SDG"."""
    sample = lines[:: len(lines) // 1000 + 1]
    flagged = sum(bool(_HUNSPELL_ENTRY.match(line)) for line in sample)
    if lines[0].split()[0].isdigit() and not re.search(r"[^\W\d]", lines[0].partition("#")[0]):
        return flagged > 0.05 * len(sample) or ".dic" in path.suffixes
    return flagged > 0.5 * len(sample)


def _check_alphabet(path: Path, entries: list[str], folded: list[str]) -> None:
    # An old Russian or Greek encoding reads as nothing but accented letters, and those would fold.
    foreign = [
        entry
        for entry, letters in zip(entries, folded, strict=True)
        if not entry.isascii() and letters[:1].isalpha() and not re.search("[A-Za-z]", entry)
    ]
    if len(foreign) > len(entries) / 2:
        raise UserError(
            f'{path} is not in the Latin alphabet ("{foreign[0][:20]}"). The dice have A to Z.'
        )


def _is_lower_case(entries: list[str]) -> bool:
    """Many of its entries may be names all the same, and a list in capitals may have strays."""
    lower, upper = (sum(map(test, entries)) for test in (str.islower, str.isupper))
    return lower >= 0.1 * len(entries) and upper <= 0.6 * len(entries)


def _fault(entry: str, capitals_matter: bool) -> str:
    if not (entry.isascii() and entry.isalpha()):
        if " " in entry:
            return "phrase"
        if re.search("[-\u2010-\u2015]", entry):
            return "hyphen"
        if re.search("['`\u2018\u2019\u02bc]", entry):
            return "apostrophe"
        return "not A to Z"
    if capitals_matter and not entry.islower():
        return "abbreviation" if entry.isupper() else "proper noun"
    if len(entry) < MIN_LETTERS:
        return "too short"
    return "too long" if len(entry) > MAX_LETTERS else ""


def _too_long(path: Path) -> UserError:
    return UserError(f"{path} is too long: the limit is {MAX_WORDS:,} entries.")
