"""The files that a real Pico gets: the bundle, compiled, and a record of it."""

from collections.abc import Mapping
from typing import Any

from boggle_tray.blobs import read_blob
from boggle_tray.bundle import tray_files
from boggle_tray.install import manifest
from boggle_tray.install.bytecode import compiled


def pico_files(blob: bytes, wiring_settings: Mapping[str, Any]) -> dict[str, bytes]:
    files = compiled(tray_files(blob, dict(sorted(wiring_settings.items()))))
    return files | {manifest.FILE: manifest.Manifest.of(files, read_blob(None)).to_bytes()}
