"""A breadboard with things plugged into it. Lengths are in holes, and y is the row number."""

from dataclasses import dataclass, field
from typing import NamedTuple

from workshop.hardware import pico

Point = tuple[float, float]

COLUMNS = dict(zip("abcdefghij", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
RAILS = {"left +": -4, "left –": -3, "right +": 14, "right –": 15}
FULL_SIZE, HALF_SIZE = 63, 30


class Spot(NamedTuple):
    """A hole, or a terminal of a part that lies off the board. Spots of one `metal` are joined."""

    x: float
    y: float
    name: str
    metal: str
    is_hole: bool = True

    @property
    def xy(self) -> Point:
        return self.x, self.y


class Part(NamedTuple):
    step: str
    kind: str
    name: str
    legs: dict[str, Spot]
    value: int = 0


class Wire(NamedTuple):
    step: str
    start: Spot
    end: Spot
    colour: str
    corners: tuple[Point, ...]


@dataclass
class Layout:
    """What is added belongs to the guide's current `step`."""

    rows: int
    step: str = ""
    parts: list[Part] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)

    def place(self, kind: str, name: str, legs: dict[str, Spot], value: int = 0) -> None:
        self.parts.append(Part(self.step, kind, name, legs, value))

    def wire(self, start: Spot, end: Spot, colour: str, *corners: Point) -> None:
        self.wires.append(Wire(self.step, start, end, colour, corners))

    def wire_by_lane(self, start: Spot, end: Spot, colour: str, lane: float) -> None:
        """Run across to x = lane, along it, and across again."""
        self.wire(start, end, colour, (lane, start.y), (lane, end.y))

    def wire_to_rail(self, start: Spot, name: str) -> None:
        self.wire(start, rail(name, int(start.y)), "red" if "+" in name else "black")


def hole(column: str, row: int) -> Spot:
    return Spot(COLUMNS[column], row, f"{column}{row}", f"{'a-e' if column < 'f' else 'f-j'} {row}")


def rail(name: str, row: int) -> Spot:
    return Spot(RAILS[name], row, f"{name} rail", name)


def terminal(name: str, x: float, y: float) -> Spot:
    return Spot(x, y, name, name, is_hole=False)


def pico_leg(number: int) -> Spot:
    return hole("c" if pico.is_on_left(number) else "h", pico.row_of(number))


def beside_pico(number: int) -> Spot:
    """The outermost hole that is joined to one of the Pico's pins."""
    spot = hole("a" if pico.is_on_left(number) else "j", pico.row_of(number))
    return spot._replace(name=f"{spot.name} ({pico.HEADER[number - 1]}, pin {number})")
