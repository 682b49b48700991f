"""One thing, said large, with its emblem and its sparks."""

from math import cos, sin, tau

from firmware.app.screens import PosterScreen, Standing
from firmware.panel import cards
from firmware.panel.boxes import FLUSH_LEFT, FLUSH_RIGHT, Box, line, write
from firmware.panel.fonts import bold, large, small, text
from firmware.panel.legend import legend
from firmware.panel.parts import STARS_WIDTH, three_stars
from firmware.panel.sprite import block, icon, moved
from game.play.verdicts import NEVER
from hal.frame import HEIGHT, WIDTH, Frame

BURST_FRAMES = 12
BURST_STEP = 0.08
_RAYS = 18
# The tops of the words above, the headline, the line and the note.
_PLAIN, _HEADED = (0, 15, 35, 45), (5, 20, 40, 42)
_ROWS = {
    "crown": (17, 28, 0, 46),
    "pause": (0, 1, 17, 47),
    "cards": (0, 5, 0, 0),
    "loss": (2, 14, 33, 46),
}


def draw_poster(screen: PosterScreen) -> Frame:
    frame = _words(screen) if screen.stars is None else _with_stars(screen, screen.stars)
    if screen.burst is not None and (age := int(screen.burst / BURST_STEP)) < BURST_FRAMES:
        frame = _with_burst(frame, age)
    return frame | legend(screen.actions)


def _with_stars(screen: PosterScreen, stars: int) -> Frame:
    frame = line(screen.above, bold, 1) | three_stars(stars, (WIDTH - STARS_WIDTH) // 2, 10)
    frame |= line(screen.headline, large, 23)
    return frame | line(screen.line, small, 41) | line(screen.note, small, 48)


def _words(screen: PosterScreen) -> Frame:
    above, top, middle, note = _ROWS.get(screen.emblem, _HEADED if screen.above else _PLAIN)
    inset = 13 if screen.emblem == "best" else 0
    room = Box(inset, top, WIDTH - 2 * inset, large.height)
    if screen.emblem == "pause":
        room = Box(29, top, WIDTH - 29, large.height, 74)
    frame = write(screen.headline, large, room) | line(screen.above, bold, above)
    frame |= line(screen.line, text, middle) | line(screen.note, small, note)
    frame |= _emblem(screen.emblem)
    if screen.standing:
        frame |= _standing(screen.standing)
    return frame


def next_change(screen: PosterScreen) -> float:
    is_bursting = screen.burst is not None and screen.burst < BURST_FRAMES * BURST_STEP
    return BURST_STEP - (screen.burst or 0) % BURST_STEP if is_bursting else NEVER


def _standing(standing: Standing) -> Frame:
    """Draw the score between the two names, and under it the rule."""
    if standing.wins is None:
        return line(standing.rule, small, 34)
    score = bold("{}-{}".format(*standing.wins))
    room = (WIDTH - score.width) // 2 - 5
    mine, theirs = standing.names
    return (
        write(mine, small, Box(0, 29, room, small.height, FLUSH_RIGHT))
        | score.centred(28)
        | write(theirs, small, Box(WIDTH - room, 29, room, small.height, FLUSH_LEFT))
        | line(standing.rule, small, 39)
    )


def _emblem(name: str) -> Frame:
    match name:
        case "best":
            return icon("star").at(0, 22) | icon("star").ending_at(WIDTH, 22)
        case "crown":
            return icon("crown").centred(0)
        case "pause":
            return block(13, 1, 5, 14) | block(21, 1, 5, 14)
        case "cards":
            return cards.BACK.at(26, 24) | cards.BACK.at(52, 24) | cards.BACK.at(78, 24)
    return 0


def _with_burst(frame: Frame, age: int) -> Frame:
    """Draw sparks that fly out from behind the words. Too few pixels change to count as a flash."""
    sparks = 0
    for ray in range(_RAYS):
        angle = tau * (ray + 0.5) / _RAYS
        for behind, size in ((0, 3), (0.7, 2), (1.3, 1), (3.5, 2), (4.2, 1)):
            reach = 12 + (age - behind) * (4 + ray % 3)
            x, y = round(63 + 1.7 * reach * cos(angle)), round(28 + 0.9 * reach * sin(angle))
            if reach > 12 and 0 <= x <= WIDTH - size and 0 <= y <= HEIGHT - size:
                sparks |= block(x, y, size, size)
    halo = frame
    for right, down in ((2, 0), (2, 0), (0, 1), (0, 2)):
        halo |= moved(halo, right, down) | moved(halo, -right, -down)
    return frame | sparks & ~halo
