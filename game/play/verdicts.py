"""What goes into the referee, and what comes out."""

from enum import Enum, auto
from typing import NamedTuple

# A seat's keys: 0 to 4 are its slots.
LEFT = 5
RIGHT = 6

NEVER = float("inf")
SHORTEST_RUN = 3  # of plays in a row, that is worth a mention


class Press(NamedTuple):
    seat: int
    key: int
    at: float  # first contact, in seconds
    down: bool = True  # False for a release
    onto: int | None = None  # the key of the pile or slot that the card was dragged to


class Call(Enum):
    PLAYED = auto()
    SHIFTED = auto()
    BEATEN = auto()
    MISSED = auto()
    IGNORED = auto()
    AIMED = auto()
    SLAPPED = auto()
    TOO_EARLY = auto()

    __hash__ = object.__hash__  # Enum's own is Python, and every frame looks calls up


class Verdict(NamedTuple):
    call: Call
    seat: int
    at: float
    slot: int | None = None
    pile: int | None = None
    margin: float = 0  # by how many seconds it was beaten
    run: int = 0  # the plays in a row that this one makes


class Race(NamedTuple):
    margin: float
    winner: int


class Terms(NamedTuple):
    """How strictly one seat is refereed."""

    miss_lock: bool = True
    early_hint: float = NEVER  # a hint this long after the seat's own last move
    rest: float = 0  # a pause after each of its plays
    hints: bool = True
    box_moves: bool = True  # the box plays, flips or slaps for it, once it is too slow
    advice_after: float = NEVER  # a person is told what to do this long after their own last move
