"""The solver's inner loop: viper on MicroPython, and the same source as plain Python on CPython.

The walk goes down the word graph, not round the board. It meets each prefix once, in
alphabetical order, so no word is found twice and none needs storing. With each prefix it keeps
every trail: a way to spell that prefix on the board.

    slot   One letter of one face. Qu is two slots, and the first leads only to the second.
    trail  Its last slot, and the trail one letter shorter. Trails lie on a stack, those of
           each prefix above those of the prefix before.

A board of few different letters can have more trails than the stack holds. The walk then
forgets them and goes on from anywhere, and hands what it finds to the caller as doubtful.

tests/dictionary/plain_solver.py is the plain twin that this file must agree with.
"""

import sys
from array import array

from boggle_rules.dictionary import Dictionary

TYPE_CHECKING = False
if TYPE_CHECKING or sys.implementation.name != "micropython":
    # MicroPython's compiler knows these names. The `micropython` that CPython may find is no use:
    # Blinka's refuses viper.
    from typing import Any, TypeVar

    T = TypeVar("T")

    def const(value: T) -> T:
        return value

    def ptr8(buffer: Any) -> Any:
        return buffer

    ptr16 = ptr32 = ptr8

    class micropython:  # noqa: N801
        viper = staticmethod(const)


# A word's rank is its length, plus COMMON_RANK if it is common. `advance` may add DOUBTFUL.
COMMON_RANK = const(64)
RANKS = const(128)
DOUBTFUL = const(128)

# Viper folds only its own module's constants, so these repeat the format's.
_MAX_LETTERS = const(63)
_MARK_IN_OPERAND = const(3)
_BACK = const(4)
_HUB = const(8)
_LAST = const(16)

# Bits 0 to 25 of a set of letters are a to z. These ride above them.
_STOP = const(1 << 26)  # a node's last edge has it, and so has every set that is scanned for
_WHOLE = const(1 << 27)  # some trail ends with a whole face, so a word may end here
_LOST = const(1 << 28)  # trails were forgotten on the way here

# Two slots beyond the 72 of any board. Slots have eight links each; these need 36 and 72.
_START = const(72)
_ANYWHERE = const(77)
_LINKS = const(_ANYWHERE * 8 + 73)

_TRAILS = const(512)


class Walk:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.page_count = len(dictionary.page_starts)
        self.stops = array("I", range(256))
        for shape, flags in enumerate(dictionary.flags):
            self.stops[shape] = 1 << dictionary.letters[shape] | (_STOP if flags & _LAST else 0)

        # The board: for each slot the letters that can follow, and for each of those a chain of
        # links to the slots that bear it.
        self.spots = bytearray(_START)
        self.next_letters = array("I", range(_ANYWHERE + 1))
        self.first_links = bytearray((_ANYWHERE + 1) * 32)
        self.link_slots = bytearray(_LINKS)
        self.next_links = bytearray(_LINKS)

        # A lost prefix still takes one trail, so there is room for one a letter beyond the limit.
        self.trail_slots = bytearray(_TRAILS + _MAX_LETTERS + 1)
        self.trail_parents = array("H", range(_TRAILS + _MAX_LETTERS + 1))

        # For each length of prefix: the next edge to try, the letters worth trying, the letters
        # in the prefix, and where its trails begin.
        self.cursors, self.wanted, self.spelt, self.floors = (
            array("I", range(_MAX_LETTERS + 2)) for _ in range(4)
        )
        self.word = bytearray(_MAX_LETTERS)
        self.tallies = array("I", range(RANKS))
        self.depth = self.longest = self.budget = self.min_length = 0

    @micropython.viper
    def lay_out(self, spelling: object, columns: int, reach: int) -> bool:
        """Link up a board, given as its faces run together. Dice touch up to `reach` apart.

        Give False for text that is no board: viper would write out of bounds.
        """
        text = ptr8(spelling)
        spots = ptr8(self.spots)
        next_letters = ptr32(self.next_letters)
        first_links = ptr8(self.first_links)
        link_slots = ptr8(self.link_slots)
        next_links = ptr8(self.next_links)
        slots = int(len(spelling))  # type: ignore[arg-type]  # noqa: RUF046

        if slots > _START:
            return False
        spot = -1  # 8 * row + column
        for slot in range(slots):
            code = text[slot]
            if code == 35 or (code >= 65 and code <= 90):
                spot += 1 if (spot & 7) + 1 != columns or spot < 0 else 9 - columns
            elif code < 97 or code > 122 or not slot or text[slot - 1] >= 97:
                return False
            if spot >= 48:
                return False
            spots[slot] = spot

        for index in range(slots + 2):
            source = index if index < slots else _START if index == slots else _ANYWHERE
            first = 0
            end = slots
            letters = _STOP | _WHOLE
            if source + 1 < slots and text[source + 1] >= 97:
                first = source + 1
                end = source + 2
                letters = _STOP
            link = 0
            for slot in range(first, end):
                if source < slots and not first:
                    down = (spots[slot] >> 3) - (spots[source] >> 3)
                    if down > reach or down + reach < 0:
                        continue
                    across = (spots[slot] & 7) - (spots[source] & 7)
                    if across > reach or across + reach < 0 or not down | across:
                        continue
                if text[slot] < 65 or (text[slot] >= 97 and not first and source != _ANYWHERE):
                    continue  # a blocker, or the middle of a face
                letter = (text[slot] & 31) - 1
                link += 1
                link_slots[(source << 3) + link] = slot
                earlier = first_links[(source << 5) + letter] if letters >> letter & 1 else 0
                next_links[(source << 3) + link] = earlier
                first_links[(source << 5) + letter] = link
                letters |= 1 << letter
            next_letters[source] = letters
        return True

    def restart(self, min_length: int, budget: int) -> None:
        """The budget bounds the work, counted in bytes of graph read and trails made."""
        self.min_length, self.budget = min_length, budget
        self.depth = self.longest = self.spelt[0] = self.floors[0] = 0
        self.floors[1] = 1
        self.trail_slots[0] = _START
        self.cursors[0] = self.dictionary.root
        self.wanted[0] = self.next_letters[_START]
        self.tallies = array("I", bytes(4 * RANKS))

    @micropython.viper
    def advance(self, least_rank: int) -> int:
        """Tally words up to the next that is doubtful or of at least this rank.

        Give its rank, with its letters in `word`; or 0 when the graph or the budget is at an end.
        """
        graph = self.dictionary
        memory = ptr8(graph.memory)
        letters = ptr8(graph.letters)
        sizes = ptr8(graph.sizes)
        seeds = ptr8(graph.seeds)
        shape_flags = ptr8(graph.flags)
        hubs = ptr32(graph.hubs)
        page_starts = ptr32(graph.page_starts)
        page_ends = ptr32(graph.page_ends)
        stops = ptr32(self.stops)
        next_letters = ptr32(self.next_letters)
        first_links = ptr8(self.first_links)
        link_slots = ptr8(self.link_slots)
        next_links = ptr8(self.next_links)
        trail_slots = ptr8(self.trail_slots)
        trail_parents = ptr16(self.trail_parents)
        cursors = ptr32(self.cursors)
        wanted = ptr32(self.wanted)
        spelt = ptr32(self.spelt)
        floors = ptr32(self.floors)
        word = ptr8(self.word)
        tallies = ptr32(self.tallies)
        page_count = int(self.page_count)
        min_length = int(self.min_length)
        longest = int(self.longest)
        budget = int(self.budget)
        depth = int(self.depth)

        found = 0
        while not found:
            cursor = cursors[depth]
            if not cursor:
                if not depth:
                    break
                depth -= 1
                continue

            # Pass over the edges whose letters no trail can reach.
            shift = page_starts[cursor >> 12] - (cursor >> 12 << 12)
            at = cursor + shift
            scan = wanted[depth]
            while not stops[memory[at]] & scan:
                at -= sizes[memory[at]]
            shape = memory[at]
            below = at - sizes[shape]
            flags = shape_flags[shape]
            cursors[depth] = 0 if flags & _LAST else below - shift
            budget -= cursor + shift - below
            if budget < 0:
                break
            letter = letters[shape]
            bit = 1 << letter
            if not scan & bit:
                continue

            # Lengthen each trail by this letter, in every way that uses no slot twice.
            trail = floors[depth]
            floor = floors[depth + 1]
            top = floor
            repeated = spelt[depth] & bit
            onward = 0
            while trail < floor:
                source = trail_slots[trail]
                link = first_links[(source << 5) + letter] if next_letters[source] & bit else 0
                while link:
                    link += source << 3
                    slot = link_slots[link]
                    link = next_links[link]
                    if repeated:
                        earlier = trail
                        while earlier and trail_slots[earlier] != slot:
                            earlier = trail_parents[earlier]
                        if earlier:
                            continue
                    if top >= _TRAILS:
                        trail_slots[floor] = _ANYWHERE
                        trail_parents[floor] = 0
                        onward = next_letters[_ANYWHERE] | _LOST
                        budget -= _TRAILS
                        top = floor + 1
                        trail = floor
                        break
                    trail_slots[top] = slot
                    trail_parents[top] = trail
                    onward |= next_letters[slot]
                    top += 1
                trail += 1
            if not onward:
                continue
            onward |= scan & _LOST
            budget -= top - floor

            # Read the rest of the edge, as Dictionary.edges does.
            node = seeds[shape]
            at -= 1
            while at != below:
                node = node << 8 | memory[at]
                at -= 1
            mark = flags & 3
            if mark == _MARK_IN_OPERAND:
                mark = node & 3
                node >>= 2
            if flags & _BACK:
                node = below - shift - node
            elif flags & _HUB:
                node = hubs[node & 255]

            word[depth] = letter + 97
            length = depth + 1
            if mark and onward & _WHOLE and length >= min_length:
                rank = length + (mark >> 1 << 6)
                if length > longest:
                    longest = length
                if onward & _LOST:
                    found = rank + DOUBTFUL
                else:
                    tallies[rank] += 1
                    if rank >= least_rank:
                        found = rank

            page = node >> 12
            if node <= 0 or page >= page_count or length == _MAX_LETTERS:
                continue
            if page_starts[page] + (node & 4095) < page_ends[page]:
                cursors[length] = node
                wanted[length] = onward
                spelt[length] = spelt[depth] | bit
                floors[length + 1] = top
                depth = length

        self._pause(depth, longest, budget)
        return found

    def _pause(self, depth: int, longest: int, budget: int) -> None:
        # Viper turns its ints into objects for a call, but not for an attribute.
        self.depth, self.longest, self.budget = depth, longest, budget
