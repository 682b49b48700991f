"""The budget in docs/performance.md adds up, and no build asks too much of a supply."""

import re

import pytest

from deploy.boards.netlist import read_board
from deploy.wiring.pictures import CONFIGS
from firmware.commands.wiring import SUPPLY, wires_of
from firmware.config import load

PAGE = (CONFIGS.parents[1] / "docs/performance.md").read_text(encoding="utf-8")
PIS_RAIL, REGULATOR = 500, 1000  # mA
PANELS = {"ssd1306": 'Two 0.96" displays', "ssd1309": 'Two 2.42" displays'}


def figures(heading):
    """The numbers in the table row that starts with these words."""
    row = re.search(rf"^\| {re.escape(heading)} \|(.*)", PAGE, re.MULTILINE)[1]
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", row)]


@pytest.mark.parametrize("config", sorted(CONFIGS.glob("*.toml")), ids=lambda path: path.stem)
def test_no_build_exceeds_a_rail_with_every_pixel_lit(config):
    wiring = load(config).wiring
    supplies = [wire for wire in wires_of(wiring) if wire.signal == SUPPLY]
    from_the_pi, regulated = figures("Piezo and buttons")[1], 0
    for wire, seat in zip(supplies, wiring.seats, strict=True):
        most = figures(PANELS[seat.display.driver])[1] / 2
        from_the_pi += most if wire.header else 0
        regulated += 0 if wire.header else most
    assert from_the_pi <= PIS_RAIL
    assert regulated <= REGULATOR


@pytest.mark.parametrize("pi", ["Zero 2 W", "3 B+", "4"])
def test_the_hours_include_the_pi(pi):
    own, in_play, most, hours_in_play, least_hours = figures(f"Pi {pi}")
    for column, (total, hours) in enumerate([(in_play, hours_in_play), (most, least_hours)]):
        loads = figures(PANELS["ssd1309"])[column] + figures("Piezo and buttons")[column]
        assert total == own + loads
        assert hours == int(10_000 * 3.7 * 0.8 / (5.1 * total))


@pytest.mark.parametrize(("build", "stated"), [("arcade", "2.4 ms"), ("handheld", "4.7 ms")])
def test_two_frames_take_nine_clocks_a_byte(build, stated):
    asked = load(CONFIGS / f"{build}.toml").wiring.seats[0].display.speed_hz
    hertz = 250e6 / (2 * -(-250e6 // (2 * asked)))  # the divider is even, and rounds the rate down
    assert f"{2 * 1024 * 9 / hertz * 1000:.1f} ms" == stated
    assert stated in PAGE


def microfarads_on(board, net):
    values = [board.values[pin.part] for pin in board.pins if pin.net == net and pin.part[0] == "C"]
    return sum(float(value[:-1]) * {"u": 1, "n": 0.001}[value[-1]] for value in values)


def test_the_hubs_regulator_has_enough_capacitance_and_room_for_the_displays_own():
    hub, pad = read_board("hub"), read_board("pad")
    [supply] = {pin.net for pin in pad.pins if pin.net.startswith("+")}
    on_the_hub = microfarads_on(hub, "+3V3_OLED")
    assert on_the_hub >= 2  # twice the MCP1826S's least, since a ceramic loses some under load
    assert on_the_hub + 2 * microfarads_on(pad, supply) <= 22 - 15
