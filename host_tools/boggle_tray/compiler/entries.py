"""Find the entry on each line of a word list, among numbers, definitions and counts."""

import re
from itertools import pairwise
from typing import NamedTuple

# A bullet, a rank or a count before the entry; the start of a JSON list; an empty first column.
_LEADER = re.compile(
    r"(?:[-*+•·]\s+|[•·]|\d[\d,]*[.):]?[\s,;|]+|\d+[.)]|\"\d+\"[,;\t]|[\[{,|\s]+)*"
)
# What ends the entry: a column's edge, or the start of a definition, a count or a comment.
_ENDING = re.compile(r"[\t,;:|=\"\]}]|\s\s|\s[-–—]+\s|\s[\d#(\[{</]")
_FIELD_EDGE = re.compile(r"[\t,;|]")
_COLUMN_TITLES = {"word", "words", "term", "entry", "lemma", "headword", "rank", "id", "no", "sep"}
_SAMPLE = 2000


class Entries(NamedTuple):
    entries: list[str]
    titles: list[str]
    note: str


def split_entries(lines: list[str]) -> Entries:
    """A line alone can't tell "ice cream" from "cat animal", so the whole list decides."""
    if words := _words_in_rows(lines):
        return Entries(words, [], "several words a line")
    entries = [line if line.isalpha() else _entry(line) for line in lines]
    sample = [entry for entry in entries[:: len(entries) // _SAMPLE + 1] if entry]
    spaced = len(sample) > 1 and sum(" " in entry for entry in sample) > 0.75 * len(sample)
    titles = _count_titles(lines, entries, spaced)
    entries = [entry for entry in entries[titles:] if entry]
    if not spaced:
        return Entries([_before_gloss(entry) for entry in entries], lines[:titles], "")
    note = "the first word of each line, the rest being a definition"
    return Entries([entry.split()[0] for entry in entries], lines[:titles], note)


def _entry(line: str) -> str:
    leader = _LEADER.match(line)
    rest = line[leader.end() if leader else 0 :].lstrip('"“')
    ending = _ENDING.search(rest)
    entry = " ".join(rest[: ending.start() if ending else None].rstrip("”").split())
    if len(entry) > 2 and entry[0] == entry[-1] == "'":
        return entry[1:-1]
    # A line with letters that are in no entry must still be reported.
    return entry or (line if re.search(r"\w", line) else "")


def _before_gloss(entry: str) -> str:
    """In "CAT a small animal", the capitals show where the word ends."""
    word, _, rest = entry.partition(" ")
    return word if rest.islower() and word.isupper() and len(word) > 1 else entry


def _words_in_rows(lines: list[str]) -> list[str]:
    """All the words, if the lines hold nothing else and do not look like words with definitions."""
    if all(line.isalpha() for line in lines[:: len(lines) // _SAMPLE + 1]):
        return []
    parted = any(_FIELD_EDGE.search(line) for line in lines[:_SAMPLE])
    rows = []
    for line in lines:
        fields = _FIELD_EDGE.split(line) if parted else line.split()
        row = [word for field in fields if (word := field.strip(" \"'[]"))]
        if len(lines) > 1 and any(re.search(r"[\s\d]", word) for word in row):
            return []
        rows.append(row)
    words = [word for row in rows for word in row]
    if sum(map(str.isalpha, words)) < max(0.7 * len(words), 2) or len(words) < 2 * len(rows):
        return []
    if len(rows) == 1:
        return words if parted or len(words) > 2 else []
    if len(words) == 2 * len(rows):  # two columns: a word, and something about it
        return []
    in_order = all(first.lower() <= second.lower() for first, second in pairwise(words))
    ragged = len({len(row) for row in rows}) > 1 and len(set(words)) > 0.9 * len(words)
    return words if in_order or (parted and ragged) else []


def _count_titles(lines: list[str], entries: list[str], spaced: bool) -> int:
    """How many lines at the top are a title, or name the columns."""
    count = 0
    while count < min(3, len(lines) - 1):
        line, entry = lines[count], entries[count]
        below = [other for other in entries[count + 1 : count + 21] if other]
        lines_below = lines[count + 1 : count + 21]
        if not (
            line.isdigit()
            or (entry.lower() in _COLUMN_TITLES and _names_columns(line, lines_below))
            or (not count and " " in entry and not spaced and _before_gloss(entry) == entry
                and not entry.islower())
            or (_case(entry) != "upper" and {_case(other) for other in below} == {"upper"})
            or (spaced and not count and line.istitle() and not any(map(str.istitle, lines_below)))
        ):  # fmt: skip
            break
        count += 1
    return count


def _names_columns(line: str, lines_below: list[str]) -> bool:
    if line.isalpha():  # one column, in which "word" is out of its place
        return len(lines_below) > 2 and lines_below == sorted(lines_below) and line > lines_below[2]
    return not re.search(r"\d", line) and all(
        len(field.split()) <= 2 for field in _FIELD_EDGE.split(line)
    )


def _case(entry: str) -> str:
    return "upper" if entry.partition(" ")[0].isupper() else "other"
