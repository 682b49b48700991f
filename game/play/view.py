"""What one seat can see. Screens and computer players get nothing else."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.play.verdicts import NEVER, Verdict
from game.tables.cards import Card
from game.tables.layout import Slot, SlotView, cards_in
from game.tables.moves import side_of
from game.tables.rules import Rules
from game.tables.table import Result, Table

BEATS = 5  # the reason for the countdown, then 1, 2, 3, SPEED


class Phase(Enum):
    """The part of a hand that is under way."""

    COUNTDOWN = auto()
    PLAY = auto()
    CHOOSE = auto()  # a lone flipper picks a pile
    SLAP = auto()
    TAKEN = auto()  # between a round's end and the next deal
    OVER = auto()


class Cause(Enum):
    """Why a countdown is running."""

    DEAL = auto()
    STUCK = auto()
    RESHUFFLE = auto()
    RESUME = auto()


class Advice(Enum):
    """What a table can say to a seat: what it can do, or what has happened."""

    # To a seat that has hesitated.
    PLAY = auto()
    FILL_GAP = auto()
    STACK = auto()
    WAIT = auto()
    # Of what the table has just done by itself.
    PLAYED_FOR_YOU = auto()
    MOVED_FOR_YOU = auto()
    PICKED_FOR_YOU = auto()
    NOBODY_SLAPPED = auto()
    MIXED = auto()
    ONE_PILE = auto()
    # For as long as it is so.
    PILE_CLOSED = auto()
    DEALING = auto()
    FLIPPING = auto()
    MIXING = auto()
    MIXING_A_TIE = auto()
    RESUMING = auto()
    PICK_A_PILE = auto()
    THEY_PICK = auto()
    SLAP_SOON = auto()
    SLAP = auto()
    PILE_TAKEN = auto()

    __hash__ = object.__hash__  # Enum's own is Python, and frames look advice up


class TableView(NamedTuple):
    """The cards from one seat. Pairs are its own first, so its own pile is on the left."""

    game: str
    seat: int
    rules: Rules
    slots: tuple[SlotView, ...]
    their_slots: tuple[SlotView, ...] | None  # None where hands are private
    tops: tuple[Card | None, Card | None]  # None where hidden, or where there is no pile
    piles_in_use: tuple[bool, bool]
    left: tuple[int, int]
    barred: int | None  # the side it may not play on
    result: Result | None
    stocks: tuple[int, int]  # those of the cards left that are not in the slots
    round: int  # 0 in a game without rounds
    side_piles: tuple[int, int] | None = None  # their sizes, in a game that has them

    def laid_out(self, side: int) -> int:
        """Return how many cards are in its own slots (0), or in the other seat's (1)."""
        return self.left[side] - self.stocks[side]

    def with_tops_hidden(self) -> "TableView":
        return self._replace(tops=(None, None))


class SeatView(NamedTuple):
    """The table and what the referee has said. Times are on the hand's clock."""

    table: TableView
    now: float = 0
    phase: Phase = Phase.PLAY
    cause: Cause = Cause.DEAL
    beat: int = 0
    aim: int | None = 0  # a side; a replay has none
    hint: int | None = None  # a slot
    advice: Advice | None = None  # the referee's. Screens ask `what_to_say`, which weighs it
    held_gap: int | None = None
    locked_at: float = -NEVER
    locked_until: float = -NEVER
    verdict: Verdict | None = None
    their_play: Verdict | None = None
    choosing: bool = False
    heights: tuple[int, int] | None = None  # of the piles, from the slap's cue on
    taken: int | None = None  # the side whose pile it picks up

    def face_down(self) -> "SeatView":
        """Hide a private hand, for whoever is watching a computer player."""
        if self.table.their_slots is not None:
            return self
        slots = _backs(self.table.slots)
        return self._replace(table=self.table._replace(slots=slots), hint=None, advice=None)


def view_table(table: Table, seat: int) -> TableView:
    other, open_piles = 1 - seat, table.open_piles(seat)
    mine, theirs = table.piles[seat], table.piles[other]
    stocks = len(table.stocks[seat]), len(table.stocks[other])
    slots, laid_out = _from_above(table.slots[seat])
    their_slots, they_laid_out = _from_above(table.slots[other])
    return TableView(
        table.name,
        seat,
        table.rules,
        slots,
        their_slots if table.public_layout else None,
        (mine[0] if mine else None, theirs[0] if theirs else None),  # tops
        (bool(mine), bool(theirs)),  # piles in use
        (stocks[0] + laid_out, stocks[1] + they_laid_out),  # left
        1 - side_of(open_piles[0], seat) if len(open_piles) == 1 else None,  # barred
        table.result,
        stocks,
        table.round,
        table.side_piles(seat),
    )


@lru_cache(maxsize=4)  # a play changes only one seat's slots
def _from_above(slots: tuple[Slot, ...]) -> tuple[tuple[SlotView, ...], int]:
    """Return how the slots look, and how many cards they hold."""
    return tuple(map(_slot_from_above, slots)), cards_in(slots)


@lru_cache(maxsize=2)
def _backs(slots: tuple[SlotView, ...]) -> tuple[SlotView, ...]:
    return tuple(SlotView((), len(slot.up)) for slot in slots)


@lru_cache(maxsize=64)  # and only one of those
def _slot_from_above(slot: Slot) -> SlotView:
    return SlotView(slot.up, slot.hidden)
