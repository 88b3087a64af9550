import os
import shutil

import pytest

from boggle_tray.cli import main

MICROPYTHON = shutil.which(os.environ.get("MICROPYTHON", "micropython"))
NO_MICROPYTHON = "MicroPython's unix port is not installed (see docs/development.md)"


def pytest_terminal_summary(terminalreporter):
    if not MICROPYTHON:
        terminalreporter.write_line(f"Left out: {NO_MICROPYTHON}", yellow=True)


@pytest.fixture(scope="session")
def micropython():
    """The path of MicroPython's unix port."""
    if not MICROPYTHON:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_MICROPYTHON)
    return MICROPYTHON


@pytest.fixture
def cli(capsys):
    """Run `boggle-tray ...`, and give its exit status, standard output and standard error."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
