# mypy: disable-error-code="import-not-found"
"""The pictures for docs/build/handheld.md: a board at each step, with that step's parts ringed."""

from pathlib import Path
from typing import NamedTuple

import pcbnew
from PIL import Image, ImageDraw, ImageOps

from .geometry import body
from .kicad_cli import run

RING = "#ffd21f"
SIZE = 1500
OVERSAMPLING = 2


class Step(NamedTuple):
    picture: str
    parts: str
    side: str = "top"


STEPS = {
    "hub": (
        Step("bare", ""),
        Step("flat", "R1 RN3 RN4 U1 U2 SW1"),
        Step("upright", "C2 C3 C4 RN1 RN2 RN5 RN6"),
        Step("tall", "BZ1 J1 J2 C1 F1"),
        Step("socket", "J3", side="bottom"),
        Step("meter", "TP1 TP2 TP3 TP4"),
    ),
    "pad": (
        Step("bare", ""),
        Step("parts", "SW1 SW2 SW3 SW4 SW5 SW6 SW7 C1 C2 C3 C4 C5 C6 C7 C8 C9 J1"),
        Step("display", "DS1"),
    ),
}


def draw_steps(path: Path, pictures: Path) -> None:
    """Works backwards, taking each step's parts off once it is drawn."""
    board = pcbnew.LoadBoard(str(path))
    staged, raw = path.with_stem("step"), path.with_name("step.png")
    for step in reversed(STEPS[path.stem]):
        pcbnew.SaveBoard(str(staged), board)
        size = ("--width", str(SIZE), "--height", str(SIZE))
        run("pcb render", staged, raw, "--side", step.side, "--background", "transparent", *size)
        picture = _ringed(Image.open(raw), board, step).reduce(OVERSAMPLING)
        small = picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(pictures / f"{path.stem}-{step.picture}.png", optimize=True)
        for name in step.parts.split():
            board.FindFootprintByReference(name).Models().clear()


def _ringed(render: Image.Image, board: pcbnew.BOARD, step: Step) -> Image.Image:
    # No part overhangs, so the opaque pixels span the outline.
    render = render.crop(render.getchannel("A").point(lambda alpha: alpha // 255).getbbox())
    edges = board.GetBoardEdgesBoundingBox()
    scale = render.width / edges.GetWidth()
    margin, gap = 30, 7
    page = Image.alpha_composite(Image.new("RGBA", render.size, "white"), render).convert("RGB")
    page = ImageOps.expand(page, margin, "white")
    for name in step.parts.split():
        box = body(board.FindFootprintByReference(name))
        xs = [margin + (x - edges.GetLeft()) * scale for x in (box.GetLeft(), box.GetRight())]
        ys = [margin + (y - edges.GetTop()) * scale for y in (box.GetTop(), box.GetBottom())]
        if step.side == "bottom":
            xs = [page.width - x for x in reversed(xs)]
        ring = (xs[0] - gap, ys[0] - gap, xs[1] + gap, ys[1] + gap)
        ImageDraw.Draw(page).rounded_rectangle(ring, 12, outline=RING, width=5)
    return page
