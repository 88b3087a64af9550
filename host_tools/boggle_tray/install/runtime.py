"""Find the MicroPython image to build on, and check that it is whole and for the right board."""

import os
import re
import sys
from http.client import HTTPException
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

from platformdirs import user_cache_path

from boggle_tray.blobs import write_blob
from boggle_tray.errors import UserError
from boggle_tray.install.binary_info import describe
from boggle_tray.install.boards import BOARDS, NEWEST, PICO, RELEASE, Board, dotted
from boggle_tray.install.uf2 import FLASH_BYTES, FLASH_START, PAGE, read_pages
from boggle_tray.text_files import printable

VARIABLE = "MICROPYTHON_UF2"
DOWNLOADS = "https://micropython.org/resources/firmware/"
CACHE = user_cache_path("boggle-tray", appauthor=False)

# A UF2 is twice the size of what it holds. One block more shows that a file is too large.
_READ_LIMIT = 2 * FLASH_BYTES + 2 * PAGE


def micropython_for(board: Board | None, given: Path | None) -> tuple[bytes, Board]:
    """With no board named, a given image says which it is for; else it is the Pico."""
    if given is None and os.environ.get(VARIABLE):
        given = Path(os.environ[VARIABLE]).expanduser()
    if given is None:
        board = board or PICO
        given = CACHE / board.official_file
        if not given.exists():
            _download(board, given)
    with given.open("rb") as file:
        uf2 = file.read(_READ_LIMIT)
    try:
        return uf2, _board_of(uf2, board)
    except ValueError as error:
        source = DOWNLOADS + (board or PICO).official_file
        raise UserError(f"{given} {error}.\nThe file to use is {source}") from None


def _download(board: Board, destination: Path) -> None:
    url = DOWNLOADS + board.official_file
    print(f"Downloading MicroPython {dotted(RELEASE)}, once.", file=sys.stderr)
    destination.parent.mkdir(parents=True, exist_ok=True)
    try:
        with urlopen(url, timeout=30) as response:
            uf2 = response.read(_READ_LIMIT)
        _board_of(uf2, board)
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, URLError):
            cause = str(error.reason)
        else:
            cause = f"what came {error}" if type(error) is ValueError else str(error)
        raise UserError(
            f"Can't download {url} ({cause}).\n"
            f"Get it another way, and put it in {destination.parent} or give it to --micropython."
        ) from None
    write_blob(destination, uf2)


def _board_of(uf2: bytes, wanted: Board | None) -> Board:
    """A ValueError finishes the sentence "The file ..."."""
    if len(uf2) == _READ_LIMIT:
        raise ValueError("is too large to be MicroPython for a Pico")
    pages = read_pages(uf2)
    flash = bytearray()
    while page := pages.get(FLASH_START + len(flash)):
        flash += page
    program = describe(bytes(flash))
    if program.name != "MicroPython":
        raise ValueError("is not MicroPython")
    if program.end > FLASH_START + len(flash):
        raise ValueError("is cut short")

    board = next((board for board in BOARDS.values() if board.sdk_name == program.board), None)
    if board is None or wanted not in (None, board):
        found = board.title if board else f'board "{printable(program.board)}"'
        raise ValueError(f"is MicroPython for the {found}, not the {(wanted or PICO).title}")
    version = tuple(int(number) for number in re.findall(r"\d+", program.version)[:2])
    if not RELEASE[:2] <= version <= NEWEST:
        raise ValueError(
            f"is MicroPython {printable(program.version) or 'of no known version'}, "
            f"and the tray needs {dotted(RELEASE[:2])} to {dotted(NEWEST)}"
        )
    if (board.filesystem_start, board.filesystem_bytes) not in program.drives:
        raise ValueError("is a custom build, with its filesystem in another place")
    if max(pages) >= board.filesystem_start:
        raise ValueError("holds a filesystem as well as MicroPython")
    return board
