"""A reader's tries at a challenge, through the real referee and the real count of stars."""

from random import Random
from typing import NamedTuple

from game.contest.seats import Seat
from game.contest.simulation import play_hand
from game.course.challenges import Goal
from game.course.stars import figure_of, for_hand, for_sprint
from game.play.hand import Hand
from game.players import Computer
from game.players.skills import Skill
from game.players.thinker import Thinker
from game.sprint import run
from game.sprint.history import Ghost


class Try(NamedTuple):
    figure: float | None  # for the challenge's goal
    stars: int


class _Runner(Thinker):
    """A reader in a sprint. The players know no such game, but its cards fit as Speed's do."""

    def see(self, view):
        super().see(view._replace(table=view.table._replace(game="speed")))


def tries(challenge, reader, count, seed):
    rng = Random(f"{seed} {challenge.key} {reader}")
    one_try = _sprint if challenge.goal is Goal.SPRINT else _hand
    return [one_try(challenge, reader, rng) for _ in range(count)]


def _hand(challenge, reader, rng):
    match = challenge.match(Seat.parse(reader))
    result = match.result(play_hand(match, rng))
    return Try(figure_of(challenge.goal, result, 0), for_hand(result, 0).get(challenge.key, 0))


def _sprint(challenge, reader, rng):
    """The empty seat has a reader too, or the hand would pause for want of a person's press."""
    skill = Skill(Computer.parse(reader).strength)
    readers = [_Runner(skill, Random(rng.getrandbits(64)), True) for _ in range(2)]
    hand = Hand(run.start(challenge.deal, 0).referee, readers, 0)
    while not hand.referee.table.result:
        hand.advance(hand.deadline + 10)
    ghost = Ghost(challenge.deal, run.finish_of(hand, challenge.deal).splits)
    return Try(ghost.time / 1000, for_sprint(ghost).get(challenge.key, 0))
