"""Each family game, from its rules to a winner, on both runtimes and both displays."""

import re

import pytest

from boggle_rules.board import EMPTY
from boggle_rules.family.body import FLOOR_LETTERS
from boggle_rules.referee import find_path
from boggle_rules.solver import Solver
from boggle_rules.variants import CLASSIC
from boggle_tray.blobs import load_dictionary
from boggle_tray.compiler import compile_words
from boggle_tray.content import sources
from boggle_tray.wiring import USB_MA

SOLVER = Solver(load_dictionary(None))
GAMES = ("Flash", "Jr.", "TV show", "Thematic", "Body", "Bowl")


@pytest.fixture(params=[0, 16], ids=["oled", "leds"])
def table(request, sit_down, runtime):
    settings = {"seconds": 30, "brightness": 3}
    table = sit_down(wiring={"matrices": request.param}, settings=settings, **runtime)
    yield table
    assert table.parts.chain.peak_ma <= USB_MA


def begin(table, game, rules_end, players=None, mode=None):
    table.choose_game(game)
    table.press("shake")
    if mode:
        table.choose(mode)
    assert table.prose().endswith(f"{rules_end} OK play hold OK back"), "the rules fit one screen"
    table.press("ok")
    if players:
        table.enter_number(players)


def words_in(table):
    faces = [face for face in table.dice().faces if face != EMPTY]
    return sorted(SOLVER.solve_any_order(faces, CLASSIC.scoring()).words(), key=len, reverse=True)


def non_word(table, length):
    faces = sorted(face.lower() for face in table.dice().faces if face != EMPTY)[::-1]
    assert not SOLVER.dictionary.has("".join(faces[:length]))
    return "".join(faces[:length])


def winner(table):
    assert "inner" in table.lines()[0]
    crowned = table.lines()[1:3]
    while "Press SHAKE" not in table.prose():
        table.press("ok")
    return crowned


def test_flash_word_hunt(table):
    begin(table, "Flash", "you gain 5 s.", players=2, mode="Word hunt")
    table.shake()
    words, wrong = words_in(table), non_word(table, 3)
    steps = [(words[0], "+5 seconds"), (words[0], "Already found"), (wrong, "Not a word")]
    started = table.tray.ms
    for word, note in [*steps, (words[-1], f"@ {words[-1].upper()}")]:
        table.enter_word(word)
        assert note in table.text()
    table.wait_for("Time is up!", seconds=80, step=0.3)
    assert table.tray.ms - started == pytest.approx(80_000, abs=800)
    table.press("ok")  # just too late for the clock, and so too soon for the result
    assert f"2 of {len(words)} words" in table.text()
    table.wait(1)
    table.press("ok")
    table.shake()
    table.finish_round()
    table.press("ok")
    assert winner(table) == ["P1", "2 words"]


def test_flash_all_five(table):
    begin(table, "Flash", "in 75 s.", players=1, mode="All five")
    table.shake()
    table.enter_word(non_word(table, 5))
    assert "Not a word" in table.text()
    for _ in range(3):
        table.enter_word(words_in(table)[0])
        table.settle()
    answers = [word.upper() for word in words_in(table) if len(word) == 5]
    table.finish_round()
    assert ("3 solved" in table.text(), table.lines()[-2] in answers) == (True, True)
    table.press("ok")
    assert winner(table) == ["P1", "3 words"]


def test_flash_pass_it_on(table):
    begin(table, "Flash", "left wins.", players=3, mode="Pass it on")
    turns = [("P1", 30, True), ("P2", 30, False), ("P3", 30, True), ("P1", 25, False)]
    for player, seconds, solves in turns:
        assert table.lines()[1:3] == [player, f"{seconds} seconds"]
        table.shake()
        if solves:
            table.enter_word(words_in(table)[0])
        else:
            table.finish_round()
            assert f"{player} is out" in table.text()
            table.press("ok")
    assert winner(table)[0] == "P3"


@pytest.mark.parametrize("level", ["Copy", "Spell"])
def test_junior(table, level):
    begin(table, "Jr.", "a word.")
    table.choose(level)
    table.enter_number(2)
    for card in range(8):
        table.shake()
        word = table.picture().upper()
        assert (word in table.lines()) == (level == "Copy")
        if card == 0:
            table.wait(170)  # there is no clock
            table.pick(lambda cube, word=word: cube != word[0])
        if card == 2:
            table.press("shake")
        table.enter_word(word[card == 2 :], finish=False)
        assert table.lines()[:2] == [word, "* *" if card in (0, 2) else "* * *"]
        table.press("ok")
    assert winner(table) == ["P2", "12 stars"]


def tv_word(table, who, after=0.0):
    clue = " ".join(table.lines()[1:-2])
    table.shake()
    board = table.dice()
    answers = [word for word, text in sources.clues().items() if text == clue]
    word = next(word for word in answers if find_path(board, word))
    assert clue in table.prose()
    assert word[0].upper() not in table.lines()[0]
    table.wait(after)
    if 3 < after < 10:
        assert table.lines()[0].startswith(word[0].upper())
    if who:
        table.press("shake", "shake")  # two players hit it, and the second spoils nothing
        assert table.dice() is None
        table.wait(0.5)
        table.press("ok")
    table.wait(2)
    assert table.lines()[1] == word.upper()
    assert sorted(board.faces[cell] for cell in table.marked()) == sorted(word.upper())
    table.press("ok")
    if who:
        table.choose(who)
    scores = dict(re.findall(r"(P\d) (\d+)", table.text()))
    table.press("ok")
    return {player: int(points) for player, points in scores.items()}


def test_tv_show(table):
    begin(table, "TV show", "leaves.", players=3)
    assert tv_word(table, "P1")["P1"] >= 950
    assert tv_word(table, "Nobody")["P2"] == 0
    for _ in range(3):
        tv_word(table, None, after=10.5)
    assert table.lines()[0].startswith("Tie-break")
    assert 450 <= tv_word(table, "P3", after=5)["P3"] <= 500
    assert table.lines()[1:3] == ["P2", "leaves the show"]
    table.press("ok")
    for _ in range(5):
        assert set(tv_word(table, "P3")) == {"P1", "P3"}
    table.press("ok")
    assert winner(table)[0] == "P3"


def test_thematic(table):
    begin(table, "Thematic", "the winner.")
    theme = table.lines()[1]
    table.shake()
    assert [table.lines()[0].upper(), table.lines()[1]] == [theme, "0:30"]
    table.finish_round()
    table.choose("Theme words")
    assert int(table.lines()[1]) >= 3
    table.press("right")
    word = table.lines()[1].lower()
    table.back()
    table.choose("Referee")
    table.enter_word(word)
    assert f"Valid * {CLASSIC.scoring().points(len(word)) + 1} points" in table.prose()
    table.press("ok")
    table.enter_word("jazz")
    assert "Not on the board" in table.prose()
    table.back()
    table.choose("Scores")
    table.enter_number(2)
    table.choose("Play to")
    table.choose("One round")
    table.choose("Start")
    table.enter_number(3)
    table.enter_number(4)
    assert table.lines()[:3] == ["* Winner *", "P2", "4 points"]


def test_body(table):
    begin(table, "Body", "scores more.")
    assert "".join(table.dice().faces) == FLOOR_LETTERS
    table.press("ok")
    total, lengths = 0, []
    for turn in range(10):
        table.shake()
        word = table.lines()[0]
        lengths.append(len(word))
        assert sorted(FLOOR_LETTERS[cell] for cell in table.marked()) == sorted(word)
        if turn == 1:
            table.finish_round()
        else:
            table.wait(22 if turn == 0 else 1)
            table.press("shake")
            table.wait(0.5)
            table.choose("No" if turn % 2 else "Yes")
        points = 0 if turn % 2 else len(word) + (1 if turn == 0 else 2)
        total += points
        assert table.lines()[1] == f"{points} POINTS"
        table.press(*["ok"] * (2 if turn in (1, 3, 5, 7) else 1))
    assert lengths[::2] == lengths[1::2]
    assert winner(table) == ["TEAM A", f"{total} points"]


def test_bowl(table):
    begin(table, "Bowl", "space 10.", players=2)
    space = 0
    while space < 10:
        table.shake()
        word = words_in(table)[0]
        table.enter_word(non_word(table, 4))
        assert "Not a word" in table.text()
        table.enter_word(word)
        space += CLASSIC.scoring().points(len(word))
        table.press("ok")
        assert table.lines()[1].replace(" ", "").index("*") == 2 + min(space, 10)
        table.press("ok")
        table.shake()
        words = words_in(table)
        table.finish_round()
        assert table.lines()[2].lower() in words
        table.press("ok", "ok")
    assert winner(table) == ["P1", f"{space} spaces"]


@pytest.mark.parametrize("game", GAMES)
def test_leaving_midway_asks_first_and_leaves_boggle_as_it_was(sit_down, runtime, game):
    table = sit_down(**runtime)
    table.choose_game(game)
    table.press("shake")
    while "Shaking" not in table.text():
        table.press("ok")
    table.settle()
    if game == "Thematic":
        table.abandon()
    else:
        before = str(table.dice())
        table.back()
        assert (table.dice(), table.lights()) == (None, [])
        table.wait(100)
        table.choose("Play on")
        assert str(table.dice()) == before
        assert "Time is up" not in table.text()
        table.back()
        table.choose("Leave")
    assert (table.lines()[0], table.lights()) == (f"< {game} >", [])
    table.choose_game("Classic")
    table.start_round()
    assert table.lines()[0] == "3:00"


def test_a_game_whose_words_are_lacking_says_so_and_the_others_play(sit_down):
    table = sit_down(blob=compile_words(sources.words("body")[::4]))
    said_so = []
    for game in GAMES:
        table.choose_game(game)
        table.press("shake")
        said_so += [game] * ("lacks the words" in table.prose())
        table.back()
    assert "Body" not in said_so
    assert {"Jr.", "Thematic"} <= set(said_so)


def test_a_game_gives_its_memory_back(sit_down, micropython):
    table = sit_down(micropython=micropython)

    def visit():
        table.press("shake")
        during = table.tray.runtime.heap_free()
        table.back()
        return table.tray.runtime.heap_free() - during

    for game in GAMES:
        table.choose_game(game)
        assert visit() > 4000
