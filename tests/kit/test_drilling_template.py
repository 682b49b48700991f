"""The committed template prints at full size, and lays each seat out as its screen is."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

SVG = ElementTree.parse(Path(__file__).parents[2] / "deploy/enclosure/drilling-template.svg")
SMALLEST_PAPER = (210, 279)  # the width of A4 and the height of US Letter


def test_one_unit_is_one_millimetre_and_the_page_fits_the_paper():
    page = SVG.getroot()
    width, height = page.get("viewBox").split()[2:]
    assert (page.get("width"), page.get("height")) == (f"{width}mm", f"{height}mm")
    assert float(width) <= SMALLEST_PAPER[0] - 12
    assert float(height) <= SMALLEST_PAPER[1] - 12


def test_the_scale_bar_is_as_long_as_it_says():
    length = SVG.find("{*}path[@id='scale']").get("d").partition("h")[2].partition("M")[0]
    assert any(f"must measure {length} mm" in text.text for text in SVG.findall("{*}text"))


def test_there_are_fourteen_button_holes():
    assert sum(24 <= 2 * float(hole.get("r")) < 25 for hole in SVG.findall("{*}circle")) == 14


@pytest.mark.parametrize("facing", [1, -1], ids=["seat 1", "seat 2"])
@pytest.mark.parametrize("names", [["1", "2", "3", "4", "5"], ["LEFT", "RIGHT"]])
def test_buttons_run_from_the_players_left(facing, names):
    own_side = [text for text in SVG.findall("{*}text") if facing * float(text.get("y")) > 0]
    own_side.sort(key=lambda text: facing * float(text.get("x")))
    assert [text.text for text in own_side if text.text in names] == names
