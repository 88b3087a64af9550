"""Import the tray's compiled modules from one file.

In littlefs, each module would take a 4 KiB block, which the Pico W can't spare, and four slow
searches of its folder at every import.

The file has a line with its version, a line of paths, and a little-endian u32 for where each
path's content starts, with one more for the end. A path with no content is a folder.
"""

import io
import struct
import sys
from errno import ENOENT

import vfs

_FILE = "/archive.bin"
_MOUNT_POINT = "/archive"
_VERSION_LINE = b"1\n"
_FOLDER, _REGULAR = 0x4000, 0x8000


def mount() -> None:
    vfs.mount(_Archive(), _MOUNT_POINT)
    sys.path.insert(0, _MOUNT_POINT)


class _Archive:
    """As much of a filesystem as `import` uses."""

    def __init__(self) -> None:
        self._file = file = open(_FILE, "rb")  # noqa: SIM115 (it serves every later import)
        if file.read(len(_VERSION_LINE)) != _VERSION_LINE:
            raise ValueError("archive.bin is damaged. Run `make flash`.")
        self._numbers = {path: number for number, path in enumerate(file.readline().split())}
        self._starts = file.read(4 * len(self._numbers) + 4)

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def ilistdir(self, _path: str) -> object:
        """It lists as empty, so that tools which copy the Pico's files pass it by."""
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        start, end = self._find(path)
        return (_REGULAR if end > start else _FOLDER, 0, 0, 0, 0, 0, end - start, 0, 0, 0)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        start, end = self._find(path)
        self._file.seek(start)
        return io.BytesIO(self._file.read(end - start))

    def _find(self, path: str) -> "tuple[int, ...]":
        number = self._numbers.get(path.encode())
        if number is None:
            raise OSError(ENOENT)
        return struct.unpack_from("<2I", self._starts, 4 * number)
