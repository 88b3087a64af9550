"""The solver's plain twin: try every path, and keep those that spell a word of a set."""

import random

from boggle_rules.board import BLOCKER, DOUBLE_FACES, Board


def plain_words(board, words, min_length=3, any_order=False):
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    cells = range(len(board.faces))
    found = set()

    def extend(path, spelt):
        if spelt in words and len(spelt) >= min_length:
            found.add(spelt)
        for cell in cells:
            longer = spelt + board.faces[cell].lower()
            touches = any_order or not path or touch(board, cell, path[-1])
            if touches and cell not in path and longer in prefixes:
                extend([*path, cell], longer)

    extend([], "")
    return sorted(found)


def touch(board, one, other):
    (row, column), (other_row, other_column) = (divmod(c, board.columns) for c in (one, other))
    return max(abs(row - other_row), abs(column - other_column)) == 1


def spells(board, path, word):
    return (
        "".join(board.faces[cell] for cell in path).lower() == word
        and len(set(path)) == len(path)
        and all(touch(board, path[step - 1], path[step]) for step in range(1, len(path)))
    )


def random_table(seed):
    """A board, and words that are likely to be on it or nearly so, with some of them common."""
    chance = random.Random(seed)
    faces = [*chance.sample("AEHINQRTUZ", chance.randint(4, 10)), BLOCKER]
    faces += chance.sample(DOUBLE_FACES, chance.randint(0, 3))
    rows, columns = chance.randint(1, 6), chance.randint(1, 6)
    board = Board(columns, chance.choices(faces, k=rows * columns))
    words = set()
    for _ in range(chance.choice((1, 30, 150))):
        cell, word = chance.randrange(rows * columns), ""
        for _ in range(chance.randint(1, 8)):  # a wander that may cross itself
            word += board.faces[cell].lower().replace(BLOCKER, "c")
            cell = chance.choice(board.neighbours(cell) or [cell])
        words |= {word, word[1:], word[:-1], word + chance.choice("aeqz")} - {""}
    common = {word for word in sorted(words) if chance.random() < 0.3} if seed % 2 else set()
    return board, words, common
