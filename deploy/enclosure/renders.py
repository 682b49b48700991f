"""The pictures for docs/build/arcade.md and docs/build/handheld.md."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from .model import openscad

OVERSAMPLING = 2  # OpenSCAD draws no smooth edges of its own


class View(NamedTuple):
    show: str
    camera: str  # the point looked at, three rotations and the distance
    pi: str = "zero"
    projection: str = "perspective"


ARCADE_VIEWS = {
    "enclosure": View("assembled", "0,0,45,60,0,32,760"),
    "enclosure-seat": View("assembled", "0,-10,55,52,0,0,680"),
    "enclosure-exploded": View("exploded", "0,0,165,64,0,-38,1250", pi="full"),
    "enclosure-inside": View("inside", "0,0,20,28,0,-70,780", pi="full"),
    "enclosure-sight": View("cutaway", "-10,90,0,0,0,0,760", projection="ortho"),
}
HANDHELD_VIEWS = {
    "kit": View("assembled", "0,-50,0,32,0,0,900"),
    "pad-exploded": View("pad-exploded", "0,-55,12,58,0,24,720"),
    "hub-exploded": View("hub-exploded", "0,15,2,64,0,-32,700"),
}


def render_all(source: Path, views: dict[str, View], solids: Path, pictures: Path) -> None:
    for name, view in views.items():
        raw = solids / f"{name}.png"
        options = (
            f"--camera={view.camera}",
            f"--projection={view.projection}",
            f"--imgsize={1100 * OVERSAMPLING},{1000 * OVERSAMPLING}",
            "--colorscheme=Tomorrow",
        )
        openscad(source, raw, options, show=view.show, pi=view.pi, solids=str(solids.resolve()))
        _finished(Image.open(raw).convert("RGB")).save(pictures / f"{name}.png", optimize=True)


def _finished(image: Image.Image) -> Image.Image:
    """Trimmed, smoothed, and reduced to a palette to keep the file small."""
    paper = image.getpixel((0, 0))
    assert isinstance(paper, tuple)
    drawn = ImageChops.difference(image, Image.new("RGB", image.size, paper)).getbbox()
    framed = ImageOps.expand(image.crop(drawn), 40, paper)
    return framed.reduce(OVERSAMPLING).quantize(255, dither=Image.Dither.NONE)
