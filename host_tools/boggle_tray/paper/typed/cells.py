"""The cells of a CSV, TSV or xlsx file, as text."""

import csv
import io
import re
import warnings
from datetime import date
from typing import Any, NamedTuple

from boggle_tray.paper.typed.reading import Reading
from boggle_tray.paper.typed.words import words_in

_DELIMITERS = "\t;,|"  # in a draw the first wins: a comma is likelier to be inside a cell
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?\n')  # Excel's own way of saying
_SPACE_AFTER_QUOTES = re.compile(r'" +(?=[\t;,|]|$)', re.MULTILINE)


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # the filled ones, by column, from 1
    texts: list[str]  # those with more in them than numbers and marks


def delimiter_of(text: str) -> str:
    """`csv.Sniffer` wants rows of one length, and gives up on titles and ragged columns."""
    if declared := _DECLARED_DELIMITER.match(text):
        return declared[1]
    lines = re.sub(r'"[^"]*"', "", text).splitlines()
    return max(_DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))


def delimited_rows(text: str, reading: Reading) -> list[Row]:
    delimiter = delimiter_of(text)
    text = _SPACE_AFTER_QUOTES.sub('"', text)
    if declared := _DECLARED_DELIMITER.match(text):
        text = text[declared.end() - 1 :]
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        for cells in reader:
            rows.append(_row(len(rows) + 1, cells))
    except csv.Error as error:
        raise reading.error(
            f"row {len(rows) + 1} has a quotation mark without its pair, or too long a cell.\n"
            "Correct that row."
        ) from error
    return [row for row in rows if row.cells]


def workbook_rows(data: bytes, reading: Reading) -> dict[str, list[Row]]:
    """Each visible sheet that has something on it. Formulas are never worked out here."""
    try:
        shown, typed = (_values(data, data_only) for data_only in (True, False))
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise
        raise reading.error(
            "this is not an xlsx workbook, or it is damaged.\nSave it again as xlsx or CSV."
        ) from error
    sheets = {}
    for title in shown:
        rows = [
            _row(number, list(map(_cell_text, *values)))
            for number, values in enumerate(zip(shown[title], typed[title], strict=True), start=1)
        ]
        sheets[title] = [row for row in rows if row.cells]
    return {title: rows for title, rows in sheets.items() if rows}


def _values(data: bytes, data_only: bool) -> dict[str, list[tuple[Any, ...]]]:
    from openpyxl import load_workbook  # slow to import, and most lists are text

    with warnings.catch_warnings(action="ignore"):  # about styles and the like
        workbook: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()  # some programs write wrong ones
        return {sheet.title: list(sheet.iter_rows(values_only=True)) for sheet in sheets}


def _cell_text(shown: object, typed: object) -> str:
    """What the player saw, or what they typed if the spreadsheet made nothing of it."""
    from openpyxl.utils.escape import unescape

    if isinstance(typed, str) and (shown is None or str(shown).startswith("#")):
        # Typing the bullet in "- cat" makes the formula "=- cat".
        return re.sub(r"^=(?=[-+] ?[^\W\d]+$)", "", unescape(typed))
    if isinstance(shown, bool):
        return str(shown).lower()  # TRUE and FALSE are words here
    if isinstance(shown, date):
        return f"{shown:%Y-%m-%d}"
    return "" if shown is None else unescape(str(shown))


def _row(number: int, cells: list[str]) -> Row:
    stripped = enumerate((cell.strip() for cell in cells), start=1)
    filled = {column: cell for column, cell in stripped if cell}
    return Row(number, filled, [cell for cell in filled.values() if words_in(cell)])
