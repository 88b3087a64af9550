"""Boggle itself, in all three sizes. It stays in memory, so that SHAKE answers at once."""

from boggle_rules.board import BLOCKER, Board
from boggle_rules.dice import DiceSet
from boggle_rules.duds import RollSearch
from tray.round import Round, play_round
from tray.shake import Shake
from tray.table import Table
from tray.time_up import time_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tray.screens import Flow


def play(table: Table) -> "Flow[None]":
    yield from play_rounds(table, _shake)


def play_rounds(table: Table, shake: "Callable[[Table], Flow[Round | None]]") -> "Flow[None]":
    """Round after round. Abandoning one brings back the one before it."""
    while True:
        round_ = yield from shake(table)
        finished = round_ is not None and (yield from play_round(table, round_))
        if finished:
            table.last_round = round_
        if not round_ or not table.last_round:
            return
        if not (yield from time_up(table, table.last_round, ringing=finished)):
            return


def _shake(table: Table) -> "Flow[Round]":
    variant = table.variant()
    scoring = table.scoring(variant)
    search: RollSearch | None = None

    def deal() -> Round | None:
        nonlocal search
        if not search:  # made here, so that the first frame doesn't wait for it
            dice = DiceSet(table.settings[f"dice-{variant.name}"])
            search = RollSearch(dice, table.chance, table.solver, scoring, table.settings["duds"])
        elif search.step():
            return Round(table, search.board, scoring, table.seconds(variant))
        return None

    round_: Round = yield Shake(table, Board(variant.side, [BLOCKER] * variant.side**2), deal)
    return round_
