"""A progress bar, drawn only for a person at a terminal."""

import sys
from typing import Self

_WIDTH = 30


class Progress:
    def __init__(self, total_bytes: int) -> None:
        self._total = max(total_bytes, 1)
        self._done = 0
        self._shown = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._draw("")

    def advance(self, size: int) -> None:
        self._done += size
        filled = "#" * (_WIDTH * self._done // self._total)
        self._draw(f"[{filled:{_WIDTH}}] {100 * self._done // self._total:3}%")

    def say(self, line: str) -> None:
        """Print a line above the bar."""
        self._draw("")
        print(line, flush=True)

    def _draw(self, bar: str) -> None:
        if sys.stderr.isatty() and bar != self._shown:
            print(f"\r{bar:{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
            self._shown = bar
