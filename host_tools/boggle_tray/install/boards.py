"""The boards that the tray runs on, and the MicroPython release that it is tested with."""

from dataclasses import dataclass

from boggle_tray.install.uf2 import FLASH_BYTES, FLASH_START

RELEASE = (1, 28, 0)
_RELEASE_DATE = "20260406"
# The last release known to load what the pinned mpy-cross writes.
NEWEST = (1, 29)


@dataclass(frozen=True)
class Board:
    title: str
    sdk_name: str
    micropython_name: str
    filesystem_bytes: int

    @property
    def filesystem_start(self) -> int:
        return FLASH_START + FLASH_BYTES - self.filesystem_bytes

    @property
    def official_file(self) -> str:
        return f"{self.micropython_name}-{_RELEASE_DATE}-v{dotted(RELEASE)}.uf2"


PICO = Board("Pico", "pico", "RPI_PICO", 1408 * 1024)
PICO_W = Board("Pico W", "pico_w", "RPI_PICO_W", 848 * 1024)
BOARDS = {"pico": PICO, "pico-w": PICO_W}


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
