"""Ratings. A lead of 400 points is odds of ten to one, as in chess."""

from functools import cache
from math import exp, log, sqrt
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

LOWEST, HIGHEST = 100.0, 9999.0
NEWCOMER = 1000.0
NEWCOMER_DEVIATION = 200.0
LEAST_DEVIATION = 1.0
LEVEL_RATINGS = (400.0, 800.0, 1250.0, 1800.0, 2200.0)  # of cpu1 to cpu5
POINTS_PER_LOG_ODDS = 400 / log(10)
# Where simulated readers stand among the levels.
_MIDDLING_FIND, _MIDDLING_RATING, _POINTS_PER_LOG_FIND = 1.5, 1130.0, 640.0
_DRIFT = 12.0  # the deviation that each hand adds, so that a rating never sets


def within(low: float, value: float, high: float) -> float:
    return max(low, min(value, high))


class Rating(NamedTuple):
    """An estimate of someone's skill. It is stored, so its methods take any finite numbers."""

    skill: float = NEWCOMER
    deviation: float = NEWCOMER_DEVIATION

    @property
    def points(self) -> int:
        return round(within(LOWEST, self.skill, HIGHEST))

    def bounded(self) -> "Rating":
        deviation = within(LEAST_DEVIATION, self.deviation, NEWCOMER_DEVIATION)
        return Rating(within(LOWEST, self.skill, HIGHEST), deviation)

    def after(self, opponent: "Rating", won: bool) -> "Rating":
        teams = [[_model().rating(*self.bounded())], [_model().rating(*opponent)]]
        (rated,), _ = _model().rate(teams, ranks=[0, 1] if won else [1, 0])
        return Rating(rated.mu, rated.sigma)


def of_reader(find: float) -> float:
    """Return the rating of a player who finds a play in this time, and makes no mistakes."""
    return _MIDDLING_RATING + _POINTS_PER_LOG_FIND * log(_MIDDLING_FIND / find)


def find_time_at(rating: float) -> float:
    return _MIDDLING_FIND * exp((_MIDDLING_RATING - rating) / _POINTS_PER_LOG_FIND)


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # a start rates nobody

    return BradleyTerryFull(beta=POINTS_PER_LOG_ODDS / sqrt(2), tau=_DRIFT)
