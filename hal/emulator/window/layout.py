"""Where everything is on the box, in units of one panel pixel."""

from math import dist
from typing import NamedTuple

from hal.emulator.fingers import Switch
from hal.events import Button
from hal.frame import HEIGHT, WIDTH

BOX_WIDTH, BOX_HEIGHT = 320, 180
BUTTON_RADIUS = 10.5
ROW_Y, ARROW_Y = 111, 138
PAUSE_BUTTON = (139, 159, 42, 11)

_PANEL_LEFTS = (18, 174)
_PANEL_TOP = 27


def panel_rect(seat: int) -> tuple[int, int, int, int]:
    return _PANEL_LEFTS[seat], _PANEL_TOP, WIDTH, HEIGHT


def button_centre(seat: int, button: Button) -> tuple[float, float]:
    left = _PANEL_LEFTS[seat]
    if button in (Button.LEFT, Button.RIGHT):
        return left + WIDTH / 2 + (-13 if button == Button.LEFT else 13), ARROW_Y
    return left + 13 + 25.5 * button, ROW_Y  # under its card


SWITCHES: list[Switch] = [(seat, button) for seat in (0, 1) for button in Button]


class Placement(NamedTuple):
    """The box in a window. The scale is whole, so that all panel pixels are the same size."""

    scale: int
    left: int
    top: int

    @classmethod
    def within(cls, size: tuple[int, int]) -> "Placement":
        width, height = size
        scale = max(1, min(width // BOX_WIDTH, height // BOX_HEIGHT))
        return cls(scale, (width - BOX_WIDTH * scale) // 2, (height - BOX_HEIGHT * scale) // 2)

    def to_window(self, x: float, y: float) -> tuple[int, int]:
        return self.left + round(x * self.scale), self.top + round(y * self.scale)

    def switch_at(self, position: tuple[int, int]) -> Switch | None:
        point = self._to_box(position)
        return next((s for s in SWITCHES if dist(point, button_centre(*s)) <= BUTTON_RADIUS), None)

    def is_on_pause(self, position: tuple[int, int]) -> bool:
        x, y = self._to_box(position)
        left, top, width, height = PAUSE_BUTTON
        return left <= x <= left + width and top <= y <= top + height

    def _to_box(self, position: tuple[int, int]) -> tuple[float, float]:
        return (position[0] - self.left) / self.scale, (position[1] - self.top) / self.scale
