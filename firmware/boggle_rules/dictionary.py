"""A compiled dictionary: a word graph, read where it lies. docs/dictionary.md has the format."""

import struct
from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAGIC = b"BOGL"
VERSION = 1
MAX_LETTERS = 63
MAX_WORDS = 5_000_000

# Magic, version and checksum; then size, words, common words, root and the nine yields.
ENVELOPE = "<4sII"
CONTENTS = "<13I"
_CHECKED_FROM = 12
_TABLES_AT = 64
HEADER_SIZE = _TABLES_AT + 4 * 256 + 4 * 256

# What the letters so far spell. The last stands only in a shape's flags.
NO_WORD, RARE, COMMON, MARK_IN_OPERAND = 0, 1, 2, 3
# The rest of a shape's flags. With neither BACK nor HUB, the operand is an address.
BACK, HUB, LAST = 4, 8, 16
# Zeros at the foot of each page, as many as the longest edge has bytes. They end any scan.
GUARD = 5

_DAMAGED = "the dictionary is damaged"


class DictionaryError(ValueError):
    """The bytes are no dictionary that this version can read. str() names the cause."""


class LaterFormatError(DictionaryError):
    """The dictionary was built by a later version."""


def page_size(page: int) -> int:
    """Pages are cut where littlefs cuts a file, so no node is split between blocks of flash.

    Block n starts with a pointer for each power of two that divides n.
    """
    size = 4096
    while page:
        size -= 4
        if page & 1:
            break
        page >>= 1
    return size


class Dictionary:
    def __init__(
        self, blob: "bytes | memoryview", pages: "list[tuple[int, int]] | None" = None
    ) -> None:
        """Verify a blob. If it lies scattered in `blob`, give the start and end of each page."""
        pages = pages or _pages_in_a_row(len(blob))
        view = memoryview(blob)
        header = view[pages[0][0] : min(pages[0][0] + HEADER_SIZE, pages[0][1])]
        self.checksum = _verify(header, view, pages)
        contents = struct.unpack_from(CONTENTS, header, _CHECKED_FROM)
        self.size: int = contents[0]
        self.word_count: int = contents[1]
        self.common_count: int = contents[2]
        self.root: int = contents[3]
        self._yields: tuple[int, ...] = contents[4:]

        # The rest is the graph, as boggle_rules.walk reads it.
        self.memory = blob
        self.letters, self.sizes, self.seeds, self.flags = (
            header[start : start + 256] for start in range(_TABLES_AT, _TABLES_AT + 1024, 256)
        )
        self.hubs = array("I", bytes(header[_TABLES_AT + 1024 :]))
        self.page_count = len(pages)
        self.page_starts = array("I", [start for start, _ in pages])
        self.page_starts[0] += HEADER_SIZE
        self.page_ends = array("I", [end for _, end in pages])
        if not self._is_safe_to_walk():
            raise DictionaryError(_DAMAGED + ": its tables make no sense")

    def has(self, word: str) -> bool:
        return self._mark(word) != NO_WORD

    def is_common(self, word: str) -> bool:
        """With no common tier, every word is common."""
        return self._mark(word) >= (COMMON if self.common_count else RARE)

    def board_yield(self, side: int, min_length: int) -> int:
        """How many paths spell a common word on 1,000 boards of random letters, as calculated.

        The side is 4, 5 or 6, and the shortest word 3, 4 or 5.
        """
        return self._yields[3 * (side - 4) + min_length - 3]

    def edges(self, node: int) -> "Iterator[tuple[int, int, int]]":
        """Each way on from a node: its letter (a is 0), its mark, and the next node or 0."""
        if not self._holds(node):
            return
        memory = self.memory
        shift = self.page_starts[node >> 12] - (node & ~4095)
        at, flags = node + shift, 0
        while not flags & LAST:
            shape = memory[at]
            flags, operand, below = self.flags[shape], self.seeds[shape], at - self.sizes[shape]
            at -= 1
            while at > below:
                operand = operand << 8 | memory[at]
                at -= 1
            mark = flags & 3
            if flags & BACK:
                operand = at - shift - operand
            elif flags & HUB:
                operand = self.hubs[operand & 255]
            elif mark == MARK_IN_OPERAND:
                mark, operand = operand & 3, operand >> 2
            yield self.letters[shape], mark, operand

    def _mark(self, word: str) -> int:
        node, mark = self.root, NO_WORD
        for character in word:
            wanted = ord(character) - 97
            for edge in self.edges(node):
                if edge[0] == wanted:
                    _, mark, node = edge
                    break
            else:
                return NO_WORD
        return mark

    def _holds(self, node: int) -> bool:
        page = node >> 12
        return (
            node > 0
            and page < self.page_count
            and self.page_starts[page] + (node & 4095) < self.page_ends[page]
        )

    def _is_safe_to_walk(self) -> bool:
        """Viper checks no bounds. These keep any scan inside its page, whatever the page holds."""
        guard = bytes(GUARD)
        return (
            self.common_count <= self.word_count <= MAX_WORDS
            and max(self.letters) < 26
            and min(self.sizes) >= 1
            and max(self.sizes) <= GUARD
            and (self.sizes[0], self.seeds[0], self.flags[0]) == (1, 0, LAST)
            and all(
                start + GUARD <= end and bytes(self.memory[start : start + GUARD]) == guard
                for start, end in zip(self.page_starts, self.page_ends)
            )
            and (self.root == 0 or self._holds(self.root))
        )


def _pages_in_a_row(size: int) -> "list[tuple[int, int]]":
    pages = [(0, min(page_size(0), size))]
    while pages[-1][1] < size:
        start = pages[-1][1]
        pages.append((start, min(start + page_size(len(pages)), size)))
    return pages


def _verify(header: memoryview, view: memoryview, pages: "list[tuple[int, int]]") -> int:
    # A list may start with BOGLE, but only a blob goes on with the zeros atop its version.
    if not header or not MAGIC.startswith(bytes(header[:4])) or any(header[6:8]):
        raise DictionaryError("this is not a compiled dictionary")
    if len(header) < _CHECKED_FROM:
        raise DictionaryError(_DAMAGED + ": it is cut short")
    _, version, expected = struct.unpack_from(ENVELOPE, header)
    if version > VERSION:
        raise LaterFormatError(f"the dictionary is in a later format ({version}, not {VERSION})")
    size = sum(end - start for start, end in pages)
    if len(header) < HEADER_SIZE or size < struct.unpack_from(CONTENTS, header, _CHECKED_FROM)[0]:
        raise DictionaryError(_DAMAGED + ": it is cut short")
    checksum, skipped = 0, _CHECKED_FROM
    for start, end in pages:
        checksum, skipped = crc32(view[start + skipped : end], checksum), 0
    if version != VERSION or checksum != expected:
        raise DictionaryError(_DAMAGED + ": its checksum is wrong")
    return checksum
