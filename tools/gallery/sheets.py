"""Contact sheets: in one picture, screens that between them show every message that is drawn."""

from gettext import NullTranslations
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from firmware.languages import PANEL_LANGUAGES, catalogue
from hal.frame import HEIGHT, WIDTH, to_image
from tools.gallery.messages import panel_messages
from tools.gallery.proof import Proofs, drawing
from tools.gallery.tour import Tour

COLUMNS, MARGIN, SCALE = 7, 3, 2
CASE, CUT_SHORT = (60, 66, 80), (220, 40, 40)


def write_sheets(folder: Path) -> None:
    with TemporaryDirectory() as state:
        proofs = Proofs(Tour(Path(state)).panel_screens, panel_messages())
    for line in proofs.untried():
        print(line)
    screens = list(dict.fromkeys(showing[0] for showing in proofs.showing.values()))
    folder.mkdir(parents=True, exist_ok=True)
    for code in PANEL_LANGUAGES:
        contact_sheet(screens, catalogue(code)).save(folder / f"{code}.png")


def contact_sheet(screens: list, language: NullTranslations) -> Image.Image:
    """A screen on which a text is cut short has a red border."""
    width, height = WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(screens) // COLUMNS) * height), CASE)
    for place, screen in enumerate(screens):
        drawn = drawing(screen, language)
        x, y = place % COLUMNS * width, place // COLUMNS * height
        if not all(each.fits for each in drawn.texts):
            sheet.paste(CUT_SHORT, (x, y, x + width, y + height))
        sheet.paste(to_image(drawn.frame), (x + MARGIN, y + MARGIN))
    return sheet.resize((sheet.width * SCALE, sheet.height * SCALE), Image.Resampling.NEAREST)
