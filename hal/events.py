"""What a board reports. Seats are 0 and 1; times are monotonic seconds."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Button(IntEnum):
    """A seat's buttons: the row of five under its panel, from the left, and two arrows."""

    ROW1 = 0
    ROW2 = 1
    ROW3 = 2
    ROW4 = 3
    ROW5 = 4
    LEFT = 5
    RIGHT = 6


class ButtonEvent(NamedTuple):
    """A debounced press or release. A press is stamped at first contact."""

    seat: int
    button: Button
    down: bool
    at: float
    onto: Button | None = None  # on a page, the button that this one was dragged to


class MenuKey(Enum):
    """What a keyboard or a gamepad has beyond the buttons. Each screen gives them a meaning."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    ENTER = auto()
    ESCAPE = auto()
    PAUSE = auto()  # unlike Escape, it leaves no screen
    BACK = auto()  # a browser's. It goes up one screen, and never on with a game
    BACKSPACE = auto()
    TAB = auto()


class KeyEvent(NamedTuple):
    """A menu key was pressed. A `shared` key belongs to neither seat."""

    seat: int
    key: MenuKey
    at: float
    shared: bool = False  # the key is both seats', and `seat` only pressed a button last


class TextEvent(NamedTuple):
    """Characters were typed. With none, it was a key or a click that only wakes the box."""

    text: str
    at: float


class ClickEvent(NamedTuple):
    """A pixel of a seat's panel was clicked."""

    seat: int
    x: int
    y: int
    at: float
    tag: int  # from the `Showing` that was on the screen


class PanelEvent(NamedTuple):
    """A panel stopped answering, or is back and shows the newest frame."""

    seat: int
    working: bool


class PageEvent(NamedTuple):
    """A seat's page or window was dropped or hidden, or is back. One that never came isn't away."""

    seat: int
    away: bool


class Signal(Enum):
    """Tells the main loop to look for news, or to end."""

    WAKE = "wake"
    QUIT = "quit"


Event = ButtonEvent | KeyEvent | TextEvent | ClickEvent | PanelEvent | PageEvent | Signal
