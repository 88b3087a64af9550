"""Boggle Bowl: a word from a handful of dice each turn, in a race along a track."""

from micropython import const

from boggle_rules.family.bowl import DICE, SCORING, SECONDS, TRACK, Hand
from boggle_rules.match import Match
from boggle_rules.solver import Solver
from boggle_rules.spelling import spare_faces
from boggle_rules.timer import GREEN, RED, Countdown
from tray.events import TIME_UP
from tray.games import party
from tray.scene import Scene
from tray.screens import Notice
from tray.shake import Shake
from tray.sounds import RIGHT_ANSWER, TOO_LATE, WRONG_ANSWER
from tray.table import Table
from tray.word_entry import WordEntry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow

_FULL_WIDTH_LANES = const(6)
_TITLE = "Boggle Bowl"
_RULES = (
    "In turn, make one word from seven dice, in any order, within 45 s. Move 1 space for 3 or "
    "4 letters, 2 for 5, 3 for 6 and 5 for 7. Race to space 10."
)


def play(table: Table) -> "Flow[None]":
    if not table.solver:
        yield party.lacks_words(table, _TITLE)
    elif (yield from party.how_to_play(_TITLE, _RULES)):
        names = yield from party.choose_players(table)
        if names:
            yield from party.until_left(_game(table, table.solver, Match(names, TRACK)))


def _game(table: Table, solver: Solver, match: Match) -> "Flow[None]":
    while not match.is_won():
        moves = [0] * len(match.names)
        for player, name in enumerate(match.names):
            yield party.call_player(name, f"On space {match.totals[player]} of {TRACK}")
            hand = yield from _shake(table, solver)
            if not hand.is_playable:
                yield party.lacks_words(table, _TITLE)
                return
            moves[player] = yield from _turn(table, solver, name, hand)
            yield _track(match, moves)
        match.record(moves)
    yield from party.finish(table, match, "space")


def _shake(table: Table, solver: Solver) -> "Flow[Hand]":
    hand = Hand(table.chance, solver)
    yield Shake(table, party.loose_dice(DICE), lambda: hand if hand.step() else None)
    return hand


def _turn(table: Table, solver: Solver, name: str, hand: Hand) -> "Flow[int]":
    lengths = range(SCORING.min_length, DICE + 2)  # Qu makes one more
    entry = WordEntry(name, hand.board, lambda word: spare_faces(hand.board, word), lengths)
    entry.countdown = Countdown(SECONDS)
    while (word := (yield entry)) is not TIME_UP and not solver.dictionary.has(word):
        table.sound(WRONG_ANSWER)
        entry.restart("Not a word")
    points = 0 if word is TIME_UP else SCORING.points(len(word))
    table.sound(RIGHT_ANSWER if points else TOO_LATE)
    scene = Scene(f"Move {points}" if points else "Time is up!", hand.board)
    if points:
        scene.big(word).centred("")
    best = hand.best_word()
    if SCORING.points(len(best)) > points:
        scene.centred("There was").centred(best.upper())
    yield Notice(scene.hint("OK go on"), GREEN if points else RED)
    return points


def _track(match: Match, moves: list[int]) -> Notice:
    lanes = []
    gap = " " if len(moves) <= _FULL_WIDTH_LANES else ""
    for name, total, move in zip(match.names, match.totals, moves):
        space = min(total + move, TRACK)
        lanes.append(f"{name}\t" + gap.join("." * space + "*" + "." * (TRACK - space)))
    return Notice(Scene(f"The track\tto {TRACK}").pairs(lanes).hint("OK go on", party.LEAVE_HINT))
