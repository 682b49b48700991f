"""Someone who follows the breadboard's pictures joins each part to its pins, and nothing else."""

import re

import pytest

from deploy.wiring import pictures
from deploy.wiring.breadboard import RAIL, lay_out
from firmware.commands.wiring import GROUND, wires_of

every_build = pytest.mark.parametrize("build", ["spi", "i2c", "i2c-two-buses"])


def metal_under(end):
    """A header pin, a rail or a strip of five holes."""
    if isinstance(end, int):
        return end
    if end.row == RAIL:
        return end.seat, RAIL
    return end.seat, end.column, end.row in "abcde"


def pins_reached(hole, layout):
    links = [(jumper.start, jumper.end) for jumper in layout.jumpers]
    links.append(tuple(layout.legs["Resistor"].values()))
    joined = {metal_under(hole)}
    for _ in links:
        for link in links:
            ends = {metal_under(end) for end in link}
            if ends & joined:
                joined |= ends
    return {each for each in joined if isinstance(each, int)}


@every_build
def test_each_leg_reaches_its_own_pin_and_no_other(build):
    wires = wires_of(pictures.wiring_of(build))
    layout = lay_out(wires)
    for wire in wires:
        legs = layout.legs[wire.part]
        if wire.signal == GROUND:
            holes = [hole for name, hole in legs.items() if name.endswith(GROUND)]
        else:
            holes = [legs[wire.signal]]
        assert holes
        for hole in holes:
            assert pins_reached(hole, layout) == {wire.header}, wire


@every_build
def test_no_hole_or_header_pin_takes_two_things(build):
    layout = lay_out(wires_of(pictures.wiring_of(build)))
    taken = [hole for legs in layout.legs.values() for hole in legs.values()]
    taken += [end for jumper in layout.jumpers for end in (jumper.start, jumper.end)]
    assert len(taken) == len(set(taken))


def test_the_steps_add_every_part_once():
    added = [part for parts in pictures.BREADBOARD_STEPS.values() for part in parts]
    assert sorted(added) == sorted({wire.part for wire in wires_of(pictures.wiring_of("spi"))})


@pytest.mark.parametrize(("step", "parts"), pictures.BREADBOARD_STEPS.items())
def test_a_pictures_description_names_the_pins_that_it_shows(step, parts):
    page = (pictures.PICTURES.parent / "build/breadboard.md").read_text(encoding="utf-8")
    description = re.search(rf"!\[(.*)\]\(.*/{step}\.svg\)", page)[1]
    numbers = re.findall(r"\d+", re.sub(r"[Ss]eat \d|cards 1 to 5", "", description))
    layout = lay_out(wires_of(pictures.wiring_of("spi")))
    ends = [each.end for each in layout.jumpers if each.part in parts and each.start.row != RAIL]
    assert set(map(int, numbers)) == {end for end in ends if isinstance(end, int)}
