"""An emulated RP2040 that boots the UF2 that users flash. It needs the `chip` extra (rp2040py)."""

from boggle_tray.chip.pico import ChipError, EmulatedPico

__all__ = ["ChipError", "EmulatedPico"]
