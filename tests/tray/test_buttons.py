import random

import pytest


def bounce(table, button, chance):
    for _ in range(chance.randint(2, 6)):
        table.tray.down(button)
        table.tray.wait(chance.uniform(0.2, 3))
        table.tray.up(button)
        table.tray.wait(chance.uniform(0.2, 3))


def bouncing_press(table, button, chance):
    bounce(table, button, chance)
    table.tray.down(button)
    table.tray.wait(chance.uniform(50, 250))
    bounce(table, button, chance)
    table.tray.wait(150)


def test_a_bouncing_contact_is_one_press(table):
    chance = random.Random(1)
    table.press("ok")
    for step in range(1, 40):
        bouncing_press(table, "right", chance)
        assert table.lines()[0] == f"Settings {step % 13 + 1} of 13"


def test_a_bouncing_ok_pauses_once(table):
    chance = random.Random(2)
    table.start_round()
    for press in range(20):
        bouncing_press(table, "ok", chance)
        assert ("PAUSED" in table.text()) == (press % 2 == 0)


@pytest.mark.parametrize("button", ["shake", "left", "ok", "right"])
def test_a_button_stuck_at_power_on_starts_nothing_and_the_others_work(sit_down, button):
    table = sit_down(wait=0)
    table.tray.down(button)
    table.wait(15)
    assert table.lines()[0] == "< Classic >"
    assert [change["part"] for change in table.parts.trace] == [button]
    if button == "shake":
        table.tray.up(button)
        table.wait(1)
        assert table.lines()[0] == "< Classic >"
    table.start_round()
    assert table.lights() == ["green"]


def test_leaning_on_shake_starts_a_round_and_does_not_abandon_it(table):
    table.tray.hold("shake", 6000)
    assert table.lines()[0] == "2:55"


def test_holding_ok_goes_back_one_screen_only(table):
    table.press("ok")
    table.choose("Dice")
    table.tray.hold("ok", 5000)
    assert table.lines()[0].startswith("Settings")


def test_a_held_arrow_repeats(table):
    table.press("ok")
    table.tray.hold("right", 1000)
    assert table.lines()[0] == "Settings 8 of 13"
