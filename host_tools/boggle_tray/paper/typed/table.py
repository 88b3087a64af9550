"""The lists in a table: a column for each player, under their name."""

import re
from collections.abc import Iterable

from boggle_tray.paper.typed.cells import Row
from boggle_tray.paper.typed.header import (
    NAMES_CAPTION,
    WORDS_CAPTION,
    header_index,
    holds_finds,
    is_caption,
    is_captions,
    stands_out,
)
from boggle_tray.paper.typed.reading import Reading, WordList, quoted
from boggle_tray.paper.typed.words import tidy_name, words_in

_TOTAL = re.compile(r"(total|sum|score|points)\b\W*", re.IGNORECASE)
_LAYOUT = "Give each player a column, with their name at the top."
_LAYOUT_OR_COLONS = f"{_LAYOUT} If you did, end each name with a colon."


def read_table(rows: list[Row], reading: Reading) -> list[WordList]:
    if not rows:
        raise reading.error(f"the table is empty.\n{_LAYOUT}")
    titles = header_index(rows, reading)
    for title in rows[:titles]:
        _note_skipped(title, reading)
    header, *below = rows[titles:]
    if holds_finds(header, below, reading):
        return [_read_nameless(rows[titles:], reading)]
    body = _rows_of_words(header, below, reading)
    _refuse_other_layouts(header, body, reading)
    lists = []
    for column, heading in header.cells.items():
        name, cells = tidy_name(heading), _column(body, column)
        if _is_a_player(name, cells, reading):
            player = reading.owner if WORDS_CAPTION.fullmatch(name) else name
            lists.append(WordList(player, _words(cells), f"{reading.source}, column {column}"))
    if not lists:
        raise reading.error(f"row {header.number} has no player's name.\n{_LAYOUT}")
    return lists


def _read_nameless(rows: list[Row], reading: Reading) -> WordList:
    """One column or one row of words is the list of whoever the file is named after."""
    if len(rows) > 1 and any(len(row.texts) > 1 for row in rows):
        found = quoted(", ".join(rows[0].texts))
        raise reading.error(
            f"row {rows[0].number} holds words on this board ({found}), not names.\n"
            f"{_LAYOUT_OR_COLONS}"
        )
    reading.note(f"there is no name at the top, so this is the list of {quoted(reading.owner)}.")
    words = _words(text for row in rows for text in row.texts)
    return WordList(reading.owner, words, reading.source)


def _rows_of_words(header: Row, below: list[Row], reading: Reading) -> list[Row]:
    """Leave out a second row of captions, the names given again, totals and remarks."""
    body = []
    for row in below:
        if not row.texts:
            continue
        no_finds = not reading.share_on_board(row.texts)
        has_sums = any(cell.isdigit() for cell in row.cells.values())
        if (
            (row is below[0] and is_captions(row) and (no_finds or stands_out(row, below[1:])))
            or (no_finds and len(row.cells) > 1 and row.cells == header.cells)
            or (no_finds and has_sums and _TOTAL.fullmatch(row.texts[0]))
            or (len(row.texts) == 1 and reading.is_remark(row.texts[0]))
        ):
            _note_skipped(row, reading)
        else:
            body.append(row)
    return body


def _refuse_other_layouts(header: Row, body: list[Row], reading: Reading) -> None:
    if _has_names_down_the_side(header, body, reading):
        raise reading.error(f"the players seem to go down the side.\n{_LAYOUT_OR_COLONS}")
    for row in body:
        for column, cell in row.cells.items():
            if column not in header.cells and cell in row.texts and not is_caption(cell):
                raise reading.error(
                    f"{quoted(cell)} in row {row.number}, column {column} has no name above it "
                    f"in row {header.number}.\n{_LAYOUT}"
                )


def _has_names_down_the_side(header: Row, body: list[Row], reading: Reading) -> bool:
    def under(column: int) -> list[str]:
        return _words(cell for cell in _column(body, column) if not is_caption(cell))

    (first, corner), *beside = header.cells.items()
    if not beside:
        return False
    if any(NAMES_CAPTION.fullmatch(cell) and under(at) for at, cell in header.cells.items()):
        return True
    return (
        reading.share_on_board(cell for _, cell in beside if not is_caption(cell)) > 0
        and not stands_out(header, body)
        and bool(under(first))
        and not reading.share_on_board([corner, *under(first)])
    )


def _is_a_player(name: str, cells: list[str], reading: Reading) -> bool:
    if is_caption(name) and not WORDS_CAPTION.fullmatch(name):
        is_player = reading.share_on_board(cells) > 0.5  # someone may be called No
    else:
        is_player = bool(_words(cells)) or not any(cell.isdigit() for cell in cells)
    if not is_player:
        reading.note(f"skipped the column {quoted(name)}, which looks like no player's list.")
    return is_player


def _note_skipped(row: Row, reading: Reading) -> None:
    found = quoted(", ".join(row.cells.values()))
    reading.note(f"skipped row {row.number}, {found}, which looks like a heading or a total.")


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column in row.cells]


def _words(cells: Iterable[str]) -> list[str]:
    return [word for cell in cells for word in words_in(cell)]
