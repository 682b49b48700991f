"""`make page-gallery`: the journeys' screens as the page draws them, on contact sheets.

The manual gets a few. With a folder, every screen goes there instead, at every size.
"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image, ImageDraw

from firmware.app.screens import CheckScreen, HomeScreen, LogoScreen, PatternScreen
from firmware.languages import LANGUAGES
from rig.web.browser import DEVICES, chromium
from rig.web.stage import STATUS, Stage
from rig.web.tables import tables
from tools.gallery.journeys import JOURNEYS
from tools.gallery.page_journey import pages
from tools.gallery.tour import Tour

IMAGES = Path(__file__).parents[2] / "docs" / "images"
_FEW = "home", "ready", "table", "result", "menu", "sprint-figures"
MANUAL = {
    "phone": (
        *("home", "games", "ready", "table", "result", "match"),
        *("menu", "rules", "scores", "called", "sprint", "sprint-figures"),
    ),
    "small phone": _FEW,
    "phone on its side": _FEW,
}
ONLY_ON_A_BOX = LogoScreen, PatternScreen, CheckScreen
WIDEST_SHEET, TALLEST_SHEET, GAP = 2500, 1500, 16


def every_screen(tour):
    """Name seat 1's screens, and seat 2's where they are of another kind. A page's come first."""
    screens = {}
    for journey in (pages, *JOURNEYS):
        for picture in tour.walk(journey).pictures:
            first, second = picture.screens
            screens.setdefault(picture.name, first)
            if type(second) is not type(first):
                screens.setdefault(f"{picture.name}-2", second)
    screens = {name: each for name, each in screens.items() if is_for_a_page(each)}
    return screens | {f"table-{name}": table for name, table in tables().items()}


def is_for_a_page(screen):
    """A box's home offers other actions, so only a page's own is drawn."""
    if isinstance(screen, HomeScreen):
        return any(action.name == "name" for action in screen.actions)
    return not isinstance(screen, ONLY_ON_A_BOX)


def photograph(browser, device, screens, language):
    stage = Stage(browser, device, device_scale_factor=1, reduced_motion="reduce")
    stage.speak(language)
    stage.tell(STATUS)
    for name, screen in screens.items():
        stage.show(screen)
        yield name, Image.open(io.BytesIO(stage.page.screenshot()))
    stage.context.close()
    if stage.errors:
        raise click.ClickException("\n".join(stage.errors))


def contact_sheets(photographs):
    width, height = (side + GAP for side in photographs[0][1].size)
    columns, rows = min(6, WIDEST_SHEET // width), max(2, TALLEST_SHEET // height)
    for start in range(0, len(photographs), columns * rows):
        some = photographs[start : start + columns * rows]
        size = columns * width + GAP, -(-len(some) // columns) * height + GAP
        sheet = Image.new("RGB", size, "white")
        for place, (name, image) in enumerate(some):
            x, y = GAP + place % columns * width, GAP + place // columns * height
            sheet.paste(image, (x, y))
            ImageDraw.Draw(sheet).text((x, y - 13), name, "black")
        yield sheet


@click.command(help=__doc__)
@click.argument("folder", type=Path, required=False)
@click.option("--device", "devices", type=click.Choice(DEVICES), multiple=True)
@click.option("--screen", "names", multiple=True, help="Only this one, by its name on a sheet.")
@click.option("--language", type=click.Choice(LANGUAGES), default="en")
def main(folder, devices, names, language):
    with TemporaryDirectory() as state:
        screens = every_screen(Tour(Path(state)))
    wanted = dict.fromkeys(devices or DEVICES, names or screens) if folder else MANUAL
    (folder or IMAGES).mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for device, chosen in wanted.items():
            shots = photograph(browser, device, {name: screens[name] for name in chosen}, language)
            stem = f"page-{device.replace(' ', '-')}"
            for number, sheet in enumerate(contact_sheets(list(shots)), 1):
                if folder:
                    sheet.save(folder / f"{stem}-{number}.png")
                else:
                    sheet.save(IMAGES / f"{stem}.webp", quality=85)


if __name__ == "__main__":
    main()
