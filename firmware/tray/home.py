"""From power-on to the ready screen, where every game starts and ends."""

from micropython import const

from boggle_rules.board import Board
from boggle_rules.timer import clock_text
from boggle_rules.variants import BIG, CLASSIC, SUPER_BIG
from tray.events import BACK, OK, SHAKE, Event
from tray.games import FAMILY, boggle, play_and_release
from tray.scene import Scene
from tray.scores import keep_score, match_title
from tray.screens import Notice, Screen, direction, until_shake
from tray.settings_menu import settings_menu
from tray.standings import scoreboard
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
_STUCK_MS = const(10_000)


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


class _OkHeld(Screen):
    """Answers OK when the button is let go, and BACK if it seems to be stuck."""

    def __init__(self, table: Table) -> None:
        self._button = table.device.buttons.ok

    def tick(self, age_ms: int) -> object:
        if not self._button.down:
            return OK
        return BACK if age_ms > _STUCK_MS else None

    def scene(self) -> Scene:
        return Scene("Self-test").centred("Let go of OK to start.").hint("SHAKE play instead")


def power_on(table: Table, wants_self_test: bool) -> "Flow[None]":
    if wants_self_test and (yield _OkHeld(table)) is OK:
        from tray.self_test import self_test

        yield from self_test(table)
    shaken = yield from until_shake(_greet(table))
    ready = _Ready(table, _VARIANTS.index(table.variant()))
    while True:
        table.resting_board = table.resting_light = None
        event = SHAKE if shaken else (yield ready)
        shaken = False
        is_boggle = ready.game < len(_VARIANTS)
        if is_boggle:
            table.settings["variant"] = _VARIANTS[ready.game].name
            yield from table.save()
        if event is OK:
            shaken = yield from until_shake(settings_menu(table))
            if is_boggle:
                ready.game = _VARIANTS.index(table.variant())
        elif is_boggle:
            yield from boggle.play(table)
        else:
            yield from play_and_release(table, FAMILY[ready.game - len(_VARIANTS)][0])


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
        scene = scoreboard(match_title(match), match)
        if (yield Notice(scene.hint("Resume this match?", "SHAKE resume", "OK more"))) is OK:
            yield from keep_score(table)
