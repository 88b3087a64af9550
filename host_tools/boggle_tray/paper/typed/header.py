"""Which row of a table holds the names, and which cells are only captions."""

import re
from collections.abc import Sequence

from boggle_tray.paper.typed.cells import Row
from boggle_tray.paper.typed.reading import TITLE_TERMS, Reading, stand_out

OTHER_CAPTION = re.compile(
    r"#|(no|nr|num|number|id|index|row|round|pts|points?|score|total|notes?|comments?|remarks?)\.?"
    r"|.+ \(?(pts|points|score)\)?|unnamed: \d+",
    re.IGNORECASE,
)
NAMES_CAPTION = re.compile(r"(player|name)s?", re.IGNORECASE)
WORDS_CAPTION = re.compile(r"(my )?words?( ?\d+)?|word list", re.IGNORECASE)

_ROWS_OF_EVIDENCE = 40


def header_index(rows: Sequence[Row], reading: Reading) -> int:
    """The first row that is not a title."""
    rows = rows[:_ROWS_OF_EVIDENCE]
    for index, row in enumerate(rows[:-1]):
        if not _is_title(row, rows[index + 1 :], reading):
            return index
    return len(rows) - 1


def holds_finds(row: Row, below: Sequence[Row], reading: Reading) -> bool:
    """Whether a row holds words rather than names. Pat and Sue may well be on the board."""
    return (
        reading.share_on_board(row.texts) > 0.5
        and not stands_out(row, below)
        and not all(map(reading.is_remark, row.texts))
        and [text.casefold() for text in row.texts] != [reading.owner.casefold()]
    )


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    rest = (text for other in below[:_ROWS_OF_EVIDENCE] for text in other.texts)
    return stand_out(row.texts, rest)


def is_caption(text: str) -> bool:
    return any(kind.fullmatch(text) for kind in (OTHER_CAPTION, NAMES_CAPTION, WORDS_CAPTION))


def is_captions(row: Row) -> bool:
    return len(row.cells) > 1 and all(map(is_caption, row.texts))


def _is_title(row: Row, below: Sequence[Row], reading: Reading) -> bool:
    if holds_finds(row, below, reading):
        return False
    following, rest = below[0], below[1:]
    cells = list(row.cells.values())
    longest = max(len(cell.split()) for cell in cells)
    no_finds_follow = not reading.share_on_board(following.texts)
    if len(cells) == 1 and any(len(other.texts) > 1 for other in below):
        # One cell over several columns, unless it is one name with words right under it.
        return longest > 1 or no_finds_follow or stands_out(following, rest)
    if holds_finds(following, rest, reading) or is_captions(following):
        return False
    if any(TITLE_TERMS.search(cell) and not is_caption(cell) for cell in cells):
        return True
    if [cell.endswith(":") for cell in cells] == [True, False]:
        return True  # such as "Host:" and "Gran"
    hints = (
        following.number > row.number + 1,
        len(following.cells) > len(cells),
        stands_out(following, rest),
        longest > 1,
        longest > 2 and len(cells) == 1,
    )
    return no_finds_follow and sum(hints) >= 2
