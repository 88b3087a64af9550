"""Read the fonts and dice faces that the laptop packed. docs/content.md has the formats."""

from boggle_rules.board import BLOCKER, DOUBLE_FACES

_FACES = tuple("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + DOUBLE_FACES + (BLOCKER,)
_FACE_NUMBERS = {face: number for number, face in enumerate(_FACES)}


def _read(name: str) -> bytes:
    with open(f"art/{name}.bin", "rb") as file:
        data: bytes = file.read()
    return data


class Font:
    def __init__(self, name: str) -> None:
        data = _read(name)
        self.pages, widest, first, count = data[:4]
        self._strips = [[b""] * (first + count) for _ in range(self.pages)]
        for glyph in range(count):
            record = 4 + glyph * (1 + self.pages * widest)
            width = data[record]
            for page in range(self.pages if width else 0):
                start = record + 1 + page * width
                self._strips[page][first + glyph] = data[start : start + width]

    def render(self, text: str, page: int = 0) -> bytes:
        """One page of the text's pixels, a byte a column."""
        glyphs = self._strips[page]
        return b"\0".join([glyphs[code] for code in text.encode()])


class Faces:
    """Every face in every turn, as square tiles of one size."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.tile_bytes = (size + 7) // 8 * size
        self._tiles = _read(f"faces{size}")

    def tile(self, face: str, turn: int) -> bytes:
        start = (_FACE_NUMBERS[face] * 4 + turn % 4) * self.tile_bytes
        return self._tiles[start : start + self.tile_bytes]
