"""Paints the parts of the box at one scale: the case, the buttons and the glass."""

from math import ceil

from pygame import SRCALPHA, Color, Rect, Surface, draw, font, image, transform

from hal.board import Captions
from hal.emulator.controller import PanelImage
from hal.emulator.window.layout import BUTTON_RADIUS, FOOTER_HEIGHT, TALL, Layout
from hal.events import Button
from hal.frame import HEIGHT, WIDTH, to_image

CASE = Color("#232834")
_CASE_EDGE = Color("#3a4254")
_DECK = Color("#1a1e28")
_BLACK = Color("#030406")
_WHITE = Color("#f4f6fa")
_PRINT = Color("#98a2b8")
_OLED = Color("#e6f6ff")
_ARROW = Color("#aab3c5")
_SEATS = (Color("#ff6b57"), Color("#35c2e8"))

_BUTTON_SIDE = 28  # with room for the glow


class _Sheet:
    """Drawn on in box units, oversize, and shrunk at the end to smooth the edges."""

    def __init__(self, width: int, height: int, scale: float, ground: Color) -> None:
        self._size = round(width * scale), round(height * scale)
        self._unit = scale * 2
        self._surface = Surface((self._size[0] * 2, self._size[1] * 2), SRCALPHA)
        self._surface.fill(ground)

    def slab(self, colour: Color, rect: tuple[float, ...], radius: float, grow: float = 0) -> None:
        unit = self._unit
        area = Rect([round(side * unit) for side in rect]).inflate(2 * grow * unit, 2 * grow * unit)
        draw.rect(self._surface, colour, area, border_radius=round(radius * unit))

    def disc(self, colour: Color, x: float, y: float, radius: float) -> None:
        draw.circle(self._surface, colour, (x * self._unit, y * self._unit), radius * self._unit)

    def polygon(self, colour: Color, points: list[tuple[float, float]]) -> None:
        draw.polygon(self._surface, colour, [(x * self._unit, y * self._unit) for x, y in points])

    def text(self, words: str, colour: Color, x: float, y: float, size: float, room: float) -> None:
        """Draw a line of text.

        Centred, and smaller if it is wider than `room`. pygame's font has Latin and Cyrillic.
        """
        height = size * self._unit
        height *= min(1, room * self._unit / max(1, font.Font(None, round(height)).size(words)[0]))
        line = font.Font(None, max(2, int(height))).render(words, True, colour)
        self._surface.blit(line, line.get_rect(center=(x * self._unit, y * self._unit)))

    def finish(self) -> Surface:
        return transform.smoothscale(self._surface, self._size)


def paint_case(
    layout: Layout, scale: float, words: Captions, typist: int | None, has_gamepad: tuple[bool, ...]
) -> Surface:
    sheet = _Sheet(layout.width, layout.height, scale, CASE)
    for seat in layout.seats:
        _paint_deck(sheet, layout, seat, seat == typist)
        _label_deck(sheet, layout, seat, words, has_gamepad[seat])
    left, top, width, height = layout.pause_button
    sheet.slab(_BLACK, layout.pause_button, height / 2 + 0.7, grow=0.7)
    sheet.slab(_CASE_EDGE, layout.pause_button, height / 2)
    sheet.text(words.pause, _WHITE, left + width / 2, top + height / 2 + 0.3, 6.5, width - 5)
    middle = layout.width / 2 if layout.width > 2 * WIDTH else left / 2
    ink = _PRINT if typist is None else _WHITE
    for line, hint in enumerate(words.hints):
        y = layout.height - FOOTER_HEIGHT + 4 + 6 * line
        sheet.text(hint, ink, middle, y, 6, 2 * (left - middle) - 6)
    return sheet.finish()


def _paint_deck(sheet: _Sheet, layout: Layout, seat: int, has_keyboard: bool) -> None:
    edge = _WHITE if has_keyboard else _SEATS[seat].lerp(CASE, 0.45)
    sheet.slab(edge, layout.deck_rect(seat), 5, grow=-0.7)
    sheet.slab(_DECK, layout.deck_rect(seat), 4.5, grow=-1.6 if has_keyboard else -1.2)
    sheet.slab(_CASE_EDGE, layout.panel_rect(seat), 2.5, grow=3)
    sheet.slab(_BLACK, layout.panel_rect(seat), 2, grow=2.5)


def _label_deck(sheet: _Sheet, layout: Layout, seat: int, words: Captions, has_pad: bool) -> None:
    (left, top, width, _), colour = layout.deck_rect(seat), _SEATS[seat]
    is_tall, middle = layout.deck == TALL, left + width / 2
    if not is_tall:
        sheet.text(words.seats[seat], colour, left + 12.7, top + 9, 5.5, 20)
    elif has_pad:
        sheet.text(words.seats[seat], colour, left + 20, top + 6.6, 7.5, 30)
        sheet.text(words.gamepad, colour, left + 88, top + 6.6, 5, 94)
    else:
        sheet.text(words.seats[seat], colour, middle, top + 6.6, 7.5, WIDTH)
    for side, button, word in zip((-1, 1), (Button.LEFT, Button.RIGHT), words.arrows, strict=True):
        x, y = layout.button_centre(seat, button)
        if is_tall:
            _paint_arrow(sheet, side, x + side * 16.75, y)
            sheet.text(word, _PRINT, x + side * 35, y + 0.3, 6.5, 28)
        else:
            _paint_arrow(sheet, side, x, y - 16)


def _paint_arrow(sheet: _Sheet, side: int, x: float, y: float) -> None:
    tip, base = x + side * 2.25, x - side * 2.25
    sheet.polygon(_PRINT, [(tip, y), (base, y - 3), (base, y + 3)])


def paint_button(scale: float, seat: int, button: Button, legend: str, lit: bool) -> Surface:
    colour = _ARROW if button in (Button.LEFT, Button.RIGHT) else _SEATS[seat]
    sheet = _Sheet(_BUTTON_SIDE, _BUTTON_SIDE, scale, _faded(colour, 0))
    centre, radius = _BUTTON_SIDE / 2, BUTTON_RADIUS
    if lit:
        for ring in range(12):
            sheet.disc(_faded(colour, ring * ring), centre, centre, centre - ring * 0.3)
    sheet.disc(colour if lit else _BLACK, centre, centre, radius)
    sheet.disc(colour.lerp(_BLACK, 0.25 if lit else 0.62), centre, centre, radius - 0.8)
    top = centre if lit else centre - 0.7
    cap = colour.lerp(_WHITE, 0.75) if lit else colour.lerp(_BLACK, 0.12)
    sheet.disc(cap.lerp(_WHITE, 0.35), centre, top, radius - 2)
    sheet.disc(cap, centre, top + 0.25, radius - 2.3)
    sheet.text(legend, _DECK, centre, top + 0.7, 13, room=14)
    return sheet.finish()


def paint_panel(scale: float, shown: PanelImage) -> Surface:
    # An OLED at contrast 0 is dim, not dark.
    light = _BLACK.lerp(_OLED, 0.3 + 0.7 * (shown.contrast / 255) ** 0.5)
    pixels = image.frombytes(to_image(shown.frame).convert("L").tobytes(), (WIDTH, HEIGHT), "P")
    pixels.set_palette([_BLACK] * 255 + [light])
    # Up to a whole scale and then smoothly down, so that pixels are sharp and look all one size.
    enlarged = transform.scale_by(pixels.convert(Surface((1, 1), depth=32)), ceil(scale))
    return transform.smoothscale(enlarged, (round(WIDTH * scale), round(HEIGHT * scale)))


def paint_notice(scale: float, words: str) -> Surface:
    """Paint words to show in place of a panel's picture."""
    sheet = _Sheet(WIDTH, HEIGHT, scale, _BLACK)
    sheet.text(words, _PRINT, WIDTH / 2, HEIGHT / 2, 14, WIDTH - 12)
    return sheet.finish()


def _faded(colour: Color, alpha: int) -> Color:
    return Color(colour.r, colour.g, colour.b, alpha)
