"""What passes between a front end and the program, for which the box has no wire."""

from collections.abc import Callable
from math import inf

from hal.board import Showing
from hal.emulator.fingers import Fingers
from hal.events import ClickEvent, Event, KeyEvent, MenuKey, PageEvent, TextEvent

# A held key repeats faster than a finger can, which the program would take for an accident.
FASTEST_REPEAT = 0.06


class SideChannel:
    """Carries keys, text and clicks to the program, and what it is showing to the front end."""

    def __init__(
        self, fingers: Fingers, now: Callable[[], float], post: Callable[[Event], None]
    ) -> None:
        self.showing = Showing()  # the program's thread replaces it
        self._fingers = fingers
        self._now = now
        self._post = post
        self._last = KeyEvent(0, MenuKey.PAUSE, -inf)

    def send(self, key: MenuKey, seat: int | None = None) -> None:
        """Send a menu key. With no seat, it is one that both share."""
        shared = seat is None
        event = KeyEvent(
            self._fingers.last_seat if seat is None else seat, key, self._now(), shared
        )
        is_too_soon = event[:2] == self._last[:2] and event.at < self._last.at + FASTEST_REPEAT
        if key is MenuKey.BACKSPACE or not is_too_soon:
            self._last = event
            self._post(event)

    def type(self, text: str = "") -> None:
        self._post(TextEvent(text, self._now()))

    def click(self, seat: int, x: int, y: int, tag: int) -> None:
        self._fingers.last_seat = seat
        self._post(ClickEvent(seat, x, y, self._now(), tag))

    def hide(self, hidden: bool) -> None:
        for seat in (0, 1):
            self._post(PageEvent(seat, hidden))
