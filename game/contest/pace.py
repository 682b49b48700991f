"""How quickly someone finds a play. It sets the rival's strength, and a pair's first help."""

from math import exp
from typing import NamedTuple

from game.contest.handicap import ROUT, Handicap
from game.contest.odds import fairest_help
from game.contest.ratings import within
from game.contest.result import HandResult
from game.play.stopwatch import LONGEST_FIND
from game.play.summary import Summary
from game.players import Kind
from game.players.skills import SLOWEST_RIVAL, STRONGEST_RIVAL

NEWCOMER_FIND = 1.5
QUICKEST_FIND = 0.1
REMEMBERED_MOVES = 300  # so that the mean follows a person who improves
RIVAL_STEP = 0.1
MOST_RIVAL_EDGE = 1.5
OUTPACED = 4  # grades of help that a loser's pace calls for, beyond those that it had


class Pace(NamedTuple):
    """How quickly one player finds a play, as a running mean.

    It is stored, so whatever reads it takes any finite number.
    """

    find_mean: float = 0.0  # seconds
    find_moves: int = 0  # how many moves that mean weighs as
    rival_edge: float = 0.0  # the log of how much quicker than this person the rival thinks

    @property
    def find_time(self) -> float | None:
        """Mean seconds from having a move to making one, or None before the first."""
        return within(QUICKEST_FIND, self.find_mean, LONGEST_FIND) if self.find_moves > 0 else None

    @property
    def likely_find(self) -> float:
        return self.find_time or NEWCOMER_FIND

    @property
    def rival(self) -> float:
        """Return the rival's strength for this person, as its mean seconds to find a move."""
        return within(STRONGEST_RIVAL, self.likely_find / exp(self._edge), SLOWEST_RIVAL)

    @property
    def _edge(self) -> float:
        return within(-MOST_RIVAL_EDGE, self.rival_edge, MOST_RIVAL_EDGE)

    def after(self, hand: HandResult, seat: int) -> "Pace":
        mean, weight, edge = self
        seconds, moves = hand.finds[seat]
        if moves > 0:
            before = int(within(0, weight, REMEMBERED_MOVES))
            mean = (before * (self.find_time or 0) + seconds) / (before + moves)
            weight = min(before + moves, REMEMBERED_MOVES)
        if hand.winner is not None and hand.seats[1 - seat].kind is Kind.RIVAL:
            edge = self._edge + (RIVAL_STEP if hand.winner == seat else -RIVAL_STEP)
        return Pace(mean, weight, edge)


Paces = tuple[Pace, Pace]


def opening_help(game: str, paces: Paces) -> Handicap:
    """Return the automatic handicap for two people's first hand together."""
    first, second = (pace.find_time for pace in paces)
    if first is None or second is None:
        return Handicap()
    return fairest_help(game, (first, second))


def help_to_even_up(given: Handicap, summary: Summary, paces: Paces) -> Handicap | None:
    """Return the help that would make the next hand fair, if this one was lopsided.

    That is a loss by many cards, or by a much slower player: a dead end can hide the gap, and in a
    game of rounds every loser has all the cards.
    """
    winner, game = summary.result.winner, summary.record.game
    if winner is None:
        return None

    def for_loser(handicap: Handicap) -> int:
        return handicap[1 - winner] - handicap[winner]

    fair, gap = opening_help(game, paces), summary.left[1 - winner] - summary.left[winner]
    is_rout = gap >= ROUT and not summary.record.opening().round
    if not is_rout and (not fair[1 - winner] or for_loser(fair) - for_loser(given) < OUTPACED):
        return None
    evened = max(given.after(summary), fair, key=for_loser)
    return evened if for_loser(evened) > for_loser(given) else None
