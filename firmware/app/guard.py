"""Keeps a press that was meant for one screen from acting on the next, and an elbow on any."""

from collections.abc import Hashable

from firmware.app.effects import Choice
from firmware.app.inputs import Input
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import ButtonEvent, KeyEvent

DEAF_FOR = 0.5
DOUBLE_TAP = 0.3
ACCIDENT = 0.04  # presses of one seat that begin this close together
# The second press of an accident needs a moment to get through the noise filter.
HELD_FOR = ACCIDENT + 0.005


class Guard:
    """Filters out presses that are accidents, double taps, or meant for the previous screen."""

    def __init__(self) -> None:
        self.tags = 0, 0  # counts each seat's screens
        self._screens: list[Hashable] = [None, None]
        self._deaf_until = [-NEVER, -NEVER]
        self._last_press = [-NEVER, -NEVER]
        self._held: list[Input] = []
        self._answers: dict[int, tuple[Input, int]] = {}  # each seat's last, and its `_tag_for`

    @property
    def deadline(self) -> float:
        return self._held[0].at + HELD_FOR if self._held else NEVER

    def see(self, screens: list[Hashable], opener: int | None, now: float) -> None:
        """Note each seat's screen. One that it opened itself hears it from when it is drawn."""
        for seat in SEATS:
            if self._screens[seat] not in (None, screens[seat]):
                self._deaf_until[seat] = now + (0 if seat == opener else DEAF_FOR)
                first, second = self.tags
                self.tags = (first, second + 1) if seat else (first + 1, second)
        self._screens = screens

    def is_heard(self, press: Input) -> bool:
        """Say whether a press came after its seat had had time to see the screen."""
        return press.at >= self._deaf_until[press.seat]

    def deaf_until(self, seat: int) -> float:
        """Return the time from which a choice is neither too soon nor a double tap."""
        first, tag = self._answers.get(seat, (None, 0))
        if isinstance(first, Choice) and tag != self.tags[seat]:
            return max(self._deaf_until[seat], first.at + DOUBLE_TAP)
        return self._deaf_until[seat]

    def answer(self, press: Input) -> bool:
        """Record a press that is about to act, and say whether it may.

        It may not if it is the second of a double tap whose first changed the screen.
        """
        first, tag = self._answers.get(press.seat, (press, self._tag_for(press)))
        if tag != self._tag_for(first) and _is_double_tap(first, press):
            return False
        for seat in SEATS if _is_shared(press) else [press.seat]:
            self._answers[seat] = press, self._tag_for(press)
        return True

    def _tag_for(self, press: Input) -> int:
        """Return a number that changes with the screen that a press is aimed at.

        A key that both seats share is aimed at both screens, so a change to either counts.
        """
        return sum(self.tags) if _is_shared(press) else self.tags[press.seat]

    def note(self, press: Input) -> bool:
        """Record a press, and say whether it is deliberate.

        Two presses at almost the same instant are an accident, so the earlier one is dropped too.
        """
        seat, last = press.seat, self._last_press[press.seat]
        self._last_press[seat] = max(last, press.at)
        if abs(press.at - last) > ACCIDENT:
            return True
        self._held = [held for held in self._held if (held.seat, held.at) != (seat, last)]
        return False

    def hold(self, press: Input) -> None:
        """Keep a press until it is clear that no other came with it by accident."""
        self._held = sorted([*self._held, press], key=lambda held: held.at)

    def take_sure(self, now: float) -> Input | None:
        """Remove and return the next held press, once it has proved to be deliberate."""
        return self._held.pop(0) if now >= self.deadline else None


def _is_shared(press: Input) -> bool:
    return isinstance(press, KeyEvent) and press.shared


def _is_double_tap(first: Input, second: Input) -> bool:
    if second.at - first.at >= DOUBLE_TAP:
        return False
    match first, second:
        case ButtonEvent(button=one), ButtonEvent(button=other):
            return one == other
        case KeyEvent(key=key), KeyEvent(key=again):
            return key == again
    # A finger that comes down twice in one place meets whatever is there now.
    return isinstance(first, Choice) and not isinstance(second, KeyEvent)
