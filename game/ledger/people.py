"""One person's totals, and what a hand does to the two who played it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.contest import ratings
from game.contest.handicap import Handicap
from game.contest.odds import log_odds
from game.contest.pace import Pace
from game.contest.ratings import Rating
from game.contest.result import HandResult, Pair
from game.contest.seats import Id
from game.ledger.scores import Bests, joined, pair_sum
from game.ledger.trend import Sample, Trend, extended
from game.players import Kind
from game.sprint.history import History
from game.tables.moves import SEATS


class Person(NamedTuple):
    """All that one person's results add up to."""

    hands: int = 0
    wins: int = 0
    rating: Rating = Rating()
    pace: Pace = Pace()
    bests: Mapping[str, Bests] = {}  # by game
    against: Mapping[Id, Pair] = {}  # hands won and lost
    best_streak: int = 0  # of winner stays on
    knock_outs: int = 0  # won
    sprint: History = History()
    trend: Trend = ()

    @property
    def sample(self) -> Sample:
        return Sample(self.hands, self.rating.points, round(1000 * (self.pace.find_time or 0)))

    def plus(self, other: "Person") -> "Person":
        """Add two boxes' totals for one person. The rating that rests on more hands stands."""
        surer = other if other.hands > self.hands else self
        return Person(
            self.hands + other.hands,
            self.wins + other.wins,
            surer.rating,
            surer.pace,
            joined(self.bests, other.bests, Bests.best_of),
            joined(self.against, other.against, pair_sum),
            max(self.best_streak, other.best_streak),
            self.knock_outs + other.knock_outs,
            self.sprint + other.sprint,
            surer.trend,
        )


def after_hand(people: Mapping[Id, Person], hand: HandResult) -> dict[Id, Person]:
    """Return the new totals of a hand's people. Someone who had both seats gets nothing."""
    ids = [seat.person for seat in hand.seats]
    before = [people.get(person or "", Person()) for person in ids]
    after = {}
    for seat, (person, other) in enumerate((ids, ids[::-1])):
        if person and person != other:
            old, tally = before[seat], (int(hand.winner == seat), int(hand.winner == 1 - seat))
            opponent = _opponent(hand, before, 1 - seat) if any(tally) else None
            new = old._replace(
                hands=old.hands + 1,
                wins=old.wins + tally[0],
                rating=old.rating.after(opponent, hand.winner == seat) if opponent else old.rating,
                pace=old.pace.after(hand, seat),
                bests=joined(old.bests, {hand.game: Bests.of(hand, seat)}, Bests.best_of),
                against=joined(old.against, {other: tally} if other else {}, pair_sum),
            )
            after[person] = new._replace(trend=extended(old.trend, new.sample))
    return after


def _opponent(hand: HandResult, people: list[Person], seat: int) -> Rating | None:
    """Rate a seat as an opponent, with its help. A guest may be anyone, and gets None."""
    fixed = [_computers_rating(hand, each) for each in SEATS]
    if (skill := fixed[seat]) is not None:
        rating = Rating(skill, ratings.LEAST_DEVIATION)
    elif hand.seats[seat].person:
        rating = people[seat].rating.bounded()
    else:
        return None
    if not any(hand.handicap):
        return rating
    first, second = (
        person.pace.likely_find if skill is None else ratings.find_time_at(skill)
        for person, skill in zip(people, fixed, strict=True)
    )
    helped, level = (log_odds(hand.game, (first, second), g) for g in (hand.handicap, Handicap()))
    worth = ratings.POINTS_PER_LOG_ODDS * (helped - level)
    return rating._replace(skill=rating.skill + (-worth if seat else worth))


def _computers_rating(hand: HandResult, seat: int) -> float | None:
    computer = hand.seats[seat].computer
    if computer and computer.kind is Kind.LEVEL:
        return ratings.LEVEL_RATINGS[int(computer.strength) - 1]
    return ratings.of_reader(computer.strength) if computer and computer.strength else None
