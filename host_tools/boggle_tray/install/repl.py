"""A Pico's raw REPL, through mpremote, with each way of failing put in plain words."""

import errno
import io
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from boggle_tray.errors import UserError
from boggle_tray.install.discovery import HOLD_BOOTSEL

# Runs code, and gives what it printed and its traceback.
Repl = Callable[[str], tuple[str, str]]

ANSWER_SECONDS = 5
_WORK_SECONDS = 120
# mpremote unpacks a reply without checking that it came.
_LINK_ERRORS = (TransportError, OSError, struct.error)


@contextmanager
def open_repl(port: str) -> Iterator[Repl]:
    """Stop whatever the board is running, and start its main.py again afterwards."""
    transport = _connect(port)
    try:
        _interrupt(transport, port)
        try:
            yield partial(_execute, transport, port)
        finally:
            with suppress(*_LINK_ERRORS):
                transport.serial.write(b"\x03")  # we may be leaving in the middle of a call
                transport.exit_raw_repl()
                transport.serial.write(b"\x04")
                transport.read_until(1, b"soft reboot\r\n", timeout_overall=ANSWER_SECONDS)
    finally:
        transport.serial.close()


def _connect(port: str) -> Any:
    try:
        # mpremote has one message for every port that won't open, so ask the system first.
        serial.serial_for_url(port, exclusive=True).close()
        transport = SerialTransport(port)
    except (*_LINK_ERRORS, ValueError) as error:
        raise UserError(_why_closed(port, error)) from None
    transport.serial.timeout = transport.serial.write_timeout = ANSWER_SECONDS
    return transport


def _why_closed(port: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    # On Windows, pyserial keeps only the words, and a port in use is one that is "denied".
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{port} is busy. Close the program that is using it, such as Thonny."
    if code in (errno.EACCES, errno.EPERM):
        return (
            f"No permission to open {port}. "
            f'Add yourself to the group "{_group_of(port)}", then log in again.'
        )
    if code == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"There is no port {port}. Without --port, the Pico is found by itself."
    return f"Can't open {port} as a serial port: {error}"


def _group_of(port: str) -> str:
    if sys.platform != "win32":
        with suppress(OSError, KeyError):
            return Path(port).group()
    return "dialout"


def _interrupt(transport: Any, port: str) -> None:
    # A board that is still starting up misses the first Ctrl-C.
    for _ in range(2):
        # mpremote prints whatever it heard instead of a prompt.
        with suppress(*_LINK_ERRORS), redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(timeout_overall=ANSWER_SECONDS)
            return
    raise UserError(f"The board on {port} doesn't answer as MicroPython does.\n{HOLD_BOOTSEL}.")


def _execute(transport: Any, port: str, code: str) -> tuple[str, str]:
    try:
        printed, traceback = transport.exec_raw(code, timeout=_WORK_SECONDS)
    except _LINK_ERRORS:
        raise UserError(
            f"Lost the Pico on {port}. Plug it in again, and run the same command again."
        ) from None
    return printed.decode(errors="replace"), traceback.decode(errors="replace")
