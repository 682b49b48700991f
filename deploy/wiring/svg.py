"""The few SVG shapes that the wiring pictures are made of."""

from typing import NamedTuple

INK = "#16181d"
WHITE = "#fff"


class Point(NamedTuple):
    """A place in a picture, in pixels from its top left corner."""

    x: float
    y: float

    def moved(self, right: float = 0, down: float = 0) -> "Point":
        return Point(self.x + right, self.y + down)


def document(width: int, height: int, shapes: list[str], top: int = 0) -> str:
    """Return a whole picture on white. It leaves out whatever is above `top`."""
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 {top} {width} {height}" font-family="sans-serif" font-size="14">'
    )
    paper = f'<rect y="{top}" width="{width}" height="{height}" fill="{WHITE}"/>'
    return "\n".join([opening, paper, *shapes, "</svg>"]) + "\n"


def text(at: Point, words: str, colour: str = INK, anchor: str = "middle", style: str = "") -> str:
    place = f'x="{at.x:g}" y="{at.y:g}" dy=".35em" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}" {style}>{words}</text>'


def box(middle: Point, width: float, height: float, colour: str, rounding: float = 4) -> str:
    corner = f'x="{middle.x - width / 2:g}" y="{middle.y - height / 2:g}"'
    return f'<rect {corner} width="{width:g}" height="{height:g}" rx="{rounding}" fill="{colour}"/>'


def disc(middle: Point, radius: float, colour: str) -> str:
    return f'<circle cx="{middle.x:g}" cy="{middle.y:g}" r="{radius:g}" fill="{colour}"/>'


def line(points: list[Point], colour: str, width: float, style: str = "") -> str:
    """Return a straight line between two points, or a Bézier curve if there are four."""
    start, *rest = (f"{point.x:g},{point.y:g}" for point in points)
    path = f"M{start} {'L' if len(rest) == 1 else 'C'}{' '.join(rest)}"
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {style}/>'
