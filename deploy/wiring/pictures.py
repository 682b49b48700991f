"""Which pictures there are, and what each must show today."""

import json
from pathlib import Path

from firmware.commands.wiring import wires_of
from firmware.config import load
from hal.wiring import Wiring

from .breadboard import lay_out
from .harness import harness
from .header import header_picture
from .steps import breadboard_picture, lone_display_picture

CONFIGS = Path(__file__).parent
PICTURES = CONFIGS.parents[1] / "docs" / "images"
SOURCE_KEY = "WireViz source"  # each diagram carries its source, so a test can tell a stale one
BUILDS = ("spi", "i2c", "i2c-two-buses", "arcade")
# Each picture of the SPI breadboard, and the parts that it adds.
BREADBOARD_STEPS = {
    "display-1": ("Seat 1 display",),
    "display-2": ("Seat 2 display",),
    "buttons-1": ("Seat 1 buttons",),
    "buttons-2": ("Seat 2 buttons",),
    "extras": ("Piezo", "Power button"),
}


def wiring_of(build: str) -> Wiring:
    name = build if build == "arcade" else f"breadboard-{build}"
    return load(CONFIGS / f"{name}.toml").wiring


def drawings() -> dict[Path, str]:
    """Return each SVG picture's path and text."""
    standard = wires_of(wiring_of("spi"))
    first_display = [wire for wire in standard if wire.part == "Seat 1 display"]
    pictures = {
        "header-spi": header_picture("Breadboard build", standard),
        "header-arcade": header_picture("Arcade build", wires_of(wiring_of("arcade"))),
        "lone-display": lone_display_picture(first_display),
    }
    done: tuple[str, ...] = ()
    for step, parts in BREADBOARD_STEPS.items():
        pictures[f"breadboard/{step}"] = breadboard_picture(lay_out(standard), done, parts)
        done += parts
    for build in ("i2c", "i2c-two-buses"):
        layout = lay_out(wires_of(wiring_of(build)))
        parts = tuple(part for part in done if not part.endswith("buttons"))
        pictures[f"breadboard/{build}"] = breadboard_picture(layout, (), parts)
    return {PICTURES / f"{name}.svg": svg for name, svg in pictures.items()}


def diagram_sources() -> dict[Path, str]:
    """Return the WireViz source of each diagram of the arcade build."""
    return {
        PICTURES / "wiring-buttons.png": _source(wiring_of("spi"), buttons=True),
        PICTURES / "wiring-arcade.png": _source(wiring_of("arcade"), buttons=False),
    }


def _source(wiring: Wiring, *, buttons: bool) -> str:
    wires = [wire for wire in wires_of(wiring) if wire.part.endswith("buttons") == buttons]
    return json.dumps(harness(wires, wiring), indent=1)
