"""A match: hands dealt on the same terms until a seat has won enough of them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.contest.handicap import Handicap
from game.contest.pace import Pace, Paces
from game.contest.party import Party
from game.contest.result import HandResult, HandWon
from game.contest.seats import GUEST, Id, Seat, Seats, people_in
from game.play.hand import Hand
from game.play.referee import ADVICE_AFTER, NEWCOMERS_ADVICE_AFTER, Referee
from game.play.summary import Summary
from game.play.verdicts import Terms
from game.players import Computer, Kind
from game.tables.games import GAMES, deal
from game.tables.moves import SEATS
from game.tables.rules import Rules
from game.tables.table import Table

MATCH_LENGTHS = (1, 3, 5)


class Match(NamedTuple):
    """A match as it stands between two hands. It knows people only by their ids."""

    game: str = "speed"
    seats: Seats = (GUEST, GUEST)
    rules: Rules = Rules()
    first_to: int = 3
    handicap: Handicap = Handicap()
    auto_handicap: bool = False
    miss_lock: bool = True
    wins: tuple[int, int] = (0, 0)
    paces: Paces = (Pace(), Pace())  # of seats with no name. A person's is in the ledger
    party: Party | None = None
    no_hurry: tuple[bool, bool] = (False, False)  # set for each hand, and so not in a checkpoint
    id: Id = ""  # of its first hand, once that has been saved
    hands: tuple[HandWon, ...] = ()  # the saved hands that make up `wins`
    newcomers: tuple[bool, bool] = (False, False)  # set for each hand, like `no_hurry`
    challenge: str = ""  # the key of the course's challenge that it is

    @property
    def winner(self) -> int | None:
        return next((seat for seat in SEATS if self.wins[seat] >= self.first_to), None)

    @property
    def people(self) -> list[int]:
        return people_in(self.seats)

    @property
    def help_given(self) -> Handicap:
        """Return the help that is really dealt.

        Auto helps no computer against a person, and nobody against the rival.
        """
        if not self.auto_handicap:
            return self.handicap
        if any(seat.kind is Kind.RIVAL for seat in self.seats):
            return Handicap()
        if len(self.people) == 1:
            return Handicap(*(self.handicap[seat] if seat in self.people else 0 for seat in SEATS))
        return self.handicap

    def with_rival_tuned(self, pace_of: Callable[[Id], Pace] = lambda person: Pace()) -> "Match":
        """Set the rival's strength to suit the other seat. This is done before each hand."""

        def tuned(index: int) -> Seat:
            seat, other = self.seats[index], self.seats[1 - index].person
            if seat.kind is not Kind.RIVAL:
                return seat
            pace = pace_of(other) if other else self.paces[1 - index]
            return Seat(computer=Computer(Kind.RIVAL, round(pace.rival, 3)))

        return self._replace(seats=(tuned(0), tuned(1)))

    @property
    def is_match_point(self) -> bool:
        return self.first_to > 1 and max(self.wins) == self.first_to - 1

    def wins_from(self, seat: int) -> tuple[int, int]:
        """Return the score, with that seat's wins first."""
        return self.wins[seat], self.wins[1 - seat]

    def start_hand(self, rng: Random, now: float, table: Table | None = None) -> Hand:
        """Deal the next hand, or play the given table."""
        handicap = self.help_given
        table = table or deal(self.game, self.rules, handicap.head_start(self.game), rng)
        # Generators of their own, so that how a hand is played never changes the next deal.
        rngs = [Random(rng.getrandbits(64)) for _ in range(3)]
        players = [
            seat.computer.player(rngs[index]) if seat.computer else None
            for index, seat in enumerate(self.seats)
        ]
        return Hand(Referee(table, rngs[2], (self._terms(0), self._terms(1))), players, now)

    def _terms(self, seat: int) -> Terms:
        terms = self.help_given.terms(seat, self.miss_lock)
        if seat not in self.people:
            return terms
        advice_after = NEWCOMERS_ADVICE_AFTER if self.newcomers[seat] else ADVICE_AFTER
        return terms._replace(box_moves=not self.no_hurry[seat], advice_after=advice_after)

    def way(self, rules: Rules) -> str:
        """Name the way of playing that a hand's best time is kept under.

        `fewer` was the usual rule where `tiebreak` now is, and they share their best times.
        """
        if rules.dead_end == GAMES[self.game].implied(Rules()).dead_end:
            rules = rules._replace(dead_end=None)
        return self.unusual(rules)

    def unusual(self, rules: Rules) -> str:
        """List those of the rules that are not the game's usual ones."""
        played, usual = (GAMES[self.game].applicable(each).named() for each in (rules, Rules()))
        way = [f"{name}={value}" for name, value in sorted(played.items() - usual.items())]
        return " ".join(way if self.miss_lock else [*way, "miss-lock=off"])

    def result(self, summary: Summary, hand_id: Id = "") -> HandResult:
        """Make the ledger's result for a hand. Times are rounded, so that it stays small."""
        record, race, (winner, reason) = summary.record, summary.closest_race, summary.result
        first, second = ((round(watch.seconds, 2), watch.moves) for watch in summary.finds)
        result = HandResult(
            record.game,
            self.seats,
            winner,
            reason,
            round(summary.seconds, 3),
            summary.left,
            summary.best_runs,
            (first, second),
            closest_race=round(race.margin, 6) if race else None,
            match_won=winner is not None and self.wins[winner] + 1 >= self.first_to,
            way=self.way(record.rules),
            helped=any(self.help_given) or bool(record.head_start.cards),
            handicap=self.help_given,
            match=self.id or hand_id,
        )
        seat = next((seat for seat in SEATS if self.seats[1 - seat].kind is Kind.LEVEL), None)
        if seat is None:
            return result
        return result._replace(
            misses=summary.misses[seat] if summary.misses else None,
            comeback=summary.comeback if winner == seat else 0,
            challenge=self.challenge,
        )

    def after(self, summary: Summary, hand_id: Id = "") -> "Match":
        """Count a finished hand. One that the ledger keeps has an id, so it can be corrected."""
        result = self.result(summary, hand_id)
        first, second = (
            Pace() if self.seats[seat].person else self.paces[seat].after(result, seat)
            for seat in SEATS
        )
        match = self._replace(
            wins=(self.wins[0] + (result.winner == 0), self.wins[1] + (result.winner == 1)),
            handicap=self.help_given.after(summary) if self.auto_handicap else self.handicap,
            paces=(first, second),
            id=result.match,
        )
        if hand_id and result.winner is not None:
            match = match._replace(hands=(*self.hands, result.won(hand_id)))
        return match._replace(handicap=match.help_given)

    def rematch(self) -> "Match":
        return self._replace(wins=(0, 0), id="", hands=())
