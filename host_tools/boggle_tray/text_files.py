"""Text as people save it."""

import codecs
import gzip
import re
import unicodedata
import zlib
from pathlib import Path

from boggle_tray.errors import UserError

MAX_BYTES = 200_000_000

_GZIP = b"\x1f\x8b"
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LINE_ENDINGS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Letters that Unicode does not take apart into a plain letter and an accent.
_SPELT_OUT = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
    | {"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "ħ": "h", "Ħ": "H", "\N{SOFT HYPHEN}": ""}
)


def read_text(path: Path) -> str:
    """A file's text, gzipped or not, in UTF-8, UTF-16 or Windows-1252, with "\\n" ending lines."""
    data = _read_bytes(path)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding, "windows-1252" if encoding == "utf-8" else "strict")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is a binary file, or damaged text. Save it as UTF-8.") from error
    if _CONTROL.search(text):
        raise UserError(f"{path} is a binary file, not text. Save it as plain text.")
    # Files that were joined have a byte-order mark each, and DOS ended a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    for ending in _LINE_ENDINGS:
        text = text.replace(ending, "\n")
    return text


def fold_accents(text: str) -> str:
    """Été becomes Ete, and Straße Strasse."""
    if text.isascii():
        return text
    apart = unicodedata.normalize("NFKD", text).translate(_SPELT_OUT)
    return "".join(character for character in apart if not unicodedata.combining(character))


def printable(text: str) -> str:
    """Text that can't move a terminal's cursor or change its colours."""
    return "".join(character if character.isprintable() else "?" for character in text)


def _read_bytes(path: Path) -> bytes:
    too_large = UserError(f"{path} is too large: the limit is {MAX_BYTES // 10**6} MB of text.")
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large
        with path.open("rb") as file:
            source = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP) else file
            data = source.read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UserError(f"{path} is a damaged gzip file: {error}.") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise too_large
    return data


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """For the bytes that are not UTF-8. Files that were joined may be part one, part the other."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Latin text in UTF-16 with no mark: every other byte is zero.
    sample = data[:1024]
    for zeros, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros):
            return encoding
    return "utf-8"
