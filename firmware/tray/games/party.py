"""What the family games share: the opening, the players, leaving midway, and the ending."""

from boggle_rules.board import BLOCKER, Board, handful
from boggle_rules.match import MOST_PLAYERS, Match
from tray.events import BACK
from tray.games.deck import Deck
from tray.scene import Scene, count_of
from tray.screens import BACK_HINT, Notice, Number, confirm
from tray.standings import crown, numbered_players, scoreboard
from tray.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tray.screens import Flow

LEAVE_HINT = "hold OK leave"


def how_to_play(title: str, rules: str) -> "Flow[bool]":
    """Say whether to go on."""
    scene = Scene(title).text(rules).hint("OK play", BACK_HINT)
    return (yield Notice(scene)) is not BACK


def open_deck(table: Table, title: str, name: str) -> "Flow[Deck | None]":
    try:
        return Deck(name, table.chance)
    except OSError:
        yield lacks_words(table, title)
        return None


def lacks_words(table: Table, title: str) -> Notice:
    cause = table.dictionary_fault or "This dictionary lacks the words for this game."
    return Notice(Scene(title).text(f"{cause} Please choose another game.").hint("OK back"))


def choose_players(table: Table, fewest: int = 1) -> "Flow[list[str]]":
    """Empty if nobody wants to play. The players of the Boggle match keep their initials."""
    known = table.storage.match.names if table.storage.match else numbered_players(2)
    allowed = range(fewest, MOST_PLAYERS + 1)
    count = yield Number("How many players?", max(len(known), fewest), allowed)
    if count is BACK:
        return []
    return known if count == len(known) else numbered_players(count)


def until_left(flow: "Flow[None]") -> "Flow[None]":
    """Run a game. Holding OK asks whether to leave, with dice hidden and clock stopped."""
    answer = None
    while True:
        try:
            screen = flow.send(answer)
        except StopIteration:
            return
        while (answer := (yield screen)) is BACK:
            if (yield from confirm("Paused", "Play on", "Leave this game")):
                return


def call_player(name: str, detail: str = "") -> Notice:
    scene = Scene("Your turn").big(name).centred(detail)
    return Notice(scene.hint("SHAKE start", LEAVE_HINT))


def loose_dice(count: int) -> Board:
    """The shape of a handful, for the shake."""
    return handful([BLOCKER] * count)


def show_scores(title: str, match: Match) -> Notice:
    return Notice(scoreboard(title, match).hint("OK go on", LEAVE_HINT))


def finish(table: Table, match: Match, unit: str) -> "Flow[None]":
    leaders = match.leaders()
    names = [match.names[player] for player in leaders]
    yield from crown(table, names, count_of(match.totals[leaders[0]], unit))
    yield Notice(scoreboard("Final scores", match).hint("OK finish"))
