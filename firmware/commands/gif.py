"""A record as an animated picture of both panels."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from firmware.app.context import YOU_AND_OPPONENT
from firmware.app.screens import Seating, TableScreen
from firmware.modes.replay.watch import shots
from firmware.panel.fonts import small
from firmware.panel.render import draw, redraw_after
from firmware.storage.outputs import FileKind
from game.records.record import Record
from hal.frame import HEIGHT, WIDTH, Frame, to_image

SCALE = 3
MARGIN = 6
LABEL = 8
CASE, GLASS, LIT, PRINT, UNCHANGED = range(5)
PALETTE = (34, 38, 46, 4, 6, 10, 205, 236, 255, 140, 148, 162, 0, 0, 0)
TICK = 20  # milliseconds: browsers stretch any shorter frame
MOST_FRAMES = 6000  # bounds the time taken, and the file's size

SEATING = Seating(YOU_AND_OPPONENT)

Timed = tuple[tuple[Frame, Frame], int]  # with its milliseconds


def _is_gif(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(6) in (b"GIF87a", b"GIF89a")


GIF = FileKind("a GIF", _is_gif)


def animation(record: Record) -> Iterator[bytes]:
    """Make a GIF of a record, in parts. Raises ValueError at once if it is too long."""
    timed = list(islice(_timed_frames(record), MOST_FRAMES + 1))
    if len(timed) > MOST_FRAMES:
        raise ValueError(f"the hand makes more than the {MOST_FRAMES} frames that a GIF may have")
    return _encoded(timed)


def both_panels(frames: tuple[Frame, Frame]) -> Image.Image:
    return _enlarged(_picture(frames))


def _encoded(timed: Iterable[Timed]) -> Iterator[bytes]:
    """Encode a GIF one frame at a time. `Image.save` would hold them all, at 200 kB each."""
    shown = None
    for frames, duration in timed:
        picture = _picture(frames)
        if shown is None:
            yield from GifImagePlugin.getheader(_enlarged(picture), info={"loop": 0})[0]
            patch, (x, y) = picture, (0, 0)
        else:
            patch, (x, y) = _difference(shown, picture)
        yield from GifImagePlugin.getdata(
            _enlarged(patch), (x * SCALE, y * SCALE), duration=duration, transparency=UNCHANGED
        )
        shown = picture
    yield b";"  # the trailer


def _difference(shown: Image.Image, picture: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """Return what to draw over `shown`, and where."""
    changes = ImageChops.subtract_modulo(picture, shown)
    box = changes.getbbox() or (0, 0, 1, 1)
    patch = picture.crop(box)
    patch.paste(UNCHANGED, mask=changes.crop(box).point([255] + [0] * 255, "1"))
    return patch, box[:2]


def _picture(frames: tuple[Frame, Frame]) -> Image.Image:
    pitch = WIDTH + 2 * MARGIN
    image = Image.new("P", (2 * pitch, HEIGHT + 2 * MARGIN + LABEL), CASE)
    image.putpalette(PALETTE)
    for seat, frame in enumerate(frames):
        x, y = seat * pitch + MARGIN, MARGIN + LABEL
        image.paste(PRINT, (x, 4), to_image(small(f"Seat {seat + 1}").centred(0)))
        image.paste(GLASS, (x - 2, y - 2, x + WIDTH + 2, y + HEIGHT + 2))
        image.paste(LIT, (x, y), to_image(frame))
    return image


def _enlarged(image: Image.Image) -> Image.Image:
    return image.resize((image.width * SCALE, image.height * SCALE), Image.Resampling.NEAREST)


def _timed_frames(record: Record) -> Iterator[Timed]:
    owed = 0.0
    for views, seconds in shots(record.opening(), record.entries):
        now = 0.0
        while now < seconds:
            first, second = (TableScreen(view._replace(now=now), SEATING) for view in views)
            shown_for = min(redraw_after(first), seconds - now)
            now, owed = now + shown_for, owed + shown_for * 1000
            if duration := int(owed // TICK * TICK):
                owed -= duration
                yield (draw(first), draw(second)), duration
