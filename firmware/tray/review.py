"""When time is up: the dice stay, with the referee, the missed words and the scores."""

from micropython import const

from boggle_rules.referee import NOT_A_WORD, NOT_ON_BOARD, TOO_SHORT, VALID, find_path, judge
from boggle_rules.solver import Solver
from boggle_rules.spelling import touching_faces
from boggle_rules.timer import RED
from tray.events import BACK, LEFT, RIGHT, SHAKE, Event
from tray.round import Round
from tray.scene import Scene
from tray.scores import keep_score
from tray.screens import BACK_HINT, Menu, Trace, direction, until_shake
from tray.sounds import END_SIGNAL_MS, RIGHT_ANSWER, WRONG_ANSWER
from tray.standings import count_of
from tray.table import Table, warning
from tray.word_entry import WordEntry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow

THEME_BONUS = const(1)

_REFEREE, _MISSED, _SCORES, _THEME = "Referee", "Missed words", "Scores", "Theme words"
_REFUSALS = {TOO_SHORT: "Too short", NOT_ON_BOARD: "Not on\nthe board", NOT_A_WORD: "Not a word"}
_LONGEST_WORD = const(22)
_BEST_WORDS = const(40)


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


class _Page(Trace):
    """One of several, so LEFT and RIGHT are answers too."""

    def press(self, event: Event) -> object:
        return event if event in (LEFT, RIGHT) else super().press(event)


def review(table: Table, round_: Round, ringing: bool) -> "Flow[bool]":
    """Say whether the table wants another round."""
    table.resting_board, table.resting_light = round_.board, RED
    items = [_REFEREE, _MISSED, _SCORES] + ([_THEME] if round_.theme else [])
    choice = 0
    while True:
        choice = yield _TimeUp(round_, items, choice, ringing)
        ringing = False
        if not isinstance(choice, int):
            return choice is SHAKE
        if (yield from until_shake(_open(table, round_, items[choice]))):
            return True


def _open(table: Table, round_: Round, item: str) -> "Flow[None]":
    if item == _SCORES:
        yield from keep_score(table, round_)
    elif item == _THEME:
        cover = Scene(round_.theme, round_.board).big(str(len(round_.theme_words)))
        yield from _browse(round_, cover.centred("theme words"), list(round_.theme_words))
    elif not table.solver:
        yield warning(item, f"{table.dictionary_fault} Flash the tray again to mend it.")
    elif item == _REFEREE:
        yield from _referee(table, table.solver, round_)
    else:
        yield from _missed_words(table.solver, round_)


def _referee(table: Table, solver: Solver, round_: Round) -> "Flow[None]":
    board = round_.board
    lengths = range(round_.scoring.min_length, _LONGEST_WORD + 1)
    while True:
        word = yield WordEntry(
            _REFEREE, board, lambda word: touching_faces(board, word), lengths, any_letter=True
        )
        if word is BACK:
            return
        ruling = judge(word, board, solver.dictionary, round_.scoring)
        scene = Scene(_REFEREE, board).big(word)
        if ruling.verdict == VALID:
            scene.centred("@ Valid").centred(_worth(round_, word))
        else:
            scene.centred(_REFUSALS[ruling.verdict])
        table.sound(RIGHT_ANSWER if ruling.verdict == VALID else WRONG_ANSWER)
        if (yield Trace(scene.hint("OK another", BACK_HINT), ruling.path or ())) is BACK:
            return


def _missed_words(solver: Solver, round_: Round) -> "Flow[None]":
    solution = solver.solve(round_.board, round_.scoring)
    cover = Scene("On this board", round_.board)
    cover.centred(count_of(solution.count, "word")).centred(count_of(solution.points, "point"))
    cover.hint("<> the best" if solution.count else "", BACK_HINT)
    # Ranking takes a moment on a rich board, so the totals go up first.
    event = yield _Page(cover, ())
    if event is not BACK:
        yield from _browse(round_, cover, solution.best(_BEST_WORDS), direction(event) or 1)


def _browse(round_: Round, cover: Scene, words: list[str], page: int = 0) -> "Flow[None]":
    """Page 0 is the cover, and the words follow."""
    while True:
        page %= len(words) + 1
        scene, path = cover, None
        if page:
            word = words[page - 1]
            scene = Scene(f"{page} of {len(words)}", round_.board).big(word)
            scene.centred(_worth(round_, word))
            path = find_path(round_.board, word)
        event = yield _Page(scene.hint(*scene.hints or ("<> browse", BACK_HINT)), path or ())
        if event is BACK:
            return
        page += direction(event) or 1


def _worth(round_: Round, word: str) -> str:
    points = round_.scoring.points(len(word))
    if word in round_.theme_words:
        return f"* {count_of(points + THEME_BONUS, 'point')}"
    return count_of(points, "point")
