"""Take over the terminal, read single keys from it, and always give it back as it was."""

import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ReadKeys = Callable[[float], list[str]]

# Another screen, no cursor and no wrapping; then the reverse.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"


@contextmanager
def full_screen() -> Iterator[ReadKeys]:
    """Give a function that waits up to so many seconds for keys. Arrows are "left" and "right"."""
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    with _single_keys() as read_keys:
        print(_ENTER, end="", flush=True)
        try:
            yield read_keys
        finally:
            print(_LEAVE, end="", flush=True)
            signal.signal(signal.SIGTERM, previous)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _single_keys() -> Iterator[ReadKeys]:
        def read_keys(seconds: float) -> list[str]:
            time.sleep(seconds)
            keys = []
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                if key in "\0\xe0":
                    key = {"K": "left", "M": "right"}.get(msvcrt.getwch(), "")
                keys.append(key)
            return keys

        os.system("")  # running any command turns on the console's escape codes
        yield read_keys

else:
    import select
    import termios
    import tty

    @contextmanager
    def _single_keys() -> Iterator[ReadKeys]:
        terminal = sys.stdin.fileno()

        def read_keys(seconds: float) -> list[str]:
            time.sleep(seconds)
            if not select.select([terminal], [], [], 0)[0]:
                return []
            typed = os.read(terminal, 1024).decode(errors="ignore") or "q"  # or it has closed
            keys = re.findall(r"\x1b[\[O][\d;]*[A-Za-z~]|.", typed, re.DOTALL)
            arrows = {"D": "left", "C": "right"}
            return [arrows.get(key[-1], "") if len(key) > 1 else key for key in keys]

        saved = termios.tcgetattr(terminal)
        tty.setcbreak(terminal)
        # Ctrl-Z and Ctrl-\ would leave the terminal in this state, so they arrive as keys.
        mode = termios.tcgetattr(terminal)
        mode[tty.LFLAG] &= ~termios.ISIG
        termios.tcsetattr(terminal, termios.TCSANOW, mode)
        try:
            yield read_keys
        finally:
            termios.tcsetattr(terminal, termios.TCSAFLUSH, saved)
