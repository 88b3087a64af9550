"""How tall the dice's letters are on each display, and how far off they can be read."""

from math import radians, tan

from boggle_tray.art import packed_art
from workshop.hardware.wiring_tables import Row

COMFORTABLE_ARC_MINUTES = 20
# Display: millimetres from one pixel to the next, and the size of a die on each board.
DISPLAYS = {
    'Breadboard: 0.96" OLED': (0.17, {"4×4": 15, "6×6": 10}),
    'Table: 2.42" OLED': (0.43, {"4×4": 15, "6×6": 10}),
    "LED tray: matrices": (4.0, {"4×4": 8}),
}


def letter_pixels(tile: int) -> int:
    """The height of the upright A, which is the first tile of its file."""
    faces = packed_art()[f"art/faces{tile}.bin"]
    rows = [faces[row // 8 * tile :][:tile] for row in range(tile)]
    return sum(any(column >> row % 8 & 1 for column in page) for row, page in enumerate(rows))


def legibility_rows() -> list[Row]:
    rows: list[Row] = [("Display", "Board", "Letter height", "Easily read up to")]
    for display, (pitch, tiles) in DISPLAYS.items():
        for board, tile in tiles.items():
            height = letter_pixels(tile) * pitch
            metres = height / tan(radians(COMFORTABLE_ARC_MINUTES / 60)) / 1000
            rows.append((display, board, f"{height:.1f} mm", f"{metres:.1f} m"))
    return rows
