import pytest

from boggle_rules.chance import Chance
from boggle_rules.dice import DiceSet


def change(table, *choices):
    table.press("ok")
    for label, value in choices:
        table.choose(label)
        table.choose(value)
    table.back()


def all_settings(table):
    table.press("ok")
    rows = []
    for _ in range(11):
        rows.append(table.highlighted())
        table.press("right")
    table.back()
    return rows


def test_every_setting_survives_power_off_and_can_be_reset(sit_down, runtime):
    table = sit_down(**runtime)
    defaults = all_settings(table)
    choices = {
        "Game": "Big",
        "Dice": "1979",
        "Round length": "3:00",
        "Shortest word": "3",
        "Super Big 9+": "2 a letter",
        "Boards": "Rich",
        "Letters": "Upright",
        "Turn the board": "30 s",
        "Timer": "Lights only",
        "Sound": "Off",
        "Brightness": "High",
    }
    change(table, *choices.items())
    table = sit_down(**runtime)
    assert all_settings(table) == [f"{label} {value}" for label, value in choices.items()]
    change(table, ("Back to defaults", "Reset"))
    assert table.lines()[0] == "< Classic >"
    assert all_settings(sit_down(**runtime)) == defaults


def test_the_variant_last_played_comes_back_but_one_merely_passed_does_not(sit_down):
    table = sit_down()
    table.choose_game("Big")
    table.start_round()
    table = sit_down()
    assert table.lines()[0] == "< Big >"
    table.choose_game("Flash")
    table.press("shake")
    assert sit_down().lines()[0] == "< Big >"


def test_other_dice_upright(sit_down):
    table = sit_down(seed=3)
    change(table, ("Dice", "1976"), ("Boards", "Any"), ("Letters", "Upright"))
    table.start_round()
    assert str(table.dice()) == str(DiceSet("1976").roll(Chance(3)))
    assert set(table.dice().turns) == {0}


def test_shake_in_the_settings_starts_a_round_with_them(table):
    table.press("ok")
    table.choose("Game")
    table.choose("Super Big")
    table.start_round()
    assert table.dice().columns == 6


def test_the_board_turns_a_quarter_at_a_time(sit_down):
    table = sit_down(settings={"turn-board-seconds": 30})
    table.start_round()
    board = table.dice()
    table.wait(1)
    for _ in range(4):
        table.wait(28)
        assert str(table.dice()) == str(board)
        table.wait(2)
        board = board.turned()
        assert str(table.dice()) == str(board)


def test_lights_only_hides_the_clock_even_in_a_pause(sit_down):
    table = sit_down(settings={"clock": False})
    table.start_round()
    assert (":" in table.text(), table.lights()) == (False, ["green"])
    table.press("ok")
    assert ":" not in table.text()


@pytest.mark.parametrize(
    ("sound", "heard"), [("all", {"rattle", "end"}), ("end-only", {"end"}), ("off", set())]
)
def test_the_sound_setting(sit_down, sound, heard):
    table = sit_down(settings={"sound": sound, "seconds": 30})
    table.start_round()
    table.finish_round()
    notes = [change["ms"] for change in table.parts.trace if change["part"] == "piezo"]
    assert {"rattle" if ms < 10_000 else "end" for ms in notes} == heard


def test_a_house_minimum_reaches_the_referee(sit_down):
    table = sit_down(settings={"min-length": 5, "seconds": 30})
    table.start_round()
    table.finish_round()
    table.choose("Referee")
    table.enter_word("able")
    assert "Too short" in table.text()


def test_brightness_reaches_the_panel_at_once(table):
    contrasts = []
    for level in ("Low", "Medium", "High"):
        change(table, ("Brightness", level))
        contrasts.append(table.parts.oled.contrast)
    assert contrasts == sorted(set(contrasts))
    assert contrasts[-1] <= 0x7F, "the current budget counts on it"
