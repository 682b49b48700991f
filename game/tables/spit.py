"""The Spit games: a public layout of five stacks, and speed cards to flip."""

from random import Random

from game.tables.cards import Cards
from game.tables.layout import face_up_on_top
from game.tables.moves import (
    PILE_NAMES,
    PILES,
    SEATS,
    SLOTS,
    Deal,
    Flip,
    IllegalMoveError,
    Move,
    Play,
    Slap,
)
from game.tables.table import Due, Table, Weights, require_same_cards, shuffled
from game.words import N_

LAYOUT = 15


class LayoutTable(Table):
    """What both Spit games share: the layout, and a flip by one seat alone."""

    public_layout = True
    max_head_start = 10

    def _deal(self, deck: Cards) -> None:
        self._lay_out((deck[:26], deck[26:]))

    def _lay_out(self, decks: tuple[Cards, Cards]) -> None:
        for seat, cards in enumerate(decks):
            starts = (slot * (slot + 1) // 2 for slot in SLOTS)
            self.slots[seat] = tuple(
                face_up_on_top(cards[start:][:size]) for size, start in enumerate(starts, 1)
            )
            self.stocks[seat] = cards[LAYOUT:]
            self.piles[seat] = ()
        self._flip_own_piles()

    def _lone_flipper(self) -> int | None:
        holders = [seat for seat in SEATS if self.stocks[seat]]
        return holders[0] if len(holders) == 1 else None

    def chooser(self) -> int | None:
        return self._lone_flipper()

    def _flip(self, pile: int | None) -> None:
        seat = self._lone_flipper()
        if seat is None:
            super()._flip(pile)
        elif pile is None:
            raise IllegalMoveError(f"seat {seat + 1} flips alone, so write 'flip A' or 'flip B'")
        else:
            self._flip_alone(seat, pile)

    def _flip_alone(self, seat: int, pile: int) -> None:
        self._turn_over(seat, pile)


class Spit(LayoutTable):
    """Spit in one deal. A seat that clears its layout plays out its speed cards."""

    name = "spit"
    title = N_("Spit")
    help = N_("Five open piles, with gap moves")
    weights = Weights(1.31, 0.38, 1.08)
    house_rules = ("dead-end", "doubles", "stacking")
    default_dead_end = "reshuffle"
    _playing_out: frozenset[int] = frozenset()
    bound: tuple[int, int] | None = None  # a seat, and the pile of its lone flip

    def open_piles(self, seat: int) -> tuple[int, ...]:
        return self.bound[1:] if self.bound and self.bound[0] == seat else PILES

    def _why_closed(self, seat: int, pile: int) -> str:
        return (
            f"after its lone flip, seat {seat + 1} may play only on pile "
            f"{PILE_NAMES[1 - pile]} while it has a play there"
        )

    def _refill(self, seat: int) -> None:
        if not any(slot.up for slot in self.slots[seat]):
            self._playing_out |= {seat}
        if seat in self._playing_out:
            super()._refill(seat)

    def _flip_alone(self, seat: int, pile: int) -> None:
        super()._flip_alone(seat, pile)
        self.bound = seat, pile

    def _settle(self) -> None:
        if self.bound and not isinstance(next(self.moves(self.bound[0]), None), Play):
            self.bound = None
        super()._settle()


class SpitRounds(LayoutTable):
    """Spit in rounds that end in a slap, until a seat has no cards."""

    name = "spit-rounds"
    title = N_("Spit Rounds")
    help = N_("Slap the small pile. A long game")
    weights = Weights(2.17, 0.13, 0.8, 1.6)
    house_rules = ("doubles", "stacking")
    default_match = 1

    def _lay_out(self, decks: tuple[Cards, Cards]) -> None:
        super()._lay_out(decks)
        started = [seat for seat in SEATS if self.piles[seat]]
        self._only_pile = started[0] if len(started) == 1 else None
        self._lone_pile = self._only_pile
        self.taken = None
        self.round += 1

    def gathered(self, seat: int) -> Cards:
        """Return the seat's cards for the next round, once a pile has been taken."""
        assert self.taken
        pile = self.taken.pile if seat == self.taken.seat else 1 - self.taken.pile
        return self.owned(seat) + self.piles[pile]

    def chooser(self) -> int | None:
        return super().chooser() if self._lone_pile is None else None

    def next_move(self, rng: Random) -> Move:
        if self.due is Due.FLIP:
            return Flip(self._lone_pile)
        return Deal((shuffled(self.gathered(0), rng), shuffled(self.gathered(1), rng)))

    def _refill(self, seat: int) -> None:
        """Do nothing, since speed cards never enter the slots."""

    def _flip(self, pile: int | None) -> None:
        super()._flip(self._only_pile if pile is None else pile)

    def _flip_alone(self, seat: int, pile: int) -> None:
        if self._lone_pile not in (None, pile):
            raise IllegalMoveError(
                f"seat {seat + 1} flips on pile {PILE_NAMES[1 - pile]} for the rest of this round"
            )
        self._lone_pile = pile
        super()._flip_alone(seat, pile)

    def _make(self, move: Move) -> None:
        if isinstance(move, Slap):
            self.taken = move
        elif isinstance(move, Deal):
            for seat in SEATS:
                require_same_cards(move.decks[seat], self.gathered(seat), f"seat {seat + 1}'s deal")
            self._lay_out(move.decks)
        else:
            super()._make(move)

    def _settle(self) -> None:
        if self.taken:
            self.due = Due.DEAL
        elif not all(any(slot.up for slot in slots) for slots in self.slots):
            self._end_round()
        else:
            super()._settle()

    def _dead_end(self) -> None:
        self._end_round()

    def _end_round(self) -> None:
        pile = self._only_pile
        if pile is None:
            self.due = Due.SLAP
            return
        # The one pile is the flipper's own, so its number is also the seat that takes it if level.
        taker = max(SEATS, key=lambda seat: (self.layout_size(seat), seat == pile))
        self.taken = Slap(taker, pile)
        if self.gathered(1 - taker):
            self.due = Due.DEAL
        else:
            self._finish(1 - taker, "out")
