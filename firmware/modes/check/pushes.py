"""Turns presses into pushes. A push is one finger's work: all the lines that it closed at once."""

from firmware.app.guard import ACCIDENT
from game.play.verdicts import NEVER
from hal.events import Button, ButtonEvent

HOLD_TO_LEAVE = 2.0

Push = frozenset[int]  # the places of the buttons that the box took it for


class Pushes:
    """Groups presses that begin together into pushes.

    A push counts when it is let go, so that holding a button to leave answers nothing.
    """

    def __init__(self) -> None:
        self._began: dict[int, float] = {}  # the push that each place is part of, by its start
        self._down: set[int] = set()

    @property
    def leaves_at(self) -> float:
        return min(self._began.values(), default=NEVER) + HOLD_TO_LEAVE

    def take(self, event: ButtonEvent) -> Push:
        """Take a press or a release. Return the push that it ends, or else an empty one."""
        place = event.seat * len(Button) + event.button
        if event.down:
            together = (at for at in self._began.values() if abs(event.at - at) <= ACCIDENT)
            self._began[place] = next(together, event.at)
            self._down.add(place)
            return Push()
        self._down.discard(place)
        push = Push(each for each, at in self._began.items() if at == self._began.get(place))
        if push & self._down:
            return Push()
        for each in push:
            del self._began[each]
        return push
