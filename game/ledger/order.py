"""Stamps put the facts of every box in the order of play, even where a clock is absent or wrong.

A stamp is the Unix time in ticks, raised if need be so that it comes after what it must follow:

| The fact | Comes after |
| --- | --- |
| a result | the last result of its own box, so a clock that jumps back disorders nothing |
| a note | the note that it overrules |
| any fact of a box with no clock | every fact that the box has seen |

A dated result does not follow the results of other boxes. If it did, one clock that was set years
ahead would spread to every box that merged with it. Equal stamps are ordered by id.
"""

from typing import NamedTuple

TICKS_PER_SECOND = 1 << 20
OPENING = 0  # the stamp of balances, and of other facts that belong before all play


class StampClock(NamedTuple):
    """What a box must remember to stamp its next fact."""

    latest: int = OPENING  # the highest stamp that it has seen
    own: int = OPENING  # the stamp of the last result that was played on it

    def stamp(self, when: int | None, follows: int) -> int:
        """Stamp a fact made at the Unix time `when`, which is None if the box does not know it."""
        if when is None:
            return self.latest + 1
        return max(when * TICKS_PER_SECOND, follows + 1)
