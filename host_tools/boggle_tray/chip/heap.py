"""Measure MicroPython's heap from outside, at any instant, without costing the chip a cycle.

`gc.mem_free()` counts garbage as used, and collecting first would upset the timing. So this marks
what is reachable, as MicroPython's own collector would, on a copy of the memory.
"""

from array import array
from collections.abc import Sequence

_SRAM = 0x20000000
_BLOCK = 16
_FREE, _TAIL = 0, 2  # of a block's two bits in the allocation table; else it heads an object
_STACK_POINTER = 13


def free_heap(sram: bytes, registers: Sequence[int]) -> int:
    """The bytes that a collection would leave free."""
    words = array("I", sram)
    table, start, end = _layout(words)
    blocks = (end - start) // _BLOCK
    entries = sram[table - _SRAM :][: blocks // 4]
    kinds = [entry >> shift & 3 for entry in entries for shift in (0, 2, 4, 6)] + [_FREE]

    def between(low: int, high: int) -> Sequence[int]:
        return words[(low - _SRAM) // 4 : (high - _SRAM) // 4]

    statics, stack = between(_SRAM, table), between(registers[_STACK_POINTER], _SRAM + len(sram))
    waiting, reached = [*registers, *statics, *stack], 0
    while waiting:
        address = waiting.pop()
        if not start <= address < end or (address - start) % _BLOCK:
            continue
        head = (address - start) // _BLOCK
        if kinds[head] in (_FREE, _TAIL):
            continue
        kinds[head], length = _FREE, 1  # so that it is counted once
        while kinds[head + length] == _TAIL:
            length += 1
        reached += length
        waiting += between(address, address + length * _BLOCK)
    return (blocks - reached) * _BLOCK


def _layout(words: Sequence[int]) -> tuple[int, int, int]:
    """An image has no symbols, so the collector's own record is found by its arithmetic."""
    for place in range(len(words) - 4):
        table, length, finalisers, start, end = words[place : place + 5]
        if _SRAM < table < finalisers < start < end and end - start == length * 4 * _BLOCK:
            return table, start, end
    raise LookupError("MicroPython has not set up its heap")
