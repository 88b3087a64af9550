"""Find the entry on each line of a word list, among numbers, definitions and counts."""

import re
from itertools import pairwise
from typing import NamedTuple

from boggle_tray.text_files import fold_accents

# A bullet, a rank or a count before the entry; the start of a JSON list; an empty first column.
_LEADER = re.compile(
    r"(?:[-*+•·]\s+|[•·]|\d[\d,]*[.):]?[\s,;|]+|\d+[.)]|\"\d+\"[,;\t]|[\[{,|\s]+)*"
)
# What ends the entry: a column's edge, or the start of a definition, a count or a comment.
_ENDING = re.compile(r"[\t,;:|=\"\]}]|\s\s|\s[-–—]+\s|\s[\d#(\[{</]")
_FIELD_EDGE = re.compile(r"[\t,;|]")
_WORD_COLUMN = {"word", "words", "term", "entry", "lemma", "headword"}
_OTHER_COLUMN = re.compile(r"(count|freq|def|meaning|rank|score|points|length|type|pos|note)\w*")
_MOST_TITLES = 5
_SAMPLE = 2000


class Entries(NamedTuple):
    entries: list[str]
    titles: list[str]
    note: str


def split_entries(lines: list[str]) -> Entries:
    """A line alone can't tell "ice cream" from "cat animal", so the whole list decides."""
    titles, lines = _below_column_names(lines)
    if not titles and (words := _words_in_rows(lines)):
        return Entries(words, [], "several words a line")
    entries = [line if line.isalpha() else _entry(line) for line in lines]
    step = len(lines) // _SAMPLE + 1
    sample = list(zip(entries[::step], lines[::step], strict=True))
    spaced = sum(" " in entry and "\t" not in line for entry, line in sample)
    defined = spaced > max(0.75 * len(sample), 1)
    count = _count_titles(lines, entries, defined)
    titles += lines[:count]
    entries = [entry for entry in entries[count:] if entry]
    if not defined:
        return Entries([_before_gloss(entry) for entry in entries], titles, "")
    note = "the first word of each line, the rest being a definition"
    return Entries([entry.split()[0] for entry in entries], titles, note)


def _below_column_names(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines down to one that names the columns, if any does; and the rest."""
    for index, line in enumerate(lines[: min(_MOST_TITLES, len(lines) - 1)]):
        if not (index and line.isalpha()) and _names_columns(line, lines[index + 1 : index + 21]):
            titles, rest = lines[: index + 1], lines[index + 1 :]
            if edge := _FIELD_EDGE.search(line):
                names = [name.strip(' "') for name in line.lower().split(edge[0])]
                column = next((at for at, name in enumerate(names) if name in _WORD_COLUMN), 0)
                if column:
                    rest = [_cell(row, edge[0], column) for row in rest]
            return titles, rest
    return [], lines


def _cell(row: str, edge: str, column: int) -> str:
    cells = re.findall(f'(?:^|[{edge}]) *("(?:[^"]|"")*"|[^{edge}]*)', " " + row)
    return "".join(cells[column : column + 1]).strip()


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


def _count_titles(lines: list[str], entries: list[str], defined: bool) -> int:
    """How many lines at the top are a title or a count of words."""
    count = 0
    while count < min(_MOST_TITLES, len(lines) - 1):
        below = slice(count + 1, count + 21)
        if not (lines[count].isdigit() or _stands_out(entries[count], entries[below], defined)):
            break
        count += 1
    return count


def _names_columns(line: str, below: list[str]) -> bool:
    names = [name for field in _FIELD_EDGE.split(line.lower()) if (name := field.strip(' "'))]
    if len(names) == 1 and line.count(" ") == 1:
        names = line.lower().split()
    if not _WORD_COLUMN.intersection(names):
        return False
    if len(names) == 1:  # "word" is a word too, unless it is out of its place in a sorted list
        folded = [fold_accents(other).lower() for other in below]
        return len(folded) > 2 and folded == sorted(folded) and names[0] > folded[2]
    over_numbers = not re.search(r"\d", line) and bool(re.search(r"\d", below[0]))
    return over_numbers or any(_OTHER_COLUMN.fullmatch(name) for name in names)


def _stands_out(entry: str, below: list[str], defined: bool) -> bool:
    """A title has small letters over a list in capitals, or is a phrase with a capital."""
    first, *others = (other.partition(" ")[0] for other in (entry, *filter(None, below)))
    if others and all(map(str.isupper, others)):
        if first.isupper():
            return not defined and " " in _before_gloss(entry)
        return " " in entry or entry.istitle()
    return " " in entry and entry[0].isupper() and not (defined and others and others[0].istitle())
