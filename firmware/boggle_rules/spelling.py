"""Which faces could come next in a word. It looks at the dice alone, never at a dictionary."""

from boggle_rules.board import BLOCKER, EMPTY, Board


def touching_faces(board: Board, word: str) -> list[str]:
    """The faces that extend some path of the word, from A to Z."""
    found: set[str] = set()
    paths: list[tuple[list[int], str]] = [([], word)]
    while paths:
        path, rest = paths.pop()
        for cell in board.neighbours(path[-1]) if path else range(len(board.faces)):
            face = board.faces[cell]
            if cell in path or face == BLOCKER:
                continue
            if not rest:
                found.add(face)
            elif rest.startswith(face.lower()):
                paths.append((path + [cell], rest[len(face) :]))
    return sorted(found)


def spare_faces(board: Board, word: str) -> list[str]:
    """The faces that the word leaves over when dice go in any order, from A to Z."""
    spare = [face for face in board.faces if face != EMPTY]
    while word:
        face = max(spare, key=lambda face: len(face) * word.startswith(face.lower()))
        spare.remove(face)
        word = word[len(face) :]
    return sorted(set(spare))
