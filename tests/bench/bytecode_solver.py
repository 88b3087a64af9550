"""The yardstick for the viper solver: the usual recursive search, in MicroPython's bytecode.

It reads the same dictionary in place. To be fair to it, it decodes only the edges that it takes,
and calls nothing but itself.
"""

from array import array

from micropython import const

_MARK_IN_OPERAND = const(3)
_BACK = const(4)
_HUB = const(8)
_LAST = const(16)


def solve(dictionary, board, scoring):
    """The number of words and their points. Faces of two letters are spelt a letter at a time."""
    memory, starts = dictionary.memory, dictionary.page_starts
    hubs = array("I", bytes(dictionary.hubs))
    letters, sizes = bytes(dictionary.letters), bytes(dictionary.sizes)
    seeds, shape_flags = bytes(dictionary.seeds), bytes(dictionary.flags)
    faces = [face.lower().encode() for face in board.faces]
    neighbours = [board.neighbours(cell) for cell in range(len(faces))]
    free = [True] * len(faces)
    found = set()

    def visit(cell, node, word):
        for code in faces[cell]:
            if not node:
                return
            shift = starts[node >> 12] - (node & ~4095)
            at = node + shift
            letter = code - 97
            shape = memory[at]
            while letters[shape] < letter and not shape_flags[shape] & _LAST:
                at -= sizes[shape]
                shape = memory[at]
            if letters[shape] != letter:
                return
            flags, node, below = shape_flags[shape], seeds[shape], at - sizes[shape]
            while at - 1 > below:
                at -= 1
                node = node << 8 | memory[at]
            mark = flags & 3
            if mark == _MARK_IN_OPERAND:
                mark, node = node & 3, node >> 2
            if flags & _BACK:
                node = below - shift - node
            elif flags & _HUB:
                node = hubs[node]
        word += faces[cell]
        if mark and len(word) >= scoring.min_length:
            found.add(word)
        if node:
            free[cell] = False
            for near in neighbours[cell]:
                if free[near]:
                    visit(near, node, word)
            free[cell] = True

    for cell in range(len(faces)):
        visit(cell, dictionary.root, b"")
    return len(found), sum(scoring.points(len(word)) for word in found)
