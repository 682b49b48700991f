"""Where everything is in the window, in units of one panel pixel."""

from math import dist, floor
from typing import NamedTuple

from hal.emulator.fingers import Switch
from hal.events import Button
from hal.frame import HEIGHT, WIDTH

BUTTON_RADIUS = 10.5
FOOTER_HEIGHT = 14
_PAUSE_WIDTH = 38

Rect = tuple[int, int, int, int]


class Deck(NamedTuple):
    """The shape of one seat's part: its panel, with its buttons beneath."""

    width: int
    height: int
    panel_top: int
    row_y: int
    arrow_y: int
    arrow_reach: int  # from the middle


TALL = Deck(140, 134, 14, 95, 119, 13)
WIDE = Deck(182, 102, 6, 87, 87, 77)  # the arrows flank the row


class Layout(NamedTuple):
    """The decks of one seat or both, above a footer."""

    deck: Deck
    seats: tuple[int, ...]
    stacked: bool = False

    @property
    def width(self) -> int:
        return self.deck.width * (1 if self.stacked else len(self.seats))

    @property
    def height(self) -> int:
        return self.deck.height * (len(self.seats) if self.stacked else 1) + FOOTER_HEIGHT

    @property
    def switches(self) -> list[Switch]:
        return [(seat, button) for seat in self.seats for button in Button]

    @property
    def pause_button(self) -> Rect:
        return self.width - _PAUSE_WIDTH - 3, self.height - FOOTER_HEIGHT + 2, _PAUSE_WIDTH, 10

    def deck_rect(self, seat: int) -> Rect:
        place, (width, height) = self.seats.index(seat), self.deck[:2]
        left, top = (0, place * height) if self.stacked else (place * width, 0)
        return left, top, width, height

    def panel_rect(self, seat: int) -> Rect:
        left, top, width, _ = self.deck_rect(seat)
        return left + (width - WIDTH) // 2, top + self.deck.panel_top, WIDTH, HEIGHT

    def button_centre(self, seat: int, button: Button) -> tuple[float, float]:
        left, top = self.panel_rect(seat)[0], self.deck_rect(seat)[1]
        if button in (Button.LEFT, Button.RIGHT):
            side = -1 if button == Button.LEFT else 1
            return left + WIDTH / 2 + side * self.deck.arrow_reach, top + self.deck.arrow_y
        return left + 13 + 25.5 * button, top + self.deck.row_y  # under its card


BOX = Layout(TALL, (0, 1))


class Placement(NamedTuple):
    """A layout in a window."""

    layout: Layout
    scale: float
    left: int
    top: int

    @classmethod
    def within(cls, size: tuple[int, int], alone: int | None = None) -> "Placement":
        """Return the layout that gives the largest panels."""
        width, height = size

        def fit(layout: Layout) -> float:
            return min(width / layout.width, height / layout.height)

        seats = (0, 1) if alone is None else (alone,)
        layouts = [Layout(deck, seats, down) for deck in (TALL, WIDE) for down in (False, True)]
        layout = max(layouts, key=fit)
        scale = max(1, floor(fit(layout) * HEIGHT) / HEIGHT)  # a panel is a whole number of dots
        left, top = (width - layout.width * scale) / 2, (height - layout.height * scale) / 2
        return cls(layout, scale, int(left), int(top))

    def to_window(self, x: float, y: float) -> tuple[int, int]:
        return self.left + round(x * self.scale), self.top + round(y * self.scale)

    def switch_at(self, position: tuple[int, int]) -> Switch | None:
        point, centre = self._to_box(position), self.layout.button_centre
        near = (s for s in self.layout.switches if dist(point, centre(*s)) <= BUTTON_RADIUS)
        return next(near, None)

    def pixel_at(self, position: tuple[int, int]) -> tuple[int, int, int] | None:
        """Return the seat whose panel is at that position, and the x and y on it."""
        for seat in self.layout.seats:
            if pixel := self._inside(self.layout.panel_rect(seat), position):
                return seat, *pixel
        return None

    def is_on_pause(self, position: tuple[int, int]) -> bool:
        return self._inside(self.layout.pause_button, position) is not None

    def _inside(self, rect: Rect, position: tuple[int, int]) -> tuple[int, int] | None:
        (left, top, width, height), (x, y) = rect, self._to_box(position)
        x, y = floor(x - left), floor(y - top)
        return (x, y) if 0 <= x < width and 0 <= y < height else None

    def _to_box(self, position: tuple[int, int]) -> tuple[float, float]:
        return (position[0] - self.left) / self.scale, (position[1] - self.top) / self.scale
