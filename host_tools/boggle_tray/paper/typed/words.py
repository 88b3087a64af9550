"""The words in a line or a cell, without the numbers, bullets and points typed around them."""

import re
import unicodedata

from boggle_tray.text_files import fold_accents

_LETTER = r"[^\W\d_]"
_WORD = rf"{_LETTER}+(?:['’-]{_LETTER}+)*"
_QUOTES = "\"'`«»\u2018-\u201f"
_DASHES = r"\-\u2010-\u2015\u2212"
# Arrows, shapes, boxes and ticks. A word processor's own bullets are private-use characters.
_BULLETS = rf"*_~#>+·•‣→{_DASHES}\u2043\u2219\u25a0-\u27bf\ue000-\uf8ff"

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")
_SEPARATORS = re.compile(rf"[\s,;|、]+|\.{{3}}|(?<={_LETTER})[/•·.](?={_LETTER}{{3}})")
_LIST_MARK = re.compile(r"\[[xX]\]|^\s*\(?(?:[a-zA-Z]|[ivx]+)[.)](?=\s+\S)")
# A line that starts with a bare number is left alone: "1 pint 2 point" is two words.
_POINTS = re.compile(
    rf"\b\d+ ?pts?\b|\(\d+ ?points?\)|(?<={_LETTER})[\s:={_DASHES}]+\d+ ?points?\W*$", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"\s*\d+\s")
_DRESSED_WORD = re.compile(
    rf"(?:\(?#?\d+[.):\-]+)?[{_BULLETS}{_QUOTES}(\[]*({_WORD})"
    rf"(?:\(\d+\)|[:=]\d+)?[{_BULLETS}{_QUOTES})\].!?:…]*"
)
_FORMULA = re.compile(r"=\w")


def words_in(text: str) -> list[str]:
    """Lower case, without accents. Anything stranger than a word stays whole, for the referee."""
    words = []
    for line in unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).splitlines():
        if re.fullmatch(r"\s*=\w+\(.*\)\s*", line):  # a formula's commas part no words
            words.append(line.strip().lower())
            continue
        line = _LIST_MARK.sub(" ", line)
        if not _BARE_NUMBER.match(line):
            line = _POINTS.sub(" ", line)
        for entry in _SEPARATORS.split(line):
            if dressed := _DRESSED_WORD.fullmatch(entry):
                plain = fold_accents(dressed[1])
                words.append((plain if plain.isascii() else dressed[1]).lower())
            elif re.search(_LETTER, entry) or _FORMULA.match(entry):
                words.append(entry.lower())
    return words


def tidy_name(text: str) -> str:
    """A name as typed, on one line. Macs spell an accent in a file's name as two characters."""
    name = " ".join(unicodedata.normalize("NFC", text).strip("\ufeff\u200b").split())
    return name.removesuffix(":").rstrip() or name
