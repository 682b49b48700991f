"""How a party's screens word its people, its stage and its bracket."""

from collections.abc import Callable

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item
from firmware.app.scene import Effects
from firmware.app.screens import Bout, Round
from firmware.words import Text, _, ngettext
from game.contest.party import KnockOut, Pairing, Party, WinnerStays
from game.contest.seats import Id, Seat

# Translators: a tournament in which whoever loses is out.
KNOCK_OUT, WINNER_STAYS = _("Knock-out"), _("Winner stays")
WHO_IS_IN = _("Who is in?")
# Translators: this person takes part.
IN = _("In")
_ROUNDS = _("Round one"), _("Semi-final"), _("Final")


def name_of(context: Context, person: Id | None) -> Text:
    return context.title(Seat(person))


def tick(name: Text, value: Text, toggle: Callable[[Choice], Effects], person: Id) -> Item:
    """Make a row of "Who is in?". It is on if it has a value."""
    return Item(name, "", value, toggle, person, does="switch", is_on=bool(value))


def title_of(party: Party) -> Text:
    return KNOCK_OUT if isinstance(party, KnockOut) else WINNER_STAYS


def stage(party: Party) -> Text:
    if isinstance(party, WinnerStays):
        # Translators: matches won one after another.
        return _("Streak {wins}", wins=party.streak) if party.streak else ""
    return _ROUNDS[-(len(party.still_in) - 1).bit_length()]


def who_sits_here(context: Context, party: Party, seat: int) -> Text:
    name = name_of(context, party.seated[seat])
    if isinstance(party, WinnerStays) and party.holder == seat:
        return ngettext("{name} won, and stays", "{name} won {n} in a row", party.streak, name=name)
    return _("{name} sits here", name=name)


def who_is_next(context: Context, party: Party) -> Text:
    if isinstance(party, WinnerStays):
        if party.queue:
            return _("Next: {name}", name=name_of(context, party.queue[0]))
        return _("Nobody is waiting")
    match [name_of(context, each) for each in party.still_in[2:4] if each not in party.gone]:
        case [one, other]:
            return _("Next: {one} vs {other}", one=one, other=other)
        case [one]:
            return _("Next: {name}", name=one)
    is_last = set(party.still_in[2:]) <= set(party.gone)
    return _("For the crown") if is_last else ""


def queue_of(context: Context, party: Party) -> tuple[Text, ...]:
    waiting = party.queue if isinstance(party, WinnerStays) else ()
    return tuple(name_of(context, person) for person in waiting)


def bracket_of(context: Context, party: Party) -> tuple[Round, ...]:
    if not isinstance(party, KnockOut):
        return ()
    seated = set(party.seated)

    def bout(pairing: Pairing) -> Bout:
        people, winner = pairing.people, pairing.winner
        one, other = (name_of(context, person) if person else "" for person in people)
        # Translators: in a knock-out, going on to the next round with nobody to play.
        note = (
            _("Free pass")
            if pairing.is_bye
            # Translators: one of the two went away. It does not mean that one remains.
            else _("One player left")
            if pairing.is_walkover
            else ""
        )
        if winner and winner not in people:  # a correction gave it to someone who was not called
            return Bout((one, other), None, _("{name} won", name=name_of(context, winner)))
        if winner:
            return Bout((one, other), people.index(winner), note)
        return Bout((one, other), is_now=set(people) == seated)

    rounds = party.rounds
    titled = zip(_ROUNDS[-len(rounds) :], rounds, strict=True)
    return tuple(Round(title, tuple(map(bout, pairings))) for title, pairings in titled)
