"""The verdict on a disputed word."""

from boggle_rules.board import BLOCKER, Board
from boggle_rules.dictionary import Dictionary
from boggle_rules.variants import Scoring

# The first that applies is the verdict. REPEATED and SHARED need the players' lists.
TOO_SHORT = "too-short"
NOT_ON_BOARD = "not-on-board"
NOT_A_WORD = "not-a-word"
REPEATED = "repeated"
SHARED = "shared"
VALID = "valid"


class Ruling:
    def __init__(self, word: str, verdict: str, points: int, path: "list[int] | None") -> None:
        self.word = word
        self.verdict = verdict
        self.points = points
        self.path = path


def judge(word: str, board: Board, dictionary: Dictionary, scoring: Scoring) -> Ruling:
    """The ruling has a path whenever the dice spell the word, valid or not."""
    path = find_path(board, word)
    if len(word) < scoring.min_length:
        return Ruling(word, TOO_SHORT, 0, path)
    if path is None:
        return Ruling(word, NOT_ON_BOARD, 0, None)
    if not dictionary.has(word):
        return Ruling(word, NOT_A_WORD, 0, path)
    return Ruling(word, VALID, scoring.points(len(word)), path)


def find_path(board: Board, word: str) -> "list[int] | None":
    """The cells of one way to spell the word, or None."""
    faces = ["" if face == BLOCKER else face.lower() for face in board.faces]
    path: list[int] = []
    spelt = 0
    untried = [list(range(len(faces)))]
    while untried:
        if not untried[-1]:
            untried.pop()
            if path:
                spelt -= len(faces[path.pop()])
            continue
        cell = untried[-1].pop(0)
        if faces[cell] and word.startswith(faces[cell], spelt) and cell not in path:
            path.append(cell)
            spelt += len(faces[cell])
            if spelt == len(word):
                return path
            untried.append(board.neighbours(cell))
    return None
