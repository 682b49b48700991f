"""Everything that can change a table. Seats, slots and piles count from 0; seat N owns pile N."""

from typing import NamedTuple

from game.tables.cards import Cards

SEATS = (0, 1)
PILES = (0, 1)
PILE_NAMES = "AB"
SLOTS = range(5)


class IllegalMoveError(ValueError):
    """The rules forbid the move. The table is unchanged."""


class Play(NamedTuple):
    """A seat puts a slot's top card on a pile."""

    seat: int
    slot: int
    pile: int


class Shift(NamedTuple):
    """A move within a seat's own layout: into a gap, or onto an equal rank."""

    seat: int
    slot: int
    target: int


class Flip(NamedTuple):
    """New tops are turned up, because neither seat can move."""

    pile: int | None = None  # named by a lone flip only


class Reshuffle(NamedTuple):
    """How a shuffle came out: the new centre piles, or in speed-classic the new side piles."""

    piles: tuple[Cards, Cards]


class Slap(NamedTuple):
    """A seat takes a pile at the end of a round."""

    seat: int
    pile: int


class Deal(NamedTuple):
    """Each seat's shuffled cards for the next round."""

    decks: tuple[Cards, Cards]


Move = Play | Shift | Flip | Reshuffle | Slap | Deal


def side_of(pile: int, seat: int) -> int:
    """Return where a seat sees a pile: 0 is on its left, where its own pile lies."""
    return pile ^ seat


def pile_on(side: int, seat: int) -> int:
    return side ^ seat
