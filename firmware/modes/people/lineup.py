"""Who is in the seats, and the match that they would play."""

from firmware.app.context import Context
from firmware.app.effects import Tell
from firmware.app.scene import Effect, Effects
from firmware.app.settings import FIRST_TO, SEATED
from firmware.modes.people.help import with_help
from firmware.words import _
from game.contest.match import Match
from game.contest.party import Party
from game.contest.seats import Id, Seat, Seats, seats_of
from game.tables.moves import SEATS


def seated(context: Context) -> Seats:
    """Return the two people who last sat down."""
    first, second = map(context.sitter, SEATS)
    return seats_of([first, None if second == first else second])


def seated_against(context: Context, seat: int, opponent: Seat) -> Seats:
    """Return the two seats, with a computer `opponent` in the one across from `seat`."""
    people = seated(context)
    if opponent.is_person:
        return people
    return (opponent, people[1]) if seat else (people[0], opponent)


def sit(context: Context, seat: int, person: Id | None) -> Effects:
    """Put a name in a seat, and tell the other one. Taking the name that it has swaps the two."""
    people, other = seated(context), 1 - seat
    effects: list[Effect] = [*context.claim_language(seat, person), SEATED[seat].set_to(person)]
    if person is not None and people[other].person == person:
        was, taken = context.player(seat), context.player(other)
        news = _("{name} took the name {other}, and you have theirs", name=was, other=taken)
        effects += SEATED[other].set_to(people[seat].person), Tell(other, news)
    elif person != people[seat].person and other in context.stacks.company(seat):
        effects.append(Tell(other, _("{name} changed their name", name=context.player(seat))))
    return effects


def match_for(context: Context, seats: Seats, party: Party | None = None) -> Match:
    """Make the match that these players would be dealt, by the settings and their help."""
    settings = context.settings
    match = settings.match(seats)._replace(party=party)
    if party:  # others are waiting
        match = match._replace(first_to=settings[FIRST_TO] or 1)
    return with_help(context, match)
