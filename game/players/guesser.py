"""The masher that the miss lock exists to beat."""

from copy import copy
from random import Random

from game.play.view import SeatView
from game.tables.moves import SLOTS

PRESSES_PER_SECOND = 12


class Guesser:
    """Presses its filled slots in turn, without looking at a rank."""

    plays_a_person = True

    def __init__(self, rng: Random) -> None:
        self.due = rng.random() / PRESSES_PER_SECOND
        self._filled = list(SLOTS)
        self._last = -1

    def see(self, view: SeatView) -> None:
        self._filled = [index for index, slot in enumerate(view.table.slots) if slot.up]

    def look_away(self) -> None:
        """Do nothing, since it never looks at the cards."""

    def hurry(self, now: float) -> list[int]:
        """Return no keys, since it knows of no move."""
        return []

    def copy(self) -> "Guesser":
        return copy(self)

    def act(self, now: float) -> int | None:
        self.due = now + 1 / PRESSES_PER_SECOND
        if not self._filled:
            return None
        self._last = next((slot for slot in self._filled if slot > self._last), self._filled[0])
        return self._last
