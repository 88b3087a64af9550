from boggle_tray.wiring import USB_MA, Wiring


def start(sit_down, **options):
    table = sit_down(wait=0, **options)
    table.tray.hold("ok", 1500)
    return table


def test_the_self_test_goes_through_every_part_by_itself(sit_down, runtime):
    table = start(sit_down, settings={"sound": "off"}, **runtime)
    for colour in ("green", "yellow", "red"):
        table.wait_for(colour.upper())
        assert table.lights() == [colour]
    table.wait_for("Buttons", seconds=20)
    notes = [c["value"] for c in table.parts.trace if c["part"] == "piezo" and c["value"]]
    assert (len(notes), notes) == (8, sorted(notes))
    frames = [frame for _, frame in table.parts.oled.frames]
    assert all(pattern * 512 in frames for pattern in (b"\xff\xff", b"\x55\xaa", b"\xaa\x55"))
    table.press("left", "ok", "right", "shake")
    assert "All four buttons work" in table.text()
    table.press("ok")
    assert table.lines()[0] == "< Classic >"


def test_a_dead_button_is_named(sit_down):
    table = start(sit_down)
    table.wait_for("Buttons", seconds=30, step=1)
    table.press("left", "ok")
    table.abandon()
    assert "No press came from: RIGHT." in table.prose()


def numbers_shown(sit_down, **options):
    table = start(sit_down, **options)
    table.wait_for("like", seconds=30, step=1)
    return table, table.parts.chain.tiles()


def test_the_matrices_are_numbered_in_reading_order_and_all_on_stays_in_budget(sit_down):
    layout = {"matrices": 16, "chain_order": "snake", "module_turn": 90}
    table, tiles = numbers_shown(sit_down, wiring=layout, settings={"brightness": 3})
    one = ["...#....", "..##....", "...#....", "...#....", "..###...", *["." * 8] * 2, "#" * 8]
    assert ["".join(".#"[column >> y & 1] for column in tiles[0]) for y in range(8)] == one
    assert len(set(tiles)) == 16
    table.press("ok")
    table.wait(2)
    assert set(table.parts.chain.tiles()) == {b"\xff" * 8}
    assert 480 < table.parts.chain.peak_ma <= USB_MA

    misbuilt = Wiring(layout | {"chain_start": "bottom-right"})
    _, seen = numbers_shown(sit_down, built_as=misbuilt)
    assert seen[12:] == tiles[:4]
