"""A second try at a lapse, with only the cards that were showing then."""

from game.play.verdicts import Call, Verdict
from game.play.view import SeatView, view_table
from game.review.lapses import Lapse
from game.review.runs import plays_from, showing
from game.tables.layout import SlotView
from game.tables.moves import side_of


class Attempt:
    """It succeeds with as many plays as the answer has, and fails at a miss or a dead end."""

    def __init__(self, lapse: Lapse) -> None:
        self.seat = lapse.plays[0].seat
        self.aim = self.seat  # a pile
        self.played = 0
        self._wanted = len(lapse.plays)
        self._table = lapse.table.copy()
        self._unplayed = showing(self._table, self.seat)
        self._verdict: Verdict | None = None

    @property
    def has_succeeded(self) -> bool:
        return self.played == self._wanted

    @property
    def is_over(self) -> bool:
        has_missed = self._verdict is not None and self._verdict.call is Call.MISSED
        is_stuck = not plays_from(self._table, self.seat, self._unplayed)
        return self.has_succeeded or has_missed or is_stuck

    def play(self, slot: int, at: float, pile: int | None = None) -> Verdict | None:
        """Play a card on that pile, or else as a press would. Return None if nothing happens."""
        if self.is_over or slot not in self._unplayed:
            return None
        plays = {play.pile: play for play in plays_from(self._table, self.seat, {slot})}
        if not plays:
            self._verdict = Verdict(Call.MISSED, self.seat, at, slot)
            return self._verdict
        if pile is None:
            pile = self.aim if self.aim in plays else 1 - self.aim
        if pile not in plays:
            return None
        self._table.apply(plays[pile])
        self._unplayed -= {slot}
        self.played += 1
        self._verdict = Verdict(Call.PLAYED, self.seat, at, slot, pile)
        return self._verdict

    def view(self, now: float) -> SeatView:
        """Return the seat's view. Whatever has taken a played card's place lies face down."""
        table = view_table(self._table, self.seat)
        slots = tuple(
            slot if index in self._unplayed else SlotView((), len(slot.up) + slot.hidden)
            for index, slot in enumerate(table.slots)
        )
        table = table._replace(slots=slots, result=None)
        return SeatView(table, now, aim=side_of(self.aim, self.seat), verdict=self._verdict)
