"""What sets one computer player apart from another."""

from typing import NamedTuple

QUICKEST_REACTION = 0.25
# The ends of the rival's scale, in seconds to find a move.
STRONGEST_RIVAL = 0.2
SLOWEST_RIVAL = 8.0


class Skill(NamedTuple):
    """How quickly and how well a computer player plays."""

    think: float  # mean seconds to find a move
    reaction: float = QUICKEST_REACTION  # seconds until it notices a change
    overlook: float = 0  # the chance of having to look again
    slip: float = 0  # the chance of pressing the wrong button
    run: int = 0  # the longest run it plans; with 0 it takes any move
    tap: float = 0.2  # seconds between the presses of a run


LEVELS = {
    "cpu1": Skill(think=3.2, reaction=0.7, overlook=0.3, slip=0.12),
    "cpu2": Skill(think=1.9, reaction=0.5, overlook=0.15, slip=0.07),
    "cpu3": Skill(think=1.1, reaction=0.38, overlook=0.05, slip=0.03),
    "cpu4": Skill(think=0.7, reaction=0.3, slip=0.01, run=2, tap=0.3),
    "cpu5": Skill(think=0.35, run=5, tap=0.16),
}


def rival_skill(think: float) -> Skill:
    """Return the skill of a rival that thinks for this long.

    It makes no mistakes. At the top of its scale it plans runs too, or cpu5 would outdo it.
    """
    best = LEVELS["cpu5"]
    if think >= best.think:
        return Skill(think)
    return Skill(think, run=best.run, tap=think - STRONGEST_RIVAL + best.tap)
