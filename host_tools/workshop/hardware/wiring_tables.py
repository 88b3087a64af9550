"""A layout in words: one table for each step of the guide."""

from workshop.hardware import circuit, pico
from workshop.hardware.breadboard import Part, beside_pico
from workshop.hardware.circuit import Build
from workshop.hardware.layouts import LEFT_GROUND, layout_of

Row = tuple[str, ...]


def own_steps(build: Build) -> list[str]:
    """The LED tray starts from a finished table build, so its steps are only the further ones."""
    steps = dict.fromkeys(part.step for part in layout_of(build).parts)
    done = own_steps(Build.TABLE) if build is Build.LED_TRAY else []
    return [step for step in steps if step not in done]


def step_rows(build: Build, step: str) -> list[Row]:
    layout = layout_of(build)
    parts = [row for part in layout.parts if part.step == step for row in _part_rows(part)]
    wires: list[Row] = [
        (f"{wire.colour} wire", wire.start.name, wire.end.name)
        for wire in layout.wires
        # One sentence of the guide covers the ribbons from strip to strip.
        if wire.step == step and not wire.start.name.startswith("strip")
    ]
    return [("Fit", "From", "To"), *parts, *wires]


def stand_in_rows() -> list[Row]:
    """A wire that holds OK down, to start the self-test before there is a button."""
    start = beside_pico(pico.pin_number(circuit.gp("ok")))
    return [("Fit for now", "From", "To"), ("any wire", start.name, f"{LEFT_GROUND} rail")]


def pin_rows() -> list[Row]:
    rows: list[Row] = [("Name", "GPIO", "Pico pin", "Builds")]
    for signal in circuit.signals(Build.LED_TRAY):
        name = circuit.gp(signal)
        builds = "all" if signal in circuit.signals(Build.BREADBOARD) else Build.LED_TRAY.heading
        rows.append((f"`{signal}`", name, str(pico.pin_number(name)), builds))
    return rows


def description(build: Build) -> str:
    """What a drawing of this build shows, for screen readers and for the tests."""
    rows = [row for step in own_steps(build) for row in step_rows(build, step)[1:]]
    pins = [f"{signal} on {circuit.gp(signal)}" for signal in circuit.signals(build)]
    return "\n".join([build.heading, *pins, *(", ".join(row) for row in rows)])


def _part_rows(part: Part) -> list[Row]:
    legs = list(part.legs.items())
    if part.kind == "resistor" and not legs[0][1].is_hole:
        return [(part.name, legs[0][1].name, "its other end stays free")]
    if not legs[0][1].is_hole:
        return []
    if len(legs) > 2:
        return [(part.name, *(f"pin {leg} in {spot.name}" for leg, spot in (legs[0], legs[-1])))]
    ends = (spot.name if leg.isdigit() else f"{leg} in {spot.name}" for leg, spot in legs)
    return [(f"{part.name} button" if part.kind == "tactile" else part.name, *ends)]
