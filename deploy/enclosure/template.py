"""The deck as a full-size drawing, for cutting it from a sheet instead of printing it."""

import math
from collections.abc import Iterator

from .model import Layout

MARGIN = 4
FOOTER = 24  # the page must still fit both A4 and US Letter
SCALE_BAR = 100


def drilling_template(layout: Layout) -> str:
    width, height = layout.box[0] + 2 * MARGIN, layout.box[1] + 2 * MARGIN + FOOTER
    view = f"{-width / 2:g} {-layout.box[1] / 2 - MARGIN:g} {width:g} {height:g}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="{view}">',
        "<style>svg{background:#fff} circle,rect,path{fill:none;stroke:#000;stroke-width:.2}"
        " text{font:3.2px sans-serif;text-anchor:middle}</style>",
        *_deck(layout),
        *_footer(layout),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _deck(layout: Layout) -> Iterator[str]:
    yield _outline(layout.box, layout.corner_radius)
    yield _outline(layout.tower_opening, 0)
    yield _text(0, 0, "Cut out {:g} by {:g} mm".format(*layout.tower_opening))
    for seat, name, x, y in layout.placed_buttons():
        yield _hole(x, y, layout.button_hole)
        yield _text(x, -y - 5, f"Seat {seat}")
        yield _text(x, -y + 7, name)
    for x, y in layout.screws:
        yield _hole(x, y, layout.screw_hole)
    for x, y in layout.sound_holes:
        yield _hole(x, y, layout.sound_hole)


def _footer(layout: Layout) -> Iterator[str]:
    y = layout.box[1] / 2 + 8
    ticks = "".join(f"M{x - SCALE_BAR / 2:g} {y:g}v-2" for x in range(0, SCALE_BAR + 1, 10))
    yield f'<path id="scale" d="M{-SCALE_BAR / 2:g} {y:g}h{SCALE_BAR}{ticks}"/>'
    yield _text(0, y + 5, f"Print at 100%: this bar must measure {SCALE_BAR} mm.")
    sizes = (
        f"{math.floor(layout.button_hole)} mm for buttons, {layout.screw_hole:g} mm for screws"
        f" and {layout.sound_hole:g} mm over the piezo"
    )
    yield _text(0, y + 11, f"Speedbox deck, seen from above. Drill {sizes}.")


def _outline(size: tuple[float, float], radius: float) -> str:
    width, height = size
    return (
        f'<rect x="{-width / 2:g}" y="{-height / 2:g}" width="{width:g}" height="{height:g}"'
        f' rx="{radius:g}"/>'
    )


def _hole(x: float, y: float, diameter: float) -> str:
    """A circle with a centre mark. SVG's Y axis points down, and the model's up."""
    arm = min(3, diameter / 2)
    return (
        f'<circle cx="{x:g}" cy="{-y:g}" r="{diameter / 2:g}"/>'
        f'<path d="M{x - arm:g} {-y:g}h{2 * arm:g}M{x:g} {-y - arm:g}v{2 * arm:g}"/>'
    )


def _text(x: float, y: float, words: str) -> str:
    return f'<text x="{x:g}" y="{y:g}">{words}</text>'
