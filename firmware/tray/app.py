"""Start the tray, and keep it going through the unexpected."""

import gc
import io
import os
import sys
from time import sleep_ms

from micropython import const

from tray.device import Device

CRASH_FILE = "crash.txt"

_MESSAGE_MS = const(5000)
_STEADY_MS = const(60_000)  # a crash sooner than this after the last one may be a loop


def run() -> None:
    """Play until the power goes. Ctrl-C is no Exception, so it always reaches the REPL."""
    device = Device()
    wants_self_test = device.buttons.ok.is_closed()
    crashed_at = None
    try:
        while True:
            try:
                _play(device, wants_self_test and crashed_at is None)
            except Exception as error:
                device.quieten()
                gc.collect()
                _record(error)
                again = crashed_at is not None and device.now() - crashed_at < _STEADY_MS
                _apologise(device, type(error).__name__, wait_for_press=again)
                crashed_at = device.now()
    finally:
        device.quieten()


def _play(device: Device, wants_self_test: bool) -> None:
    # Imported here so that a fault in any of them is reported like any other.
    from boggle_rules.chance import SEED_BYTES
    from tray.home import power_on
    from tray.loop import Loop
    from tray.table import Table

    seed = int.from_bytes(os.urandom(SEED_BYTES), "big")
    print("seed", seed)  # `boggle-tray play --seed` replays the same dice
    table = Table(device, seed)
    Loop(device, table, power_on(table, wants_self_test)).run()


def _record(error: Exception) -> None:
    """Keep the traceback for `boggle-tray doctor`."""
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    print(traceback.getvalue())
    try:
        with open(CRASH_FILE, "w") as file:
            file.write(traceback.getvalue())
    except OSError:
        print("The flash would not take", CRASH_FILE)


def _apologise(device: Device, cause: str, wait_for_press: bool) -> None:
    device.set_brightness(1)
    device.lights.show("yellow", 1)
    try:
        from tray.display import Display
        from tray.scene import Scene

        scene = Scene("Sorry").text(f"The tray tripped over a fault: {cause}.")
        scene.text("On a laptop, run boggle-tray doctor.")
        Display(device).draw(scene.hint("SHAKE restart" if wait_for_press else "Restarting..."))
    except Exception as error:  # the fault may be in the drawing; the light must do
        sys.print_exception(error)
    device.buttons.ignore_held()
    restart_at = device.now() + _MESSAGE_MS
    while wait_for_press or device.now() < restart_at:
        if device.buttons.poll(device.now(), False):
            break
        device.tick(device.now())
        sleep_ms(10)
