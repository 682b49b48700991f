"""Judges one press at a time against a table. The referee decides the order and the moment."""

from typing import NamedTuple

from game.play.copies import copy_slots
from game.play.verdicts import LEFT, NEVER, Call, Press, Race, Terms, Verdict
from game.play.view import TableView, view_table
from game.records.record import TimedMove
from game.tables.cards import Card
from game.tables.moves import SEATS, Move, Play, Shift, pile_on
from game.tables.table import Table

BEATEN_WINDOW = 0.4
DOUBLE_TAP = 0.15
LOCK_PER_STRIKE = 0.5
LONGEST_LOCK = 3.0
# In Spit, free gap moves and a free stab at every flip would carry a masher through, so from this
# many strikes a seat serves its lock after those too.
GUESSING_STRIKES = 4


class SeatState(NamedTuple):
    """What the judge remembers of one seat between its presses."""

    aim: int  # a pile
    strikes: int = 0
    locked_at: float = -NEVER
    locked_until: float = -NEVER
    moved_at: float = -NEVER
    shown_at: tuple[float, ...] = (-NEVER,) * 5  # when each slot last showed a new card
    held_gap: int | None = None
    verdict: Verdict | None = None  # the last that was worth showing


class Cover(NamedTuple):
    """A top that a seat played on."""

    at: float
    seat: int
    pile: int
    card: Card


class Judge:
    """Decides what a card press does: a play, a shift, a lost race, a miss or nothing."""

    __slots__ = (
        "_run",
        "_views",
        "closest_race",
        "covers",
        "entries",
        "misses",
        "seats",
        "table",
        "terms",
        "turned_at",
    )

    def __init__(self, table: Table, terms: tuple[Terms, Terms]) -> None:
        self.table = table
        self.terms = terms
        self.seats = [SeatState(aim=seat) for seat in SEATS]
        self.entries: tuple[TimedMove, ...] = ()
        self.covers: tuple[Cover, ...] = ()
        self.closest_race: Race | None = None
        self.misses: tuple[int, ...] | None = (0, 0)  # by seat. None if some went uncounted
        self.turned_at = -NEVER
        self._run = 0, 0  # a seat, and its plays since a flip or the other's play
        self._views: dict[int, TableView] = {}  # by seat, until the next move

    def copy(self) -> "Judge":
        twin = copy_slots(self)
        twin.table, twin.seats = self.table.copy(), self.seats[:]
        return twin

    def view(self, seat: int) -> TableView:
        if seat not in self._views:
            self._views[seat] = view_table(self.table, seat)
        return self._views[seat]

    def is_locked(self, seat: int, at: float) -> bool:
        return at < self.seats[seat].locked_until

    def lock(self, seat: int, at: float, seconds: float) -> None:
        self.seats[seat] = self.seats[seat]._replace(locked_at=at, locked_until=at + seconds)

    def hold_back_if_guessing(self, seat: int, at: float) -> None:
        if self.table.public_layout and self.seats[seat].strikes >= GUESSING_STRIKES:
            self._serve_lock(seat, at)

    def announce(self, verdict: Verdict) -> Verdict:
        self.seats[verdict.seat] = self.seats[verdict.seat]._replace(verdict=verdict)
        return verdict

    def set_aim(self, seat: int, pile: int) -> None:
        self.seats[seat] = self.seats[seat]._replace(aim=pile)

    def release(self, seat: int, key: int | None) -> None:
        if self.seats[seat].held_gap == key:
            self.seats[seat] = self.seats[seat]._replace(held_gap=None)

    def card(self, press: Press) -> Verdict:
        """Judge a card button pressed while the table is in play."""
        seat, slot, at, _, onto = press
        state, table = self.seats[seat], self.table
        face_up = table.slots[seat][slot].up
        if not face_up:
            self.seats[seat] = state._replace(held_gap=slot)
            return Verdict(Call.IGNORED, seat, at)
        if self.is_locked(seat, at) or at < state.shown_at[slot] + DOUBLE_TAP:
            return Verdict(Call.IGNORED, seat, at)

        if onto is not None:
            return self._drop(press, onto)
        if state.held_gap is not None and state.held_gap in table.targets(seat, slot):
            return self.make(Shift(seat, slot, state.held_gap), at)
        if fitting := table.fitting_piles(face_up[0]):
            allowed = [pile for pile in table.open_piles(seat) if pile in fitting]
            if not allowed:
                return Verdict(Call.IGNORED, seat, at)
            return self.make(
                Play(seat, slot, state.aim if state.aim in allowed else allowed[0]), at
            )
        if beaten := self.beaten(press):
            return beaten
        if targets := table.targets(seat, slot):
            self.hold_back_if_guessing(seat, at)
            return self.make(Shift(seat, slot, targets[0]), at)
        return self._miss(seat, slot, at)

    def make(self, move: Play | Shift, at: float) -> Verdict:
        """Make a seat's legal move."""
        seat, table = move.seat, self.table
        state, before = self.seats[seat], table.slots[seat]
        strikes = state.strikes
        if isinstance(move, Play):
            recent = [cover for cover in self.covers if at - cover.at <= BEATEN_WINDOW]
            self.covers = (*recent, Cover(at, seat, move.pile, table.piles[move.pile][0]))
            verdict = Verdict(Call.PLAYED, seat, at, move.slot, move.pile, run=self._run_with(move))
            strikes = max(0, strikes - 1)
        else:
            verdict = Verdict(Call.SHIFTED, seat, at, move.target)
        self.apply(move, at)
        after = table.slots[seat]
        shown_at = [
            then if old is new else at
            for then, old, new in zip(state.shown_at, before, after, strict=True)
        ]
        held = state.held_gap
        held = None if held is None or after[held].up else held
        self.seats[seat] = SeatState(
            state.aim, strikes, state.locked_at, state.locked_until, at, (*shown_at,), held, verdict
        )
        if isinstance(move, Play) and self.terms[seat].rest:
            self.lock(seat, at, self.terms[seat].rest)
        return verdict

    def apply(self, move: Move, at: float) -> None:
        self.table.apply(move)
        self._views = {}
        if isinstance(move, Play):
            self._run = move.seat, self._run_with(move)
        elif not isinstance(move, Shift):
            self.turned_at, self._run = at, (0, 0)
        # Rounding, where the clock starts again after a pause, must not take a record's time back.
        self.entries += (TimedMove(max(at, self.entries[-1].at) if self.entries else at, move),)

    def beaten(self, press: Press) -> Verdict | None:
        """Call the press beaten, if its card fitted a top that was only just covered."""
        seat, slot, at, *_ = press
        face_up = self.table.slots[seat][slot].up
        for cover in reversed(self.covers if face_up else ()):
            raced = cover.seat != seat and at - cover.at <= BEATEN_WINDOW
            if raced and face_up[0] in self.table.fitting[cover.card]:
                race = Race(at - cover.at, cover.seat)
                self.closest_race = min(race, self.closest_race or race)
                return self.announce(Verdict(Call.BEATEN, seat, at, slot, cover.pile, race.margin))
        return None

    def _drop(self, press: Press, onto: int) -> Verdict:
        """Judge a dragged card. It goes where it was put, or nowhere."""
        seat, slot, at, *_ = press
        move = Play(seat, slot, pile_under(seat, onto)) if onto >= LEFT else Shift(seat, slot, onto)
        legal = [each for each in self.table.moves(seat) if each.slot == slot]
        if any(type(each) is type(move) and each == move for each in legal):
            return self.make(move, at)
        if isinstance(move, Play) and (beaten := self.beaten(press)):
            return beaten
        return Verdict(Call.IGNORED, seat, at) if legal else self._miss(seat, slot, at)

    def _run_with(self, play: Play) -> int:
        seat, length = self._run
        return length + 1 if seat == play.seat else 1

    def _miss(self, seat: int, slot: int, at: float) -> Verdict:
        if self.misses:
            first, second = self.misses
            self.misses = (first, second + 1) if seat else (first + 1, second)
        strikes = self.seats[seat].strikes + 1
        self.seats[seat] = self.seats[seat]._replace(strikes=strikes)
        self._serve_lock(seat, at)
        return self.announce(Verdict(Call.MISSED, seat, at, slot))

    def _serve_lock(self, seat: int, at: float) -> None:
        if self.terms[seat].miss_lock:
            self.lock(seat, at, min(LOCK_PER_STRIKE * self.seats[seat].strikes, LONGEST_LOCK))


def pile_under(seat: int, key: int) -> int:
    """Return the pile that LEFT or RIGHT points at. A seat's own pile is on its left."""
    return pile_on(key - LEFT, seat)
