"""The settings, as the players see them."""

from boggle_rules.duds import ANY, NO_DUDS, RICH
from boggle_rules.timer import clock_text
from boggle_rules.variants import BONUS, PER_LETTER, VARIANTS
from tray.events import BACK
from tray.screens import Menu, confirm
from tray.settings import ALL_SOUNDS, CHOICES, END_ONLY, SILENT, USUAL, default_settings
from tray.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tray.screens import Flow

_DICE = "dice"  # stands for the dice setting of the variant in play
_DICE_NAMES = {
    "international": "French",
    "big-2012": "2012",
    "big-1979": "1979",
    "super-big": "6x6",
}

# (name, label, words for the values that need them)
_ROWS: "tuple[tuple[str, str, dict[Any, str]], ...]" = (
    ("variant", "Game", {name: variant.title for name, variant in VARIANTS.items()}),
    (_DICE, "Dice", _DICE_NAMES),
    ("seconds", "Round length", {}),
    ("min-length", "Shortest word", {}),
    ("long-words", "Super Big 9+", {BONUS: "11, +2 each", PER_LETTER: "2 a letter"}),
    ("duds", "Boards", {ANY: "Any roll", NO_DUDS: "No duds", RICH: "Rich"}),
    ("turned-letters", "Letters", {True: "Turned", False: "Upright"}),
    ("turn-board-seconds", "Turn the board", {0: "Never", 15: "15 s", 30: "30 s", 60: "60 s"}),
    ("clock", "Timer", {True: "Clock and lights", False: "Lights only"}),
    ("sound", "Sound", {ALL_SOUNDS: "On", END_ONLY: "End signal only", SILENT: "Off"}),
    ("brightness", "Brightness", {1: "Low", 2: "Medium", 3: "High"}),
)


def settings_menu(table: Table) -> "Flow[None]":
    choice = 0
    while True:
        items = [
            f"{label}\t{_describe(table, name, words, table.settings[_stored(table, name)])}"
            for name, label, words in _ROWS
        ]
        choice = yield Menu("Settings", items + ["Match and scores", "Back to defaults"], choice)
        if choice is BACK:
            return
        if choice < len(_ROWS):
            yield from _change(table, *_ROWS[choice])
        elif choice == len(_ROWS):
            from tray.scores import keep_score

            yield from keep_score(table)
        elif (yield from confirm("Back to defaults?", "Keep my settings", "Reset them")):
            table.settings.update(default_settings())
        yield from table.save()


def _change(table: Table, name: str, label: str, words: "dict[Any, str]") -> "Flow[None]":
    stored = _stored(table, name)
    values = sorted(CHOICES[stored]) if name == "brightness" else CHOICES[stored]
    items = [_describe(table, name, words, value) for value in values]
    current = values.index(table.settings[stored])
    items[current] += "\t@"
    choice = yield Menu(label, items, current)
    if choice is not BACK:
        table.settings[stored] = values[choice]


def _stored(table: Table, name: str) -> str:
    return f"dice-{table.variant().name}" if name == _DICE else name


def _describe(table: Table, name: str, words: "dict[Any, str]", value: "Any") -> str:
    variant = table.variant()
    if name == "seconds":
        return f"Usual, {clock_text(variant.seconds)}" if value == USUAL else clock_text(value)
    if name == "min-length" and value == USUAL:
        return f"Usual, {variant.scoring().min_length}"
    return words.get(value, str(value))
