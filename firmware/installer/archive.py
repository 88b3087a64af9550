"""Import the tray's compiled modules from one file.

In littlefs, each module would take a 4 KiB block, which the Pico W can't spare, and four slow
searches of its folder at every import.

The file holds its version and the size of its index (little-endian u16s), the index, and the
modules. An index entry is "<path>", then the content's start after the index (u32) and its size
(u16). A path with no content is a folder.
"""

import io
import struct
import sys
from errno import ENOENT

import vfs
from micropython import const

_FILE = "/archive.bin"
_MOUNT_POINT = "/archive"
_VERSION = const(1)
_FOLDER = const(0x4000)
_REGULAR = const(0x8000)


def mount() -> None:
    vfs.mount(_Archive(), _MOUNT_POINT)
    sys.path.insert(0, _MOUNT_POINT)


class _Archive:
    """As much of a filesystem as `import` uses."""

    def __init__(self) -> None:
        self._file = file = open(_FILE, "rb")  # noqa: SIM115 (it serves every later import)
        version, index_size = struct.unpack("<2H", file.read(4))
        if version != _VERSION:
            raise ValueError("archive.bin is damaged. Run `make flash`.")
        self._index = file.read(index_size)  # searched as it is: a dict would take twice the heap

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def ilistdir(self, _path: str) -> object:
        """It lists as empty, so that tools which copy the Pico's files pass it by."""
        return iter(())

    def stat(self, path: str) -> "tuple[int, ...]":
        _, size = self._find(path)
        return (_REGULAR if size else _FOLDER, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def open(self, path: str, _mode: str) -> io.BytesIO:
        start, size = self._find(path)
        self._file.seek(4 + len(self._index) + start)
        return io.BytesIO(self._file.read(size))

    def _find(self, path: str) -> "tuple[int, ...]":
        name = b"<" + path.encode() + b">"
        # Each import asks for a .py first, and a miss is the slowest search.
        entry = -1 if path.endswith(".py") else self._index.find(name)
        if entry < 0:
            raise OSError(ENOENT)
        return struct.unpack_from("<IH", self._index, entry + len(name))
