"""Thematic Boggle: classic rounds on rolls that hold words of a theme."""

from micropython import const

from boggle_rules.board import BLOCKER, Board
from boggle_rules.chance import Chance
from boggle_rules.dice import DiceSet
from boggle_rules.variants import CLASSIC
from tray.events import BACK
from tray.games import party
from tray.games.boggle import play_rounds
from tray.round import Round
from tray.scene import Scene
from tray.screens import BACK_HINT, Notice
from tray.shake import Shake
from tray.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow

_TITLE = "Thematic"
_RULES = (
    "Play classic Boggle, with a theme. At least three words on the board fit it, and each "
    "earns 1 more point. Pick Scores after a round to find the winner."
)
_ANNOUNCE_MS = const(4000)


def play(table: Table) -> "Flow[None]":
    deck = yield from party.open_deck(table, _TITLE, "themes")
    if not deck or not (yield from party.how_to_play(_TITLE, _RULES)):
        return

    def shake(table: Table) -> "Flow[Round | None]":
        theme, seed, words = deck.draw().decode().split(":")
        table.resting_board = table.resting_light = None
        scene = Scene("The theme is").big(theme).hint("SHAKE start", BACK_HINT)
        if (yield Notice(scene, lasts_ms=_ANNOUNCE_MS)) is BACK:
            return None

        def deal() -> Round:
            # The laptop found this roll, and kept only its seed. Its words may have three letters.
            board = DiceSet("1987").roll(Chance(int(seed), "theme"))
            return Round(table, board, CLASSIC.scoring(), table.seconds(CLASSIC))

        round_: Round = yield Shake(table, Board(4, [BLOCKER] * 16), deal, theme)
        round_.theme, round_.theme_words = theme, words.split()
        return round_

    yield from play_rounds(table, shake)
