"""A round of Boggle, from the last die settling to the end signal."""

from boggle_rules.board import Board
from boggle_rules.timer import Countdown, clock_text
from boggle_rules.variants import THEME_BONUS, Scoring
from tray.events import ABANDON, OK, TIME_UP, Event
from tray.scene import Scene, count_of
from tray.screens import Screen
from tray.sounds import END_SIGNAL, TICK
from tray.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tray.screens import Flow


class Round:
    """A board and the rules it was played under, which the referee needs afterwards."""

    def __init__(self, table: Table, board: Board, scoring: Scoring, seconds: int) -> None:
        self.board = board if table.settings["turned-letters"] else board.upright()
        self.scoring = scoring
        self.seconds = seconds
        self.theme = ""
        self.theme_words: Sequence[str] = ()
        self.scored = False

    def worth(self, word: str) -> str:
        """A star marks a word of the theme, which has its bonus counted in."""
        points = self.scoring.points(len(word))
        if word in self.theme_words:
            return "* " + count_of(points + THEME_BONUS, "point")
        return count_of(points, "point")


class _Writing(Screen):
    ok_can_be_held = False
    countdown: Countdown

    def __init__(self, table: Table, round_: Round) -> None:
        self._table = table
        self._round = round_
        self.countdown = Countdown(round_.seconds)
        self._turn_ms: int = table.settings["turn-board-seconds"] * 1000
        self._turns = 0

    def press(self, event: Event) -> object:
        return event if event in (OK, ABANDON) else None

    def tick(self, age_ms: int) -> object:
        if self._turn_ms and self.countdown.elapsed_ms() // self._turn_ms > self._turns:
            self._turns += 1
            self._round.board = self._round.board.turned()
            self._table.sound(TICK)
            self.changed = True
        return None

    def scene(self) -> Scene:
        scene = Scene(self._round.theme, self._round.board)
        if self._table.settings["clock"]:
            scene.clock(clock_text(self.countdown.seconds_left()))
        return scene.hint("OK pause", "hold SHAKE quit")


class _Paused(Screen):
    """With the dice hidden, so that nobody gains by it."""

    ok_can_be_held = False

    def __init__(self, time_left: str) -> None:
        self._time_left = time_left

    def press(self, event: Event) -> object:
        return event if event in (OK, ABANDON) else None

    def scene(self) -> Scene:
        scene = Scene().big("Paused").centred(self._time_left)
        return scene.hint("OK play on", "hold SHAKE quit")


def play_round(table: Table, round_: Round) -> "Flow[bool]":
    """Say whether the round ran to its end."""
    writing = _Writing(table, round_)
    while True:
        event = yield writing
        if event is TIME_UP:
            table.sound(END_SIGNAL)
            return True
        if event is OK:
            time_left = f"{clock_text(writing.countdown.seconds_left())} left"
            event = yield _Paused(time_left if table.settings["clock"] else "")
        if event is ABANDON:
            return False
