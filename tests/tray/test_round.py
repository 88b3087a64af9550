from itertools import pairwise

import pytest

from boggle_rules.chance import Chance
from boggle_rules.dice import DiceSet
from boggle_tray.wiring import LIGHTS


def first(table, part, after=0):
    changes = table.parts.trace
    return next(c["ms"] for c in changes if c["part"] == part and c["value"] and c["ms"] >= after)


def timings(table):
    """Yellow, red and the end signal, in seconds after green."""
    green = first(table, "green")
    moments = (first(table, "yellow"), first(table, "red"), first(table, "piezo", green + 100))
    return [(moment - green) / 1000 for moment in moments]


def test_one_press_from_power_on_starts_three_minutes(table):
    assert "Press SHAKE" in table.prose()
    table.start_round()
    assert (table.lines()[0], table.lights()) == ("3:00", ["green"])
    table.wait(61)
    assert table.lines()[0] == "1:59"


@pytest.mark.parametrize(
    ("variant", "dice", "clock"),
    [("classic", "1987", "3:00"), ("big", "big-2012", "4:00"), ("super-big", "super-big", "4:00")],
)
def test_the_dice_shown_are_a_true_roll_with_its_turns(sit_down, variant, dice, clock):
    table = sit_down(seed=5, settings={"variant": variant, "duds": "any"})
    table.start_round()
    roll, shown = DiceSet(dice).roll(Chance(5)), table.dice()
    assert (str(shown), table.lines()[0]) == (str(roll), clock)
    for face, turn, seen in zip(roll.faces, roll.turns, shown.turns, strict=True):
        assert turn == seen or face in "HIOSX#"  # these may look the same in another turn


def test_a_board_kept_by_the_dud_search_is_still_a_true_roll(sit_down):
    table = sit_down(seed=5, settings={"duds": "rich"})
    table.start_round()
    chance = Chance(5)
    rolls = [str(DiceSet("1987").roll(chance)) for _ in range(30)]
    assert str(table.dice()) in rolls[1:]


def test_the_dice_rattle_for_a_second_and_green_lights_as_the_last_one_settles(table):
    pressed = table.tray.ms
    table.press("shake")
    table.wait(2)
    green = first(table, "green")
    assert 900 < green - pressed < 1300
    lit = [c["ms"] for c in table.parts.trace if c["part"] in LIGHTS]
    clicks = [c for c in table.parts.trace if c["part"] == "piezo" and c["value"]]
    assert min(lit) == green
    assert len(clicks) > 10

    def dice_half(frame):
        return [frame[page * 128 :][:64] for page in range(8)]

    frames = [(ms, dice_half(frame)) for ms, frame in table.parts.oled.frames if ms > pressed]
    settled = next(ms for ms, dice in frames if dice == frames[-1][1])
    assert 0 <= green - round(settled) <= 5
    assert len(frames) > 25


@pytest.mark.parametrize("ticks_at_power_on", [0, 2**30 - 90_000])
def test_the_lights_and_the_end_signal_keep_time_even_if_the_ticks_wrap(
    sit_down, runtime, ticks_at_power_on
):
    table = sit_down(wait=0, **runtime)
    table.tray.runtime.set_ticks(ticks_at_power_on)
    table.wait(1)
    table.start_round()
    table.wait(185)
    assert timings(table) == pytest.approx([120, 165, 180], abs=0.05)


def test_pauses_hide_the_dice_and_take_nothing_from_the_round(table):
    table.start_round()
    dice, paused = str(table.dice()), 0
    for play, rest in ((20.3, 7.77), (41.9, 65.01), (0.5, 0.3)):
        table.wait(play)
        paused -= table.tray.ms / 1000
        table.press("ok")
        table.wait(rest)
        assert (table.dice(), table.lights(), table.lines()[0]) == (None, [], "PAUSED")
        paused += table.tray.ms / 1000
        table.press("ok")
        assert str(table.dice()) == dice
    table.wait(125)
    assert timings(table) == pytest.approx([120 + paused, 165 + paused, 180 + paused], abs=0.05)


def test_one_light_flashes_at_a_time_each_in_a_rhythm_of_its_own(table):
    table.start_round()
    table.wait(185)
    lit, onsets = set(), {colour: [] for colour in LIGHTS}
    for change in table.parts.trace:
        if change["part"] in LIGHTS:
            lit ^= {change["part"]}
            assert len(lit) <= 1
            onsets[change["part"]] += [change["ms"]] * change["value"]
    rhythms = [{round(b - a, -2) for a, b in pairwise(times)} for times in onsets.values()]
    assert rhythms == [{2000}, {400, 1100}, {500}]


def test_at_the_end_red_stays_on_and_the_dice_stay_up(table):
    table.start_round()
    dice = str(table.dice())
    table.wait(181)
    assert table.parts.values["piezo"]
    changes = len(table.parts.trace)
    table.wait(120)
    assert {change["part"] for change in table.parts.trace[changes:]} == {"piezo"}
    assert (str(table.dice()), table.lights(), table.parts.values["piezo"]) == (dice, ["red"], 0)


def test_shake_waits_for_the_end_signal_and_then_starts_the_next_round(sit_down):
    table = sit_down(settings={"seconds": 30})
    table.start_round()
    dice = str(table.dice())
    table.wait(30.5)
    table.shake()
    assert str(table.dice()) == dice
    table.wait(3)
    table.shake()
    assert (str(table.dice()) != dice, table.lights()) == (True, ["green"])


def test_a_knock_on_any_button_but_ok_leaves_the_round_alone(table):
    table.start_round()
    dice = str(table.dice())
    table.press("shake", "left", "right")
    table.tray.hold("shake", 1800)
    table.wait(5)
    assert (str(table.dice()), table.lines()[0]) == (dice, "2:53")


def test_abandoning_the_first_round_goes_back_to_ready(table):
    table.start_round()
    table.abandon()
    assert ("Press SHAKE" in table.prose(), table.lights()) == (True, [])


@pytest.mark.parametrize("presses", [[], ["ok"]])
def test_abandoning_a_round_brings_back_the_one_before(sit_down, presses):
    table = sit_down(settings={"seconds": 30})
    table.start_round()
    dice = str(table.dice())
    table.finish_round()
    table.shake()
    table.press(*presses)
    table.abandon()
    assert (str(table.dice()), table.lights(), table.parts.values["piezo"]) == (dice, ["red"], 0)


def test_the_tray_dims_then_blanks_and_the_waking_press_does_nothing_else(table):
    bright = table.parts.oled.contrast
    table.wait(200)
    assert table.parts.oled.contrast < bright
    assert table.text()
    table.wait(420)
    assert not any(table.parts.oled.pixels())
    table.press("shake")
    table.wait(3)
    assert ("Press SHAKE" in table.prose(), table.parts.oled.contrast) == (True, bright)


def test_a_long_round_never_dims(sit_down):
    table = sit_down(settings={"seconds": 300})
    bright = table.parts.oled.contrast
    table.start_round()
    table.wait(290)
    assert table.parts.oled.contrast == bright


def test_a_whole_round_looks_and_sounds_the_same_on_both_runtimes(sit_down, micropython):
    records = []
    for options in ({}, {"micropython": micropython}):
        table = sit_down(seed=2**100 + 9, **options)
        table.start_round()
        table.wait(185)
        records.append((table.parts.oled.frames, table.parts.trace))
    assert len(records[0][0]) > 200
    assert records[0] == records[1]
