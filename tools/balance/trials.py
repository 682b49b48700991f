"""The trials, by part. Each gives the first-named seat's share of its decided hands."""

from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from random import Random
from typing import NamedTuple

from game import MatchSetup, simulate
from game.contest.handicap import Handicap
from game.contest.pace import Pace, opening_help
from game.contest.simulation import play_hand
from game.course.challenges import COURSE, MOST_STARS, Goal
from game.play.verdicts import Terms
from game.players.skills import LEVELS
from game.tables.games import GAMES
from game.tables.table import HeadStart
from tools.balance.tries import tries

SEED = 1
UNEQUAL = ("reader:0.7", "reader:2")
STRANGERS = ("reader:0.6", "reader:1", "reader:1.5", "reader:2.5")
PEOPLE = 40  # of each of those, every one with a past of their own
PAST_HANDS = 10
PAST_GAMES = {"speed": 4, "spit": 3, "speed-classic": 2, "spit-rounds": 1}  # and how often
COURSE_TRIES = 200
# Which challenges, who tries them, for how many stars, and the share of tries that earn those.
COURSE_CLAIMS = (
    (COURSE[:10], "reader:3", 1, (1 / 3, 1)),
    (COURSE[:20], "reader:1", 1, (1 / 3, 1)),
    (COURSE[-5:], "reader:0.6", MOST_STARS, (0, 0.01)),
    (COURSE[-5:], "reader:0.3", MOST_STARS, (0.1, 1)),
)


class Trial(NamedTuple):
    game: str
    players: tuple
    winners: Callable  # of a number of hands
    target: tuple = (0, 1)
    label: str = ""
    hands: int = 2000


class Lever(NamedTuple):
    """Stands in for a Handicap, to try one kind of help for seat 2 at a time."""

    cards: int = 0
    rest: float = 0

    def head_start(self, game):
        return HeadStart(1, self.cards)

    def terms(self, seat, miss_lock):
        return Terms(miss_lock, rest=0 if seat else self.rest)


def long_match(setup, hands):
    return [summary.result.winner for summary in simulate(setup, hands, SEED)]


def with_lever(game, lever, hands):
    match, rng = MatchSetup(game, UNEQUAL).match()._replace(handicap=lever), Random(SEED)
    return [play_hand(match, rng).result.winner for _ in range(hands)]


@cache
def pace_of(reader, person):
    """After ten hands of any game, against anyone. Half are helped, for either seat."""
    rng, pace = Random(f"{SEED} {reader} {person}"), Pace()
    opponents = rng.sample([*STRANGERS, *LEVELS, "rival"], rng.choice((1, 3, 10)))
    for _ in range(PAST_HANDS):
        (game,) = rng.choices(list(PAST_GAMES), PAST_GAMES.values())
        handicap = Handicap.leaning(rng.choice((0, rng.randint(-7, 7))))
        match = MatchSetup(game, (reader, rng.choice(opponents)), handicap=handicap).match()
        match = match._replace(paces=(pace, Pace()))
        pace = match.after(play_hand(match, rng)).paces[0]
    return pace


def first_hands(game, readers, hands, people=PEOPLE):
    """Each is the first hand between two people who have never met."""
    match, rng = MatchSetup(game, readers, auto_handicap=True).match(), Random(f"{SEED} {readers}")
    winners = []
    for _ in range(hands):
        paces = tuple(pace_of(reader, rng.randrange(people)) for reader in readers)
        met = match._replace(paces=paces, handicap=opening_help(game, paces))
        winners.append(play_hand(met, rng).result.winner)
    return winners


def simulated(game, players, target=(0, 1), label="", **setup):
    winners = partial(long_match, MatchSetup(game, players, **setup))
    return Trial(game, players, winners, target, label)


def levels(game):
    for level in range(2, 6):
        yield simulated(game, (f"cpu{level}", f"cpu{level - 1}"), (0.65, 1))
    yield simulated(game, ("cpu3", "cpu3"), (0.46, 0.54))


def extremes(game):
    if game in ("speed", "spit"):
        yield simulated(game, ("cpu5", "reader:0.5"), (0.5, 1))
        yield simulated(game, ("cpu1", "reader:3"), (0, 0.5))


def mashing(game):
    if limit := {"speed": 0.25, "spit": 0.35}.get(game):
        yield simulated(game, ("guesser", "reader:1.2"), (0, limit))
        yield simulated(game, ("guesser", "reader:1.2"), label="no miss lock", miss_lock=False)


def auto(game):
    yield simulated(game, UNEQUAL, (0.4, 0.6), "auto", auto_handicap=True)


def grades(game):
    if game in ("speed", "spit"):
        for grade in (0, 3, 5, 7, 9):
            yield simulated(game, UNEQUAL, label=f"help {grade}", handicap=(0, grade))
        for lever in (Lever(cards=5), Lever(cards=10), Lever(rest=1), Lever(rest=2)):
            yield Trial(game, UNEQUAL, partial(with_lever, game, lever), label=str(lever))


def strangers(game):
    for readers in combinations(STRANGERS, 2):
        winners = partial(first_hands, game, readers)
        yield Trial(game, readers, winners, (0.4, 0.6), "first hand", 1000)


def rival(game):
    for seconds in (0.5, 1, 2, 3):
        yield simulated(game, (f"reader:{seconds}", "rival"), (0.42, 0.58))._replace(hands=100)


def starred(challenge, reader, stars, hands):
    """A try that earns that many stars counts as the reader's win."""
    return [0 if each.stars >= stars else 1 for each in tries(challenge, reader, hands, SEED)]


def course(game):
    """Lessons are left out, since finishing one always earns a star."""
    for challenges, reader, stars, target in COURSE_CLAIMS:
        for each in challenges:
            if each.game == game and each.goal is not Goal.LESSON:
                players, label = (reader, f"challenge {COURSE.index(each) + 1}"), "*" * stars
                winners = partial(starred, each, reader, stars)
                yield Trial(game, players, winners, target, label, COURSE_TRIES)


PARTS = {
    part.__name__: part
    for part in (levels, extremes, mashing, auto, grades, strangers, rival, course)
}


def trials(parts, games):
    return [
        trial for part in parts or PARTS for game in games or GAMES for trial in PARTS[part](game)
    ]
