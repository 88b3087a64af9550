"""From the files on the command line to one list for each player."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from boggle_tray.errors import UserError
from boggle_tray.paper.typed.cells import Row, delimited_rows, delimiter_of, workbook_rows
from boggle_tray.paper.typed.header import header_index, stands_out
from boggle_tray.paper.typed.reading import Reading, WordList, quoted
from boggle_tray.paper.typed.table import read_table
from boggle_tray.paper.typed.text_list import read_text_list
from boggle_tray.paper.typed.words import tidy_name, words_in
from boggle_tray.text_files import printable, read_text

_TABLES = {".csv", ".tsv", ".tab"}
_WORKBOOKS = {".xlsx", ".xlsm"}
_OTHER_SPREADSHEETS = {".xls", ".ods", ".numbers"}
_DOCUMENTS = {".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".htm", ".html"}
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # comes along when copying from a chat
# Windows hides endings, so people save ann.txt.txt.
_ENDINGS = re.compile(r"(?<=.)(\.(txt|text|md|list|lst|csv|tsv|tab|xlsx|xlsm|gz))+$", re.IGNORECASE)


def read_lists(
    paths: Iterable[Path], is_on_board: Callable[[str], bool]
) -> tuple[list[WordList], list[str]]:
    """Give the lists, and a note of each guess that was made in reading them."""
    notes: list[str] = []
    lists: dict[str, WordList] = {}
    for path in paths:
        owner = tidy_name(_ENDINGS.sub("", path.name))
        for found in _read_file(path, Reading(str(path), owner, is_on_board, notes)):
            earlier = lists.setdefault(found.player.casefold(), found)
            if earlier is not found:
                raise UserError(
                    f"Two lists are named {quoted(found.player)}: {printable(earlier.source)} and "
                    f"{printable(found.source)}.\nRename one, or leave it out."
                )
    return list(lists.values()), notes


def _read_file(path: Path, reading: Reading) -> list[WordList]:
    ending = Path(path.name.lower().removesuffix(".gz")).suffix
    if path.is_dir():
        raise reading.error("this is a folder. Name the lists that are in it.")
    if ending in _OTHER_SPREADSHEETS:
        raise reading.error(f"can't read {ending} files. Save the table as xlsx or CSV.")
    if ending in _DOCUMENTS:
        raise reading.error(f"can't read {ending} files. Save the list as plain text.")
    if ending in _WORKBOOKS:
        return _read_workbook(workbook_rows(path.read_bytes(), reading), reading)
    text = _CODE_FENCE.sub("", read_text(path))
    if text.startswith("{\\rtf"):
        raise reading.error("this is rich text (RTF). Save the list as plain text.")
    if ending not in _TABLES:
        if not _is_table(text, reading):
            return [read_text_list(text, reading)]
        reading.note("this looks like a table, so its first row is read as names.")
    return read_table(delimited_rows(text, reading), reading)


def _is_table(text: str, reading: Reading) -> bool:
    """Excel saves a table with tabs as .txt, and so does pasting one into an editor."""
    try:
        rows = delimited_rows(text, reading)
    except UserError:
        return False
    if len(rows) < 2:
        return False
    header, *body = rows[header_index(rows, reading) :]
    names = header.texts
    if len(names) < 2 or not any(len(row.cells) > 1 for row in body):
        return False
    if any(map(reading.is_remark, names)) or words_in(reading.owner) == words_in(names[0]):
        return False
    share = reading.share_on_board(names)
    return share < 1 if stands_out(header, body) else share == 0 and delimiter_of(text) == "\t"


def _read_workbook(sheets: dict[str, list[Row]], reading: Reading) -> list[WordList]:
    """Of several sheets, read those with this board's words: there may be one for each round."""
    if len(sheets) < 2:
        return read_table(next(iter(sheets.values()), []), reading)
    shares = {
        title: reading.share_on_board(cell for row in rows for cell in row.cells.values())
        for title, rows in sheets.items()
    }
    lists = []
    for title, rows in sheets.items():
        if shares[title] >= max(shares.values()) / 2:
            lists += read_table(rows, reading.part(title))
        else:
            reading.note(f"skipped the sheet {quoted(title)}: few of its words are on this board.")
    return lists
