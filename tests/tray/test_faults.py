"""What happens at a kitchen table: loose panels, other panels, crashes and Ctrl-C."""

import pytest

from boggle_tray.firmware_source import FIRMWARE
from boggle_tray.wiring import Wiring


def light_changes(table):
    return [c for c in table.parts.trace if c["part"] in ("green", "yellow", "red")]


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("panel", ["ssd1306", "ssd1309", "sh1106"])
def test_each_panel_either_way_up_shows_the_round_and_recovers_it(sit_down, panel, flipped):
    table = sit_down(wiring={"panel": panel, "flipped": flipped})
    assert table.lines()[0] == "< Classic >"
    table.start_round()
    dice = str(table.dice())
    table.parts.oled.plugged = False
    table.wait(10)
    table.parts.oled.plugged = True
    table.wait(1)
    assert (str(table.dice()), table.lines()[0]) == (dice, "2:49")


@pytest.mark.parametrize("built", [{"panel": "sh1106"}, {"panel": "ssd1309"}, {"flipped": True}])
def test_the_virtual_panels_do_need_their_settings(sit_down, built):
    assert "Classic" not in sit_down(built_as=Wiring(built)).text()


def test_a_panel_at_the_other_address_is_found(sit_down):
    table = sit_down(wait=0)
    table.parts.oled.address = 0x3D
    table.wait(0.2)
    assert table.lines()[0] == "< Classic >"


def test_with_no_panel_the_lights_keep_the_same_time(sit_down, runtime):
    rounds = []
    for plugged in (True, False):
        table = sit_down(wait=0, settings={"seconds": 30}, **runtime)
        table.parts.oled.plugged = plugged
        table.wait(1)
        table.press("shake")
        table.wait(35)
        changes = light_changes(table)
        rounds.append([change["ms"] - changes[0]["ms"] for change in changes])
    assert len(rounds[0]) > 40
    assert rounds[1] == pytest.approx(rounds[0], abs=25)


def test_a_dip_in_the_panels_power_heals_though_no_transfer_failed(table):
    picture = table.parts.oled.pixels()
    table.parts.oled.plugged = False
    table.parts.oled.plugged = True
    table.wait(2.5)
    assert table.parts.oled.pixels() == picture


@pytest.mark.parametrize("fault", ["cut", "stuck"])
def test_a_spoilt_transfer_heals(table, fault):
    table.tray.runtime.spoil_next_transfer(fault)
    table.press("right")
    table.wait(1)
    assert table.lines()[0] == "< Big >"


def test_moved_pins_are_followed(sit_down):
    table = sit_down(wiring={"pins": {"shake": 2, "green": 7, "oled_sda": 26, "oled_scl": 27}})
    table.start_round()
    assert table.lights() == ["green"]


@pytest.mark.parametrize("text", [b"{", b"[]", b'{"version": 2}', b'{"panel": "\xc3\xa9"}'])
def test_an_unusable_wiring_file_is_named_and_the_usual_pins_serve(sit_down, runtime, text):
    table = sit_down(files={"wiring.json": text}, built_as=Wiring(), **runtime)
    assert table.lines()[0].startswith("Wiring file ignored")
    table.start_round()
    assert table.lights() == ["green"]


def test_a_wiring_file_with_strange_names_cannot_break_the_message(sit_down, runtime):
    files = {"wiring.json": '{"pané\\t": 1}'.encode()}
    table = sit_down(files=files, built_as=Wiring(), **runtime)
    assert "there is no wiring setting called pan" in table.prose()


def test_a_crash_is_shown_and_kept_and_the_game_restarts(sit_down, runtime):
    sit_down.crash_expected = True
    table = sit_down(files={"tray/games/bowl.py": b"1 / 0"}, **runtime)
    table.press("left", "shake")
    assert "fault: ZeroDivisionError" in table.prose()
    assert "bowl.py" in (table.flash / "crash.txt").read_text()
    table.wait(6)
    table.start_round()
    assert table.lights() == ["green"]


def test_a_crash_at_every_start_waits_for_a_press_instead_of_looping(sit_down):
    sit_down.crash_expected = True
    home = (FIRMWARE / "tray" / "home.py").read_bytes() + b"\n1 / 0"
    table = sit_down(files={"tray/home.py": home})
    table.wait(600)
    assert table.tray.runtime.console.count("Traceback") == 2
    assert "SHAKE restart" in table.text()
    table.press("shake")
    assert table.tray.runtime.console.count("Traceback") == 3


def test_a_crash_that_takes_the_fonts_with_it_still_shows_a_light(sit_down):
    sit_down.crash_expected = True
    assert sit_down(files={"art/text.bin": None}).lights() == ["yellow"]


def test_ctrl_c_reaches_the_repl_with_the_piezo_silent(sit_down, runtime):
    table = sit_down(settings={"seconds": 30}, wiring={"matrices": 16}, **runtime)
    table.start_round()
    table.wait(30.3)
    assert table.parts.values["piezo"]
    table.tray.runtime.interrupt()
    table.wait(1)
    assert table.tray.runtime.console.endswith(">>>\n")
    assert (table.parts.values["piezo"], table.lights()) == (0, [])
    assert not any(b"".join(table.parts.chain.tiles()))
