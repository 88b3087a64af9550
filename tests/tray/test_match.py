import pytest

from boggle_rules.solver import Solver
from boggle_rules.variants import CLASSIC
from boggle_tray.blobs import load_dictionary

SHORT = {"seconds": 30}


def play_round(table):
    table.shake()
    table.finish_round()


def enter_points(table, *points):
    for each in points:
        table.enter_number(each)


def start_match(table, players, play_to=None):
    table.press("ok")
    table.choose("Match and scores")
    table.enter_number(players)
    if play_to:
        table.choose("Play to")
        table.choose(play_to)
    table.choose("Start")


def test_three_play_to_fifty_through_a_dispute_a_correction_a_power_cut_and_a_tie(
    sit_down, runtime
):
    table = sit_down(settings=SHORT, **runtime)
    play_round(table)
    word = Solver(load_dictionary(None)).solve(table.dice(), CLASSIC.scoring()).best(1)[0]
    table.choose("Referee")
    table.enter_word(word)
    assert "Valid" in table.text()
    table.back()

    table.choose("Scores")
    table.enter_number(3)
    table.choose("Initials")
    for initials in ("an", "bo", "cy"):
        table.enter_word(initials)
    table.choose("Start")
    assert "Letters 3 4 5 6 7 8+\nPoints 1 1 2 3 5 11" in table.text()
    enter_points(table, 12, 31, 7)
    assert table.lines()[:4] == ["After round 1 to 50", "BO 31", "AN 12", "CY 7"]

    table.press("ok")
    table.choose("Correct")
    enter_points(table, 21, 13, 7)
    assert table.lines()[:4] == ["After round 1 to 50", "AN 21", "BO 13", "CY 7"]

    table.shake()
    table = sit_down(seed=2, **runtime)
    assert table.lines()[1:5] == ["AN 21", "BO 13", "CY 7", "SHAKE resume this match"]
    play_round(table)
    table.choose("Scores")
    enter_points(table, 30, 38, 20)
    assert table.lines()[:4] == ["Level! Play one more round", "AN 51", "BO 51", "CY 27"]

    play_round(table)
    table.choose("Scores")
    enter_points(table, 2, 3, 9)
    assert table.lines()[:3] == ["* Winner *", "BO", "54 points"]
    assert table.parts.values["piezo"]
    table.press("ok")
    assert table.lines()[:4] == ["Final scores", "BO 54", "AN 53", "CY 36"]
    assert sit_down(**runtime).lines()[0] == "< Classic >"


def test_a_table_that_scores_on_paper_sees_no_match_and_wears_no_flash(sit_down):
    table = sit_down()
    play_round(table)
    table.shake()
    assert table.lights() == ["green"]
    assert not list(table.flash.glob("saved*"))


def test_eight_players_fit_the_standings_with_their_head_starts(sit_down):
    table = sit_down(settings=SHORT)
    table.press("ok")
    table.choose("Match and scores")
    table.enter_number(8)
    table.choose("Head starts")
    enter_points(table, 0, 0, 0, 0, 0, 0, 5, 20)
    table.choose("Start")
    assert table.lines()[1:5] == ["P8 20 P3 0", "P7 5 P4 0", "P1 0 P5 0", "P2 0 P6 0"]


@pytest.mark.parametrize(("play_to", "short", "enough"), [("One round", 0, 1), ("100", 99, 1)])
def test_a_match_ends_at_its_target(sit_down, play_to, short, enough):
    table = sit_down(settings=SHORT)
    start_match(table, 2, play_to)
    for points, won in ((short, False), (enough, True)):
        play_round(table)
        table.choose("Scores")
        enter_points(table, points, 0)
        assert ("Winner" in table.text()) == won


def test_an_agreed_total_and_a_rematch(sit_down):
    table = sit_down(settings=SHORT)
    table.press("ok")
    table.choose("Match and scores")
    table.enter_number(1)
    table.choose("Play to")
    table.choose("Another")
    table.enter_number(30)
    table.choose("Start")
    table.press("ok")
    table.choose("Add")
    enter_points(table, 30)
    assert "Winner" in table.text()
    table.press("ok", "ok")
    table.choose("Play again")
    assert table.lines()[:2] == ["Ready to play to 30", "P1 0"]


def test_points_go_in_with_a_few_presses_and_holding_ok_steps_back(sit_down):
    table = sit_down(settings=SHORT)
    start_match(table, 2)
    play_round(table)
    table.choose("Scores")
    before = table.presses
    table.enter_number(14)
    assert table.presses - before == 5
    table.back()
    assert table.lines()[:2] == ["Points for P1 round 1", "14"]


def test_a_round_is_scored_once_even_after_a_slip_on_shake(sit_down):
    table = sit_down(settings=SHORT)
    start_match(table, 2)
    play_round(table)
    table.shake()
    table.abandon()
    table.choose("Scores")
    enter_points(table, 4, 2)
    table.back()
    table.choose("Scores")
    assert table.lines()[:3] == ["After round 1 to 50", "P1 4", "P2 2"]


def test_wiping_a_match_takes_a_deliberate_second_choice(sit_down):
    table = sit_down(settings=SHORT)
    start_match(table, 2)
    table.press("ok")
    table.choose("Add")
    enter_points(table, 4, 2)
    table.press("ok")
    table.choose("Stop")
    table.press("ok")
    assert "P1 4" in table.text()
    table.press("ok")
    table.choose("Stop")
    table.choose("Wipe them")
    assert sit_down().lines()[0] == "< Classic >"


def test_super_big_shows_its_long_word_points(sit_down):
    table = sit_down(settings={"variant": "super-big", "long-words": "per-letter"})
    start_match(table, 1)
    table.press("ok")
    table.choose("Add")
    assert "Letters 4 5 6 7 8 9 10\nPoints 1 2 3 5 11 18 20" in table.text()
