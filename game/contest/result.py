"""A finished hand, as the ledger keeps it."""

from typing import NamedTuple

from game.contest.handicap import Handicap
from game.contest.seats import Id, Seats
from game.players import Kind

Pair = tuple[int, int]
Chairs = tuple[Id | None, Id | None]  # by seat. None is a guest
USUAL_WAY = ""


class HandWon(NamedTuple):
    """A hand that counts towards a match, with enough of it to apply a correction."""

    hand: Id
    seat: int  # the winner's
    people: Chairs

    @property
    def winner(self) -> Id | None:
        return self.people[self.seat]


class HandResult(NamedTuple):
    """Who sat where, on what terms, and how it came out. Pairs are by seat."""

    game: str
    seats: Seats  # the rival's has the strength that it played at
    winner: int | None
    reason: str  # "out", "fewer" or "level"
    seconds: float
    left: Pair
    best_runs: Pair = (0, 0)
    finds: tuple[tuple[float, int], tuple[float, int]] = ((0, 0), (0, 0))  # seconds, and moves
    closest_race: float | None = None  # in seconds
    match_won: bool = False
    way: str = USUAL_WAY  # the rules that were not the game's usual, as "doubles=on jokers=on"
    helped: bool = False  # by a handicap, or by a head start that came with the deck
    handicap: Handicap = Handicap()
    match: Id = ""  # the id of its match's first hand. Database 3 did not keep it
    # The course needs these, so they are kept only of a person's hand against a level:
    misses: int | None = None  # that person's. None where they were not counted
    comeback: int = 0  # the most cards by which that person was behind, if they won
    challenge: str = ""  # the one that it was dealt for

    def won(self, id: Id) -> HandWon:
        """Describe this hand, which had a winner, for its match's score."""
        assert self.winner is not None
        return HandWon(id, self.winner, (self.seats[0].person, self.seats[1].person))

    def time_by(self, seat: int) -> float | None:
        """Return the hand's time, if it counts towards that seat's best for this way of playing."""
        counts = self.winner == seat and self.reason == "out" and not self.helped
        return self.seconds if counts else None

    def level_against(self, seat: int) -> int:
        """Return the level of the computer across from that seat, or 0 for any other opponent."""
        computer = self.seats[1 - seat].computer
        return int(computer.strength) if computer and computer.kind is Kind.LEVEL else 0

    def level_beaten_by(self, seat: int) -> int:
        return self.level_against(seat) if self.winner == seat and not self.helped else 0

    def was_helped(self, seat: int) -> bool:
        """Say whether there was help, unless all of it was the other seat's."""
        return self.helped and (self.handicap[seat] > 0 or not any(self.handicap))
