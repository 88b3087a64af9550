"""`flash` and `doctor` as a builder runs them, through mpremote, on the chip's serial port."""

import sys

from boggle_tray.blobs import read_blob
from boggle_tray.chip.serial_port import PORT, run_plugged_in
from boggle_tray.compiler import compile_words
from boggle_tray.install.manifest import Manifest
from boggle_tray.install.payload import pico_files
from boggle_tray.install.runtime import micropython_for
from chip.emulated import image_of, sit_at
from install.fakes import files_in

# The default dictionary would take the emulator five minutes to receive.
BLOB = compile_words(["chat", "chien", "rat"])


def boggle_tray(table, *arguments, **options):
    command = [sys.executable, "-m", "boggle_tray", *arguments, "--port", PORT]
    return run_plugged_in(table.tray.runtime, command, **options)


def files_on(table):
    return files_in(table.tray.runtime.flash[-micropython_for(None, None)[1].filesystem_bytes :])


def test_a_pico_with_someone_elses_program_becomes_a_tray(tmp_path):
    (tmp_path / "words.bin").write_bytes(BLOB)
    theirs = b"import time\nwhile True:\n    time.sleep(1)\n"
    table = sit_at(image_of({"main.py": theirs}))
    refused = boggle_tray(table, "flash")
    assert (refused.returncode, files_on(table)) == (2, {"main.py": theirs})
    assert "--yes" in refused.stderr

    done = boggle_tray(table, "flash", "--yes", "--dict", str(tmp_path / "words.bin"))
    assert (done.returncode, done.stderr) == (0, "")
    assert files_on(table) == pico_files(BLOB, {}) | {"main.py.bak": theirs}
    table.wait_for("OK settings")


def test_an_update_is_cut_short_says_so_and_is_finished():
    wiring = {"panel": "sh1106", "flipped": True}
    new = pico_files(BLOB, wiring)
    old = {path: data for path, data in new.items() if path != "installed.json"}
    old |= {"art/clock.bin": b"older", "games/stale.bin": b"older"}
    old["installed.json"] = Manifest.of(old, read_blob(None)).to_bytes()
    table = sit_at(image_of(old | {"crash.txt": b"ZeroDivisionError"}), wiring)
    pico = table.tray.runtime
    table.wait_for("OK settings")
    table.press("right", "ok")  # which saves the choice of game
    table.wait_for("Settings")
    players = {path: files_on(table)[path] for path in ("saved.json", "crash.txt")}

    def halfway():
        return new["art/clock.bin"][:1024] in pico.flash

    cut = boggle_tray(table, "flash", pull_cable=halfway)
    assert cut.returncode == 2
    assert "Lost the Pico" in cut.stderr
    pico.power_cycle()
    table.parts.oled.plugged = False
    table.parts.oled.plugged = True
    table.wait_for("CUT SHORT")
    assert "make flash again" in table.text()

    done = boggle_tray(table, "flash")
    assert (done.returncode, files_on(table)) == (0, new | players)
    table.wait_for("5x5")

    report = boggle_tray(table, "doctor").stdout
    for finding in ("1.28.0", "files intact", "your own", "0x3C (the OLED)", "ZeroDivisionError"):
        assert finding in report
