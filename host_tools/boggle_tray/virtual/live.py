"""Play in real time, with keys for the buttons."""

import shutil
import time

from boggle_tray.virtual.keyboard import full_screen
from boggle_tray.virtual.terminal_view import terminal_lines
from boggle_tray.virtual.tray import VirtualTray

_FRAME_SECONDS = 1 / 50
_TAP_MS = 30
_GAP_MS = 70
_BELL_AFTER_MS = 800  # only the end signal has so long a note

# key: (button, how long it is held). A terminal never says when a key is let go.
_KEYS = {
    " ": ("shake", _TAP_MS),
    "x": ("shake", 2100),
    "\n": ("ok", _TAP_MS),
    "\r": ("ok", _TAP_MS),
    "\x7f": ("ok", 800),
    "\b": ("ok", 800),
    "left": ("left", _TAP_MS),
    "right": ("right", _TAP_MS),
}
_QUIT_KEYS = {"q", "\x03", "\x04"}


class _Finger:
    """Plays the keys one after another, and drops those of a key that is held to repeat."""

    def __init__(self, tray: VirtualTray) -> None:
        self._tray = tray
        self._moves: list[tuple[float, str, bool]] = []
        self._free_at = 0.0
        self._last_key = ""

    def add(self, key: str) -> None:
        button, length = _KEYS[key]
        start = max(self._free_at, self._tray.ms)
        backlog = start - self._tray.ms
        if key == self._last_key and backlog > (0 if length > _TAP_MS else 1000):
            return
        self._moves += [(start, button, True), (start + length, button, False)]
        self._free_at, self._last_key = start + length + _GAP_MS, key

    def run_until(self, ms: float) -> None:
        while self._moves and self._moves[0][0] <= ms:
            at, button, down = self._moves.pop(0)
            self._tray.wait(max(at - self._tray.ms, 0))
            (self._tray.down if down else self._tray.up)(button)
        self._tray.wait(max(ms - self._tray.ms, 0))


def play_live(tray: VirtualTray) -> None:
    finger, parts = _Finger(tray), tray.parts
    shown: object = None
    note, note_started = 0, 0.0
    with full_screen() as read_keys:
        started = time.monotonic()
        while True:
            for key in read_keys(_FRAME_SECONDS):
                if key.lower() in _QUIT_KEYS:
                    return
                if key.lower() in _KEYS:
                    finger.add(key.lower())
            finger.run_until((time.monotonic() - started) * 1000)
            parts.forget_history()
            if parts.values["piezo"] != note:
                note, note_started = parts.values["piezo"], tray.ms
            elif note and tray.ms - note_started > _BELL_AFTER_MS:
                note_started = tray.ms
                print("\a", end="")
            size = shutil.get_terminal_size()
            oled = parts.oled
            state = (size, oled.pixels(), oled.contrast, parts.chain.tiles(), dict(parts.values))
            if state != shown:
                shown = state
                lines = "\x1b[K\n".join(terminal_lines(parts, size))
                print(f"\x1b[H{lines}\x1b[J", end="", flush=True)
