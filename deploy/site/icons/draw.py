"""Draws the home screen's icons from icon.svg, in Chromium. They are committed."""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
# A launcher may cut the icon to a circle of four fifths of its width.
_PAGE = """<body style="margin: 0; padding: 13vw; background: radial-gradient(#1a7a50, #0b3a2a)">
<style>svg { display: block }</style>"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content(_PAGE + (HERE / "icon.svg").read_text())
        for size in (180, 192, 512):
            page.set_viewport_size({"width": size, "height": size})
            # With a palette an icon is a fraction of the size, and each is part of the first visit.
            picture = Image.open(BytesIO(page.screenshot())).convert("RGB").quantize()
            picture.save(HERE / f"icon-{size}.png", optimize=True)
