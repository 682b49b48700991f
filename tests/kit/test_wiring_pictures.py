"""The committed wiring pictures show the pin map that the firmware uses."""

import pytest
from PIL import Image

from deploy.wiring import pictures
from deploy.wiring.harness import PI, harness
from firmware.commands.wiring import GROUND, REGULATOR, SUPPLY, wires_of
from firmware.config.pins import HEADER, pin_uses
from hal.wiring import Wiring

REDRAW = "The pin map has changed: run `make wiring`."
every_build = pytest.mark.parametrize("build", pictures.BUILDS)


def test_the_drawings_are_current():
    for path, svg in pictures.drawings().items():
        assert path.read_text(encoding="utf-8") == svg, REDRAW


def test_the_diagrams_were_drawn_from_the_current_pins():
    for path, source in pictures.diagram_sources().items():
        with Image.open(path) as image:
            assert image.text[pictures.SOURCE_KEY] == source, REDRAW


def test_moving_one_button_makes_the_pictures_stale(monkeypatch):
    drawings, diagrams = pictures.drawings(), pictures.diagram_sources()
    first, second = Wiring().seats
    moved = Wiring(seats=(first._replace(left=14), second))
    monkeypatch.setattr(pictures, "wiring_of", lambda build: moved)

    header, diagram = (pictures.PICTURES / n for n in ("header-spi.svg", "wiring-buttons.png"))
    assert pictures.drawings()[header] != drawings[header]
    assert pictures.diagram_sources()[diagram] != diagrams[diagram]
    step = pictures.PICTURES / "breadboard/buttons-1.svg"
    assert pictures.drawings()[step] != drawings[step]


def test_the_spi_pictures_hold_for_the_defaults():
    assert pictures.wiring_of("spi") == Wiring()


def test_the_arcade_diagram_feeds_both_displays_from_the_regulator():
    wiring = pictures.wiring_of("arcade")
    runs = harness(wires_of(wiring), wiring)["connections"]
    fed = [run[-1] for run in runs if run[0] == {REGULATOR: ["VOUT"]}]
    assert fed == [{f"Seat {seat} display supply": ["VCC / VDD"]} for seat in (1, 2)]


@every_build
def test_the_button_diagram_holds_for_every_build(build):
    def buttons(wiring):
        return [wire for wire in wires_of(wiring) if wire.part.endswith("buttons")]

    assert buttons(pictures.wiring_of(build)) == buttons(Wiring())


@every_build
def test_power_and_ground_come_from_separate_pins_of_the_right_kind(build):
    wires = wires_of(pictures.wiring_of(build))
    supplies = {wire.header for wire in wires if wire.signal == SUPPLY} - {None}
    grounds = {wire.header for wire in wires if wire.signal == GROUND}
    assert [HEADER[pin] for pin in supplies] == ([] if build == "arcade" else ["3V3", "3V3"])
    assert [HEADER[pin] for pin in grounds] == ["GND"] * len({wire.part for wire in wires})


@every_build
def test_a_diagram_joins_each_signal_to_its_part(build):
    wiring = pictures.wiring_of(build)
    joined = set()
    for run in harness(wires_of(wiring), wiring)["connections"]:
        ends = run[0] | run[-1]
        if PI not in ends:
            continue
        pins = ends.pop(PI)
        [(part, terminals)] = ends.items()
        joined |= {(pin, part, name) for pin, name in zip(pins, terminals, strict=True)}

    printed_as = {"SCLK": "SCK", "MOSI": "DIN", "RESET": "RES", "signal": "Plus", "switch": "other"}
    for use in pin_uses(wiring):
        [name] = [name for pin, part, name in joined if (pin, part) == (use.header, use.part)]
        assert printed_as.get(use.signal, use.signal).lower() in name.lower()
