"""Find what is plugged in: a Pico in BOOTSEL is a drive, and a running one is a serial port."""

import argparse
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from serial.tools.list_ports import comports

from boggle_tray.errors import UserError

RASPBERRY_PI, MICROPYTHON = 0x2E8A, 0x0005
HOLD_BOOTSEL = "Hold BOOTSEL while you plug it in, then run `make flash`"

_LINUX_MOUNTS = Path("/proc/mounts")
_LINUX_DISK = Path("/dev/disk/by-label/RPI-RP2")


@dataclass(frozen=True)
class Drive:
    folder: Path

    def __str__(self) -> str:
        return str(self.folder)


def add_port_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the Pico's serial port or BOOTSEL drive (found by itself)")


def find_board(port: str | None) -> Drive | str:
    """The one board, as its drive or the name of its port."""
    if port:
        return _named(port)
    found: list[Drive | str] = [*running_ports()]
    found += [Drive(folder) for folder in _mounted_folders() if _boot_rom_id(folder)]
    if not found:
        raise UserError(_why_none())
    if len(found) > 1:
        raise UserError(
            f"{len(found)} Picos are plugged in: {', '.join(map(str, found))}.\n"
            "Unplug all but one, or choose with --port."
        )
    return _named(str(found[0]))


def running_ports() -> list[str]:
    return sorted(
        port.device for port in comports() if (port.vid, port.pid) == (RASPBERRY_PI, MICROPYTHON)
    )


def _named(name: str) -> Drive | str:
    if name.upper().startswith("COM") or not Path(name).is_dir():
        return name
    identity = _boot_rom_id(Path(name))
    if not identity:
        raise UserError(f"{name} is a folder, but not the drive of a Pico in BOOTSEL.")
    if identity != "RPI-RP2":
        raise UserError(f"{name} is a Pico 2 ({identity}). The tray needs a Pico or a Pico W.")
    return Drive(Path(name))


def _boot_rom_id(folder: Path) -> str | None:
    try:
        about = (folder / "INFO_UF2.TXT").read_text(errors="replace")
    except OSError:
        return None
    match = re.search(r"Board-ID: (RPI-RP2|RP2350)\b", about)
    return match[1] if match else None


def _mounted_folders() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in ascii_uppercase[2:]]
    if not _LINUX_MOUNTS.exists():
        return sorted(Path("/Volumes").glob("RP*"))
    mounts = (line.split() for line in _LINUX_MOUNTS.read_text(errors="replace").splitlines())
    # One drive can be mounted twice. The kernel writes a space as \040.
    folders = {device: folder for device, folder, kind, *_ in mounts if kind in ("vfat", "msdos")}
    return [Path(folder.replace(r"\040", " ")) for folder in folders.values()]


def _why_none() -> str:
    if _LINUX_DISK.exists():
        return (
            "A Pico is in BOOTSEL, but its drive isn't mounted.\n"
            f"Open RPI-RP2 in the file manager, or run: udisksctl mount -b {_LINUX_DISK}"
        )
    for port in comports():
        if port.vid == RASPBERRY_PI:
            return f"The board on {port.device} isn't running MicroPython.\n{HOLD_BOOTSEL}."
    return f"No Pico found. {HOLD_BOOTSEL}.\nSome USB cables carry only power: try another."
