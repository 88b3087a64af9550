"""From power-on to the ready screen, where every game starts and ends."""

import sys

from boggle_rules.board import Board
from boggle_rules.timer import clock_text
from boggle_rules.variants import BIG, CLASSIC, SUPER_BIG
from tray.events import OK, SHAKE, Event
from tray.games import FAMILY, boggle
from tray.loan import Loan
from tray.scene import Scene
from tray.screens import Notice, Screen, direction, until_shake
from tray.table import Table, warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow

_VARIANTS = (CLASSIC, BIG, SUPER_BIG)
_EMBLEMS = (
    "LETS PLAY WORD HUNT",
    "PRESS SHAKE THINK WRITE SCORE",
    "BIGGER BOARDS REVEAL LONGER RICHER PRIZES",
)


class _Ready(Screen):
    """Games are numbered through the variants and on through the family."""

    ok_can_be_held = False

    def __init__(self, table: Table, game: int) -> None:
        self._table = table
        self.game = game

    def press(self, event: Event) -> object:
        self.game = (self.game + direction(event)) % (len(_VARIANTS) + len(FAMILY))
        return event if event in (SHAKE, OK) else None

    def scene(self) -> Scene:
        if self.game < len(_VARIANTS):
            variant, emblem = _VARIANTS[self.game], _EMBLEMS[self.game]
            title = variant.title
            about = f"{variant.side}x{variant.side}  {clock_text(self._table.seconds(variant))}"
        else:
            _, title, about, emblem = FAMILY[self.game - len(_VARIANTS)]
        rows = emblem.split()
        scene = Scene(board=Board(len(rows), list("".join(rows))))
        scene.centred(f"< {title} >").centred(about).centred("").centred("Press").big("SHAKE")
        return scene.hint("OK settings")


def power_on(table: Table, wants_self_test: bool) -> "Flow[None]":
    if wants_self_test:
        with Loan():
            yield from _self_test(table)
    with Loan():
        shaken = yield from until_shake(_greet(table))
    ready = _Ready(table, _VARIANTS.index(table.variant()))
    while True:
        table.resting_board = table.resting_light = None
        event = SHAKE if shaken else (yield ready)
        shaken = False
        is_boggle = ready.game < len(_VARIANTS)
        if is_boggle and _VARIANTS[ready.game] is not table.variant():
            table.settings["variant"] = _VARIANTS[ready.game].name
            yield _opening(table.variant().title)
            yield from table.save()
        with Loan():
            if event is OK:
                shaken = yield from until_shake(_settings(table))
            else:
                yield from boggle.play(table) if is_boggle else _family_game(table, ready.game)
        if is_boggle:
            ready.game = _VARIANTS.index(table.variant())


def _greet(table: Table) -> "Flow[None]":
    """Whatever must be said before the first game. SHAKE skips it all."""
    device, match = table.device, table.storage.match
    if table.storage.complaint:
        yield warning("Starting afresh", table.storage.complaint)
    if device.wiring_fault:
        yield warning("Wiring file ignored", f"Using the usual pins: {device.wiring_fault}.")
    if table.dictionary_fault:
        yield warning("No referee", f"{table.dictionary_fault} The dice and the timer still work.")
    if match and not match.is_won():
        from tray.scores import offer_to_resume

        yield from offer_to_resume(table, match)


def _self_test(table: Table) -> "Flow[None]":
    from tray.self_test import self_test

    yield from self_test(table)


def _settings(table: Table) -> "Flow[None]":
    yield _opening("Settings")
    from tray.settings_menu import settings_menu

    yield from settings_menu(table)


def _family_game(table: Table, game: int) -> "Flow[None]":
    module, title, _, _ = FAMILY[game - len(_VARIANTS)]
    yield _opening(title)
    __import__(f"tray.games.{module}")
    yield from sys.modules[f"tray.games.{module}"].play(table)


def _opening(title: str) -> Notice:
    """One frame, so that a press has its answer before an import or a save takes its time."""
    return Notice(Scene(title), lasts_ms=1)
