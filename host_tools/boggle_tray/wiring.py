"""The firmware's pin table, for the laptop. `tray` is no package here, so it is loaded by path."""

import runpy
from typing import TYPE_CHECKING

from boggle_tray.firmware_source import FIRMWARE

__all__ = [
    "BASE_MA",
    "BUTTONS",
    "FILE",
    "LIGHTS",
    "MATRIX_IDLE_MA",
    "OPTIONS",
    "PINS",
    "SEGMENT_MA",
    "USB_MA",
    "VERSION",
    "Wiring",
    "pixel_budget",
]

if TYPE_CHECKING:
    from tray.wiring import (
        BASE_MA,
        BUTTONS,
        FILE,
        LIGHTS,
        MATRIX_IDLE_MA,
        OPTIONS,
        PINS,
        SEGMENT_MA,
        USB_MA,
        VERSION,
        Wiring,
        pixel_budget,
    )
else:
    _table = runpy.run_path(str(FIRMWARE / "tray" / "wiring.py"))
    globals().update({name: _table[name] for name in __all__})
