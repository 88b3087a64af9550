"""When time is up: the dice stay, with a menu of the referee, the missed words and the scores."""

from boggle_rules.timer import RED
from tray.events import SHAKE, Event
from tray.loan import Loan
from tray.round import Round
from tray.scene import Scene
from tray.screens import BACK_HINT, Menu, until_shake
from tray.sounds import END_SIGNAL_MS
from tray.table import Table, warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow

_REFEREE, _MISSED, _SCORES, _THEME = "Referee", "Missed words", "Scores", "Theme words"


class _TimeUp(Menu):
    shake_leaves = True

    def __init__(self, round_: Round, items: list[str], chosen: int, ringing: bool) -> None:
        super().__init__("Time is up!", items, chosen, round_.board)
        self._ringing = ringing

    def press(self, event: Event) -> object:
        # People slap the big button to stop an alarm, and that must not sweep the dice away.
        return None if event is SHAKE and self._ringing else super().press(event)

    def tick(self, age_ms: int) -> object:
        self._ringing = self._ringing and age_ms < END_SIGNAL_MS
        return None

    def scene(self) -> Scene:
        return super().scene().hint("SHAKE again", "<> OK pick", BACK_HINT)


def time_up(table: Table, round_: Round, ringing: bool) -> "Flow[bool]":
    """Say whether the table wants another round."""
    table.resting_board, table.resting_light = round_.board, RED
    items = [_REFEREE, _MISSED, _SCORES] + ([_THEME] if round_.theme else [])
    choice = 0
    while True:
        choice = yield _TimeUp(round_, items, choice, ringing)
        ringing = False
        if not isinstance(choice, int):
            return choice is SHAKE
        with Loan():
            if (yield from until_shake(_open(table, round_, items[choice]))):
                return True


def _open(table: Table, round_: Round, item: str) -> "Flow[None]":
    if item == _SCORES:
        from tray.scores import keep_score

        yield from keep_score(table, round_)
    elif item == _THEME:
        from tray.word_lists import theme_words

        yield from theme_words(round_)
    elif not table.solver:
        yield warning(item, f"{table.dictionary_fault} Flash the tray again to mend it.")
    elif item == _REFEREE:
        from tray.disputes import settle_disputes

        yield from settle_disputes(table, table.solver.dictionary, round_)
    else:
        from tray.word_lists import missed_words

        yield from missed_words(table.solver, round_)
