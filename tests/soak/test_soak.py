"""Long runs on real MicroPython with a capped heap and a panel that keeps failing."""

import random

import pytest

from boggle_tray.wiring import BUTTONS, USB_MA

GAMES = ("Classic", "Big", "Super Big", "Flash", "Jr.", "TV show", "Thematic", "Body", "Bowl")
# The collector is conservative, so a stale pointer may keep a few objects alive. A leak of one
# 32-byte block in every 25 rounds, or in every 2,000 events, is more than this.
HEAP_NOISE = 1024


def trouble_the_panel(table, chance):
    luck = chance.random()
    if luck < 0.03:
        table.tray.runtime.spoil_next_transfer(chance.choice(["cut", "stuck"]))
    elif luck < 0.04:
        table.parts.oled.plugged = False
    elif luck < 0.2:
        table.parts.oled.plugged = True
    table.parts.forget_history()


def mend_the_panel(table):
    table.parts.oled.plugged = True
    table.tray.runtime.spoil_next_transfer("")
    table.wait(2.5)


def go_home(table):
    """From any screen, by the buttons alone. A stuck screen fails here."""
    for button in BUTTONS:
        table.tray.up(button)
    mend_the_panel(table)
    for _ in range(60):
        text = table.prose()
        if "Press SHAKE" in text:
            return
        if "Leave this game" in text:
            table.choose("Leave")
        elif "hold SHAKE quit" in text:
            table.abandon()
        else:
            table.back()
    raise AssertionError(f"stuck at:\n{table.text()}")


def heap_in_a_known_state(table):
    """A match and the last board rightly take memory, so first drop one and replace the other."""
    table.press("ok")
    table.choose("Match and scores")
    if "How many players" in table.text():
        table.press("ok", "ok")
    table.press("ok")
    table.choose("Stop keeping score")
    if "Wipe" in table.text():
        table.choose("Wipe them")
    table.choose("Back to defaults")
    table.choose("Reset")
    table.back()
    table.choose_game("Classic")
    table.start_round()
    table.finish_round()
    for item in ("Referee", "Missed words"):
        table.choose(item)
        table.back()
    table.back()
    table.wait(1)
    assert "Press SHAKE" in table.prose()
    return table.tray.runtime.heap_free()


def test_a_thousand_rounds(sit_down, micropython):
    table = sit_down(micropython=micropython, settings={"seconds": 30})
    chance, boards, heaps = random.Random(1), set(), []
    for number in range(1, 1001):
        table.press("shake")
        for _ in range(7):
            trouble_the_panel(table, chance)
            table.wait(4.6)
        mend_the_panel(table)
        assert (table.lines()[0], table.lights()) == ("Time is up!", ["red"])
        boards.add(str(table.dice()))
        if number % 100 == 0:
            heaps.append(table.tray.runtime.heap_free())
    print(f"{len(boards)} rounds; free heap every 100: {heaps}")
    assert len(boards) == 1000
    assert heaps[0] - heaps[-1] < HEAP_NOISE


@pytest.mark.parametrize(("matrices", "events"), [(0, 100_000), (16, 20_000)])
def test_random_buttons(sit_down, micropython, matrices, events):
    table = sit_down(micropython=micropython, wiring={"matrices": matrices})
    chance, heaps = random.Random(matrices), []
    for burst in range(events // 200):
        table.choose_game(GAMES[burst % len(GAMES)])
        table.press("shake")
        for _ in range(200):
            trouble_the_panel(table, chance)
            button = chance.choice([*BUTTONS, "ok"])
            table.tray.down(button)
            table.tray.wait(chance.choices([3, 60, 900, 2200], [5, 89, 5, 1])[0])
            if chance.random() < 0.97:  # or it is still down at the next press
                table.tray.up(button)
            table.tray.wait(chance.choices([5, 70, 1200, 35_000], [5, 84, 10, 1])[0])
        go_home(table)
        assert "Traceback" not in table.tray.runtime.console, table.tray.runtime.console
        # MicroPython keeps every name that it has met, so first let it meet every game.
        if (burst + 1) * 200 % (events // 5) == 0:
            heaps.append(heap_in_a_known_state(table))
    print(f"{events} events; free heap after each fifth: {heaps}")
    assert heaps[0] - heaps[-1] < HEAP_NOISE
    assert table.parts.chain.peak_ma <= USB_MA
