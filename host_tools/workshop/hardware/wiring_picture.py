"""Draw a layout as it looks on the bench."""

from collections.abc import Callable
from itertools import pairwise

from schemdraw.pictorial.pictorial import LEAD_COLOR, PINSPACING, Resistor

from workshop.hardware import circuit, pico
from workshop.hardware.breadboard import COLUMNS, RAILS, Layout, Part, Point, Spot, Wire
from workshop.hardware.circuit import Build
from workshop.hardware.layouts import MATRIX_SIZE, layout_of
from workshop.hardware.sheet import INK, Sheet
from workshop.hardware.wiring_tables import description, own_steps

PAINT = {
    "black": "#222222",
    "red": "#d7261e",
    "orange": "#f07f13",
    "yellow": "#e3bb00",
    "green": "#1fa33c",
    "blue": "#2468d8",
    "purple": "#8e44ad",
    "grey": "#8a8f94",
}
PLASTIC, FAINT = "#f6f4ec", "#6b6b6b"
CAPTION_X = 20.5
NUMBERS_X = (-1.3, 12.2)

NOTES = {
    Build.BREADBOARD: "A wire joins only the two dots at its ends. Any hole of a rail will do.",
    Build.TABLE: "A wire joins only the two dots at its ends. The OLED's wires just plug on.",
    Build.LED_TRAY: "Add this to the table build, whose wires stay in place and are not drawn.",
}


def wiring_picture(build: Build) -> str:
    layout, steps = layout_of(build), own_steps(build)
    sheet = Sheet(PINSPACING, inches_per_unit=0.7)
    sheet.text((3, -6.4), f"{build.heading}: wiring", size=20)
    sheet.text((3, -4.6), NOTES[build], size=12)
    _board(sheet, layout)
    for part in layout.parts:
        if part.step in steps or part.kind == "pico":
            PAINTERS[part.kind](sheet, part)
    for wire in layout.wires:
        if wire.step in steps:
            _wire(sheet, wire, layout.rows)
    return sheet.svg(description(build))


def _board(sheet: Sheet, layout: Layout) -> None:
    last = layout.rows
    sheet.box((-5.1, -1.2), (16.1, last + 1.2), PLASTIC, "#c9c6b8")
    sheet.box((5.1, -1.2), (5.9, last + 1.2), "#e2dfd2")
    for name, x in RAILS.items():
        colour, side = (PAINT["red"], -0.55) if "+" in name else (PAINT["blue"], 0.55)
        sheet.line([(x + side, 0.6), (x + side, last + 0.4)], colour, 1)
        sheet.text((x, -0.2), name[-1], size=14, colour=colour)
    for letter, x in COLUMNS.items():
        sheet.text((x, -0.55), letter, size=10, colour=FAINT)
    for x in (*COLUMNS.values(), *RAILS.values()):
        sheet.dotted((x, 1), last, "#bdbaad", 5)
    for row in range(1, last + 1):
        for margin in NUMBERS_X:
            sheet.text((margin, row), str(row), size=8, colour=FAINT)


def _wire(sheet: Sheet, wire: Wire, rows: int) -> None:
    path = [wire.start.xy, *wire.corners, wire.end.xy]
    sheet.line(path, "white", 5)
    sheet.line(path, PAINT[wire.colour], 3.2)
    for end in (wire.start, wire.end):
        sheet.disc(end.xy, 0.27, PAINT[wire.colour], INK)
    # A wire hides the number of the row that it leaves by, so it carries that number.
    for (left, row), (right, _) in pairwise(path):
        for x in NUMBERS_X:
            if min(left, right) < x < max(left, right) and 1 <= row <= rows:
                sheet.disc((x, row), 0.43, "white", PAINT[wire.colour])
                sheet.text((x, row), f"{row:.0f}", size=8.5)


def _middle(part: Part) -> Point:
    legs = part.legs.values()
    return sum(leg.x for leg in legs) / len(legs), sum(leg.y for leg in legs) / len(legs)


def _lead(sheet: Sheet, leg: Spot, *path: Point) -> None:
    sheet.line([leg.xy, *path], LEAD_COLOR, 3)
    sheet.disc(leg.xy, 0.2, LEAD_COLOR, INK)


def _caption(sheet: Sheet, part: Part, y: float, name: str = "") -> None:
    """Name a part on the board, and say where its legs go."""
    legs = part.legs.items()
    holes = ", ".join(spot.name if leg.isdigit() else f"{leg} in {spot.name}" for leg, spot in legs)
    sheet.text((CAPTION_X, y - 0.5), name or part.name, "left", 13)
    sheet.text((CAPTION_X, y + 0.5), holes, "left", 10, FAINT)


def _pico(sheet: Sheet, part: Part) -> None:
    sheet.box((1.45, 0.45), (9.55, 20.55), "#17784a")
    sheet.box((4, -0.2), (7, 1.7), "#c4c8cc", FAINT)
    sheet.text((5.5, 0.7), "USB", size=10)
    sheet.text((5.5, 13), "Pico", size=11, colour="white")
    for number, leg in part.legs.items():
        name = pico.HEADER[int(number) - 1]
        sheet.disc(leg.xy, 0.4, "#e8c860")
        sheet.text(leg.xy, number, size=7.5)
        if pico.is_on_left(int(number)):
            sheet.text((leg.x + 0.55, leg.y), name, "left", 8.5, "white")
        else:
            sheet.text((leg.x - 0.55, leg.y), name, "right", 8.5, "white")


def _oled(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    sheet.box((x - 11, y - 3), (x + 0.5, y + 3), "#1d4f91")
    sheet.box((x - 10.5, y - 2.2), (x - 2.6, y + 2.2), "#0b0b10")
    sheet.text((x - 6.5, y), "OLED", size=16, colour="#bfe3ff")
    for name, leg in part.legs.items():
        sheet.text((leg.x - 0.5, leg.y), name, "right", 10, "white")
    sheet.text((x - 5.2, y - 4.7), "Go by the names printed on yours:", size=11)
    sheet.text((x - 5.2, y - 3.8), "the order of the pins varies.", size=11)
    sheet.text((x - 5.2, y + 3.8), "No RES pin? Leave that wire out.", size=11)


def _resistor(sheet: Sheet, part: Part) -> None:
    start, end = sorted(leg.xy for leg in part.legs.values())
    sheet.add(Resistor(part.value).endpoints(sheet.at(start), sheet.at(end)))
    for leg in part.legs.values():
        sheet.disc(leg.xy, 0.2, LEAD_COLOR, INK)
    x, y = _middle(part)
    if start[0] in RAILS.values():
        sheet.text((-5.5, y), f"{part.name}, from {part.legs['1'].name}", "right", 13)
    else:
        sheet.text((x, y - 1.05), circuit.ohms(part.value), size=11)


def _led(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    colour = PAINT[part.name.split()[0]]
    long, short = part.legs.values()
    if long.is_hole:
        for leg in (long, short):
            _lead(sheet, leg, (x + 2, leg.y))
        sheet.box((x + 1.7, y - 0.85), (x + 3.2, y + 0.85), colour)
        sheet.disc((x + 3.2, y), 0.85, colour)
        _caption(sheet, part, y)
        return
    for leg, side, word in ((long, 1, "long"), (short, -1, "short")):
        _lead(sheet, leg, (x + side * 0.4, y), (x + side * 0.4, y - 0.8))
        sheet.text((x + side * 1.35, y + 0.6), word, size=10)
    sheet.box((x - 0.9, y - 1.7), (x + 0.9, y - 0.6), colour)
    sheet.disc((x, y - 1.7), 0.9, colour)
    sheet.text((short.x - 0.8, y - 0.8), part.name, "right", 13)


def _piezo(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    for leg in part.legs.values():
        _lead(sheet, leg, (x, y))
    sheet.disc((x, y), 1.6, "#2b2b2b")
    sheet.disc((x, y), 0.25, "#777777")
    for sign, leg in part.legs.items():
        near = x + max(-1, min(1, leg.x - x)), leg.y
        sheet.text(near, sign, size=13, colour="white")
    if part.legs["+"].is_hole:
        _caption(sheet, part, y)
    else:
        sheet.text((part.legs["–"].x - 0.8, y), part.name, "right", 13)


def _tactile(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    for across in (-1.5, 1.5):
        for down in (-1, 1):
            sheet.line([(x, y + down), (x + across, y + down)], LEAD_COLOR, 4)
    sheet.box((x - 1.15, y - 1.25), (x + 1.15, y + 1.25), "#b9bcc0", FAINT)
    sheet.disc((x, y), 0.75, PAINT["red"] if part.name == "SHAKE" else INK)
    _caption(sheet, part, y, f"{part.name} button")


def _panel_button(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    for leg in part.legs.values():
        _lead(sheet, leg, (x, y))
    radius, colour = (1.9, PAINT["red"]) if part.kind == "arcade" else (1.1, "#dddddd")
    sheet.disc((x, y), radius, "#2b2b2b")
    sheet.disc((x, y), radius * 0.75, colour)
    sheet.text((part.legs["2"].x + 0.8, y), part.name, "left", 13)


def _chip(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    for leg in part.legs.values():
        _lead(sheet, leg, (x, leg.y))
    sheet.box((x - 1.15, y - 3.6), (x + 1.15, y + 3.5), "#2b2b2b")
    sheet.disc((x, y - 3.65), 0.35, PLASTIC)
    for number, leg in part.legs.items():
        sheet.text((x + (leg.x - x) / 2, leg.y), number, size=8, colour="white")
    sheet.text((-5.5, y - 5), f"{part.name}: notch towards the Pico,", "right", 13)
    sheet.text((-5.5, y - 4), f"pin 1 in {part.legs['1'].name}", "right", 13)


def _ceramic(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    for leg in part.legs.values():
        _lead(sheet, leg, (x + 0.8, y))
    sheet.disc((x + 0.8, y), 0.45, "#d9902f", INK)
    _caption(sheet, part, y)


def _electrolytic(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    for leg in part.legs.values():
        _lead(sheet, leg, (leg.x, y - 1))
    sheet.box((x - 0.9, y - 2.9), (x + 0.9, y - 0.7), "#23345e")
    sheet.box((x + 0.2, y - 2.9), (x + 0.8, y - 0.7), "#d5d9e0")
    sheet.text((x + 0.5, y - 1.8), "–", size=12)
    sheet.text((CAPTION_X, y - 2), part.name, "left", 13)
    sheet.text((CAPTION_X, y - 1), "stripe to the – rail", "left", 10, FAINT)


def _strip(sheet: Sheet, part: Part) -> None:
    x, y = _middle(part)
    half, reach = MATRIX_SIZE / 2, MATRIX_SIZE * circuit.MATRICES_A_STRIP / 2
    sheet.box((x - reach - 2.4, y - half), (x + reach + 2.4, y + half), "#1d4f91")
    for place in range(circuit.MATRICES_A_STRIP):
        left = x - reach + place * MATRIX_SIZE
        sheet.box((left, y - half), (left + MATRIX_SIZE, y + half), "#141414", "#777777")
        number = (part.value - 1) * circuit.MATRICES_A_STRIP + place + 1
        sheet.text((left + half, y), str(number), size=34, colour="#ff4b3e")
    for leg in part.legs.values():
        inwards = 1 if leg.x < x else -1
        sheet.text((leg.x + inwards * 1.15, leg.y), leg.name.split()[-1], size=8.5, colour="white")
    if part.value == 1:
        sheet.text((x - 4, y - half - 0.9), "Strips from the front, numbered as by the self-test")
    else:
        sheet.text((x + reach + 5.6, y), f"{part.name}, fed by strip {part.value - 1}", "left", 13)


PAINTERS: dict[str, Callable[[Sheet, Part], None]] = {
    "pico": _pico,
    "oled": _oled,
    "resistor": _resistor,
    "led": _led,
    "piezo": _piezo,
    "tactile": _tactile,
    "button": _panel_button,
    "arcade": _panel_button,
    "chip": _chip,
    "ceramic": _ceramic,
    "electrolytic": _electrolytic,
    "strip": _strip,
}
