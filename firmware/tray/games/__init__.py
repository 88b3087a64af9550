"""The games on the shelf. Each is a module with a flow `play(table)`, imported when chosen."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow
    from tray.table import Table

# (module, title, a line about it, the dice that stand for it)
FAMILY = (
    ("flash", "Flash", "Five tiles", "JUST FIVE MAKE MANY"),
    ("junior", "Jr.", "Age 3 and up", "DUCK FISH BALL STAR"),
    ("tv", "TV show", "Clues", "READ CLUE FIND WORD"),
    ("thematic", "Thematic", "Bonus words", "LION BEAR WOLF DEER"),
    ("body", "Body", "On the floor", "HAND FOOT BEND HOLD"),
    ("bowl", "Bowl", "A word race", "ROLL WORD MOVE RACE"),
)


def play_and_release(table: "Table", name: str) -> "Flow[None]":
    """Afterwards, forget every module that the game brought in, to give its memory back."""
    resident = list(sys.modules)
    try:
        __import__(f"tray.games.{name}")
        yield from sys.modules[f"tray.games.{name}"].play(table)
    finally:
        for module in sorted(sys.modules, reverse=True):
            if module not in resident and module.split(".")[0] in ("tray", "boggle_rules"):
                package, child = module.rsplit(".", 1)
                delattr(sys.modules[package], child)
                del sys.modules[module]
    gc.collect()
