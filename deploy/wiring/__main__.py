"""Redraws the pictures. The argument is the wireviz program."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from .pictures import SOURCE_KEY, diagram_sources, drawings


def draw_diagram(wireviz: str, source: str, picture: Path) -> None:
    stamp = PngInfo()
    stamp.add_text(SOURCE_KEY, source, zip=True)
    with tempfile.TemporaryDirectory() as folder:
        document = Path(folder, "harness.yml")  # JSON is valid YAML
        document.write_text(source, encoding="utf-8")
        subprocess.run([wireviz, "--format", "p", document], check=True, stdout=subprocess.DEVNULL)
        with Image.open(document.with_suffix(".png")) as image:
            small = image.convert("RGB").quantize(255, dither=Image.Dither.NONE)
    small.save(picture, pnginfo=stamp, optimize=True)


def main(wireviz: str) -> None:
    for picture, svg in drawings().items():
        picture.write_text(svg, encoding="utf-8")
        print(picture.name)
    for picture, source in diagram_sources().items():
        draw_diagram(wireviz, source, picture)
        print(picture.name)


if __name__ == "__main__":
    main(sys.argv[1])
