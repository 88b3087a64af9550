"""The breadboard build as a diagram for the Wokwi simulator. Lengths are in its pixels."""

import json
from typing import Any

from boggle_tray.wiring import BUTTONS, LIGHTS
from workshop.hardware import circuit
from workshop.hardware.layouts import COLOURS

KEYS = {"shake": " ", "left": "ArrowLeft", "ok": "Enter", "right": "ArrowRight"}


def diagram_json() -> str:
    parts: list[dict[str, Any]] = []
    wires: list[list[Any]] = []

    def place(name: str, kind: str, left: int, top: int, **attrs: str) -> None:
        parts.append({"id": name, "type": kind, "left": left, "top": top, "attrs": attrs})

    def join(start: str, end: str, colour: str, *route: str) -> None:
        wires.append([start, end, colour, list(route)])

    def drive(signal: str, end: str, sideways: int) -> None:
        join(f"pico:{circuit.gp(signal)}", end, COLOURS[signal], f"h{sideways}", "*", "h0")

    place("pico", "wokwi-pi-pico", 0, 0)
    place("oled", "board-ssd1306", -220, 0, i2cAddress="0x3c")
    join("pico:3V3", "oled:VCC", "red", "h20", "v-90", "*", "v-20")
    join("pico:GND.1", "oled:GND", "black", "h-20", "v-80", "*", "v-30")
    for lane, signal in enumerate(("oled_scl", "oled_sda")):
        route = f"h{-40 - 10 * lane}", "*", f"v{-20 + 10 * lane}"
        pin = circuit.OLED_PINS[signal]
        join(f"pico:{circuit.gp(signal)}", f"oled:{pin}", COLOURS[signal], *route)

    for row, signal in enumerate((*LIGHTS, "piezo")):
        top, resistor = 150 + 70 * row, f"{signal}_resistor"
        place(resistor, "wokwi-resistor", -140, top, value=str(circuit.SERIES_OHMS))
        if signal in LIGHTS:
            place(signal, "wokwi-led", -210, top - 40, color=signal)
        else:
            place(signal, "wokwi-buzzer", -230, top - 60, volume="0.2")
        plus, minus = ("A", "C") if signal in LIGHTS else ("2", "1")
        drive(signal, f"{resistor}:2", -60 + 10 * row)
        join(f"{signal}:{plus}", f"{resistor}:1", COLOURS[signal], "v0")
        join(f"{signal}:{minus}", "pico:GND.4", "black", "h-50", "*", "h-15", "v240")

    for row, button in enumerate(BUTTONS):
        colour = "red" if button == "shake" else "black"
        attrs = {"color": colour, "label": button.upper(), "key": KEYS[button]}
        place(button, "wokwi-pushbutton", 190, 80 * row, **attrs)
        drive(button, f"{button}:1.l", 40 + 10 * row)
        join(f"{button}:2.r", "pico:GND.5", "black", "h20", "*", "h15", "v160")

    # One part or wire to a line, so that a moved pin is a one-line change.
    lists: dict[str, list[Any]] = {"parts": parts, "connections": wires}
    entries = ['"version": 1', '"author": "boggle-tray"', '"editor": "wokwi"']
    for name, entry in lists.items():
        lines = ",\n".join(f"    {json.dumps(each)}" for each in entry)
        entries.append(f'"{name}": [\n{lines}\n  ]')
    return "{\n  " + ",\n  ".join(entries) + "\n}\n"
