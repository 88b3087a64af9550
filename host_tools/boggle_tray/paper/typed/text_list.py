"""One player's list, from a text file."""

import re

from boggle_tray.paper.typed.reading import Reading, WordList, quoted
from boggle_tray.paper.typed.words import words_in

_COMMENT = re.compile(r"\s*(#+\s|//)")
_LABEL = re.compile(r"\s*([^:,;\x1b]+):(?=\s|$)(.*)")
_NAME_FIELDS = ("name", "player")


def read_text_list(text: str, reading: Reading) -> WordList:
    words: list[str] = []
    strangers = []
    for line in text.splitlines():
        if not words_in(line):
            continue
        if _is_heading(line, reading, first=not words):
            reading.note(f"skipped {quoted(line)}, which looks like a heading.")
            continue
        if (labelled := _LABEL.match(line)) and _is_label(labelled[1], labelled[2], reading):
            label, line = labelled.groups()
            if re.fullmatch(r"[^\W\d]+", label) and not _is_owner(label, reading):
                strangers.append(label)
        words += words_in(line)
    if len(strangers) > 1:
        raise reading.error(
            f"this seems to hold the lists of both {quoted(strangers[0])} and "
            f"{quoted(strangers[1])}.\nGive each player a file, or a column in one table."
        )
    return WordList(reading.owner, words, reading.source)


def _is_heading(line: str, reading: Reading, first: bool) -> bool:
    labelled = _LABEL.match(line)
    if labelled and labelled[1].lower() in _NAME_FIELDS and _is_owner(labelled[2], reading):
        return True
    if labelled and words_in(labelled[2]) and (not first or reading.share_on_board([labelled[2]])):
        return False
    if _COMMENT.match(line):
        return reading.share_on_board([line]) < 1
    if first and _is_owner(line, reading):
        return line.rstrip().endswith(":") or not reading.share_on_board([line])
    return reading.is_remark(line)


def _is_label(label: str, rest: str, reading: Reading) -> bool:
    """Tell "Ann: cat, dog" and "3 letters: cat" from "cat: 1"."""
    if _is_owner(label, reading) or not reading.share_on_board([label]):
        return not rest.strip() or bool(words_in(rest))
    return False


def _is_owner(text: str, reading: Reading) -> bool:
    return words_in(text) == words_in(reading.owner)
