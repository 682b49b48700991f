"""One person's run at a deal: an ordinary hand, timed by a clock that stops for each flip."""

from collections import defaultdict
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.play.hand import Hand
from game.play.referee import ADVICE_AFTER, FLIP_COUNTDOWN, Referee
from game.play.verdicts import Call, Terms
from game.play.view import Phase, SeatView
from game.sprint.deals import CARDS, SprintTable
from game.tables.moves import Play

# Whatever the house rules, so that times compare. A runner always has a play, so advice is no help.
_TERMS = Terms(hints=False, box_moves=False, advice_after=ADVICE_AFTER)


class Step(NamedTuple):
    """A play of one rank on another, and how long it took to find."""

    rank: int
    on: int
    seconds: float


class Finish(NamedTuple):
    """A completed run in figures."""

    deal: int
    splits: tuple[int, ...]  # the clock at each play, in milliseconds
    misses: int
    slowest: Step  # the kind with the longest mean
    plays: tuple[Play, ...] = ()

    @property
    def time(self) -> int:
        return self.splits[-1]


def cards_a_minute(milliseconds: int) -> float:
    return CARDS * 60_000 / milliseconds


def start(deal: int, now: float) -> Hand:
    return Hand(Referee(SprintTable(deal), Random(deal), (_TERMS, _TERMS)), (None, None), now)


def play_times(hand: Hand) -> list[float]:
    """Return the run's clock at each play."""
    times: list[float] = []
    for place, (at, move) in enumerate(hand.referee.entries):
        if isinstance(move, Play):
            times.append(at - (place - len(times)) * FLIP_COUNTDOWN)
    return times


def clock(view: SeatView, hand: Hand) -> float:
    times = play_times(hand)
    if hand.referee.phase is not Phase.PLAY:
        return max(times, default=0)
    return max(0, view.now - (len(hand.referee.entries) - len(times)) * FLIP_COUNTDOWN)


def finish_of(hand: Hand, deal: int) -> Finish:
    table, times, plays = SprintTable(deal), [0, *play_times(hand)], []
    finds: dict[tuple[int, int], list[float]] = defaultdict(list)
    for _, move in hand.referee.entries:
        table.apply(move)
        if isinstance(move, Play):
            plays.append(move)
            card, covered = table.piles[move.pile][:2]
            finds[card.rank, covered.rank].append(times[len(plays)] - times[len(plays) - 1])
    steps = (Step(*kind, fmean(each)) for kind, each in finds.items())
    misses = sum(verdict.call is Call.MISSED for verdict in hand.verdicts)
    splits = tuple(round(time * 1000) for time in times[1:])
    return Finish(deal, splits, misses, max(steps, key=lambda step: step.seconds), tuple(plays))
