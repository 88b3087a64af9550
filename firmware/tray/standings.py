"""The scoreboard and the winner, for every game."""

from boggle_rules.match import Match
from boggle_rules.timer import GREEN
from tray.scene import Scene
from tray.screens import Notice
from tray.sounds import FANFARE
from tray.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from tray.screens import Flow


def numbered_players(count: int) -> list[str]:
    return [f"P{number}" for number in range(1, count + 1)]


def scoreboard(title: str, match: Match, players: "Iterable[int] | None" = None) -> Scene:
    players = match.standings() if players is None else players
    return Scene(title).pairs([f"{match.names[each]}\t{match.totals[each]}" for each in players])


def crown(table: Table, names: list[str], detail: str) -> "Flow[None]":
    scene = Scene("* Winner *" if len(names) == 1 else "* Joint winners *")
    table.sound(FANFARE)
    yield Notice(scene.big(" ".join(names)).centred(detail).hint("OK go on"), GREEN)
