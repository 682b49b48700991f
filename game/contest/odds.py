"""Who is likely to win a hand, from each seat's time to find a play and its help.

Each game's weights are fitted to simulated readers: see docs/performance.md.
"""

from math import asinh, erf, hypot, log

from game.contest.handicap import TOP_GRADE, Handicap
from game.tables.games import GAMES
from game.tables.moves import SEATS

Finds = tuple[float, float]  # mean seconds, by seat

_SLAP_SHARE = 0.5  # of a find, that a slap takes
_SLAP_SPREAD = 0.14


def log_odds(game: str, finds: Finds, handicap: Handicap) -> float:
    """Return the log odds that the first seat wins."""
    weights = GAMES[game].weights
    rests = [handicap.terms(seat, miss_lock=True).rest for seat in SEATS]
    lost = [max(0, rest - find) for find, rest in zip(finds, rests, strict=True)]
    helped, cards = handicap.head_start(game)
    sooner_slap = _SLAP_SHARE * (finds[1] - finds[0]) + rests[1] - rests[0]
    return (
        weights.pace * asinh(2 * log(finds[1] / finds[0]))
        + weights.rest * (lost[1] - lost[0])
        + weights.card * (-cards if helped else cards)
        + weights.slap * erf(sooner_slap / (_SLAP_SPREAD * hypot(*finds)))
    )


def fairest_help(game: str, finds: Finds) -> Handicap:
    choices = map(Handicap.leaning, range(-TOP_GRADE, TOP_GRADE + 1))
    return min(choices, key=lambda handicap: abs(log_odds(game, finds, handicap)))
