"""A game's totals over everyone, and the bests that a box and a person both keep."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from game.contest.result import USUAL_WAY, HandResult, Pair
from game.contest.seats import people_in

T = TypeVar("T")

GUESTS, COMPUTER = "guests", "computer"  # beside people's ids, among those who played


def joined(one: Mapping[str, T], other: Mapping[str, T], both: Callable[[T, T], T]) -> dict[str, T]:
    """Merge two mappings, with `both` deciding where they have the same key."""
    return {
        **one,
        **{key: both(one[key], new) if key in one else new for key, new in other.items()},
    }


def pair_sum(one: Pair, other: Pair) -> Pair:
    return one[0] + other[0], one[1] + other[1]


class Bests(NamedTuple):
    """The best that was done in one game. Help counts towards none but the run."""

    times: Mapping[str, float] = {}  # to go out, for each way of playing
    run: int = 0
    beaten: int = 0  # the highest computer level

    @classmethod
    def of(cls, hand: HandResult, seat: int) -> "Bests":
        time = hand.time_by(seat)
        times = {} if time is None else {hand.way: time}
        return cls(times, hand.best_runs[seat], hand.level_beaten_by(seat))

    @property
    def time(self) -> float | None:
        return self.times.get(USUAL_WAY)

    def best_of(self, other: "Bests") -> "Bests":
        times = joined(self.times, other.times, min)
        return Bests(times, max(self.run, other.run), max(self.beaten, other.beaten))


class GameScores(NamedTuple):
    """All that has been played of one game."""

    hands: int = 0
    level: int = 0
    wins: Pair = (0, 0)  # hands between two people, by seat
    matches: Pair = (0, 0)  # likewise
    versus_cpu: Mapping[str, Pair] = {}  # for each level, the people's wins and its own
    bests: Bests = Bests()  # by any person
    closest_race: float | None = None
    by_player: Mapping[str, Pair] = {}  # won and lost. A balance's hands are not among them

    @classmethod
    def of(cls, hand: HandResult) -> "GameScores":
        people, winner = people_in(hand.seats), hand.winner
        bests, versus_cpu = Bests(), {}
        by_player: dict[str, Pair] = {}
        for index, seat in enumerate(hand.seats):
            tally = int(winner == index), int(winner == 1 - index)
            who = COMPUTER if seat.computer else seat.person or GUESTS
            by_player[who] = pair_sum(by_player.get(who, (0, 0)), tally)
            if seat.is_person:
                bests = bests.best_of(Bests.of(hand, index))
            if people == [index] and any(tally):
                versus_cpu[hand.seats[1 - index].player] = tally
        wins = (int(winner == 0), int(winner == 1)) if len(people) == 2 else (0, 0)
        matches = wins if hand.match_won else (0, 0)
        race = hand.closest_race if people else None
        return cls(1, int(winner is None), wins, matches, versus_cpu, bests, race, by_player)

    def plus(self, other: "GameScores") -> "GameScores":
        races = [race for race in (self.closest_race, other.closest_race) if race is not None]
        return GameScores(
            self.hands + other.hands,
            self.level + other.level,
            pair_sum(self.wins, other.wins),
            pair_sum(self.matches, other.matches),
            joined(self.versus_cpu, other.versus_cpu, pair_sum),
            self.bests.best_of(other.bests),
            min(races, default=None),
            joined(self.by_player, other.by_player, pair_sum),
        )
