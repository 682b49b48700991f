"""How far a person has come. Guests cannot be told apart, so they share their stars."""

from firmware.app.context import Context
from firmware.modes.people.corrections import seats_in
from firmware.storage.saves import Listed
from game.contest.result import HandResult
from game.contest.seats import Id, Seat
from game.course.challenges import Challenge
from game.course.stars import Stars, best_of, next_challenge
from game.ledger.facts import SprintResult


def stars_at(context: Context, seat: int) -> Stars:
    return context.standings.stars(context.sitter(seat))


def next_for(
    context: Context,
    player: Id | None,
    after: Challenge | None = None,
    just_earned: Stars | None = None,
) -> Challenge | None:
    """Choose a player's next challenge.

    Someone who has won against people is spared the lessons of the games that they played.
    """
    person = context.standings.person(player or "")
    known_games = list(person.bests or ["speed"]) if person.wins else []
    stars = best_of(context.standings.stars(player), just_earned or {})
    return next_challenge(stars, after, known_games)


def tries_at(context: Context, person: Id | None, challenge: Challenge) -> int:
    """Count that person's tries at a challenge, among the results that History lists."""

    def is_a_try(result: Listed) -> bool:
        if isinstance(result, SprintResult):
            return result.deal == challenge.deal
        return isinstance(result, HandResult) and result.challenge == challenge.key

    tries = (each for each in context.saved.recent if is_a_try(each.result))
    return sum(Seat(person) in seats_in(context.standings.notes, each).values() for each in tries)
