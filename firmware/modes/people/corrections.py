"""Changing a result that is saved: by agreement on pages, and for a guest who takes a name."""

from collections.abc import Sequence

from firmware.app.context import Context
from firmware.app.dialogs import Request
from firmware.app.effects import Choice, Tell
from firmware.app.menu import Item, Menu
from firmware.app.phrases import counted
from firmware.app.scene import Back, Effect, Effects, Home, Open
from firmware.storage.saves import Recent
from firmware.words import Text, _, joined, ngettext
from game.contest.result import HandResult
from game.contest.seats import GUEST, Id, Seat
from game.ledger.facts import Note, OldHand, Reassignment, SprintResult
from game.ledger.notes import Notes
from game.tables.moves import SEATS

LONGEST_BREAK = 3600  # seconds. After a longer one, the guest in a seat may be anyone


def seats_in(notes: Notes, recent: Recent, as_played: bool = False) -> dict[int, Seat]:
    """Return whom a result belongs to, by seat."""
    match notes.corrected("" if as_played else recent.id, recent.result):
        case HandResult(seats=seats):
            return dict(enumerate(seats))
        case SprintResult(seat=seat, person=person):
            return {seat: Seat(person)}
        case OldHand(players=players):
            return dict(enumerate(map(Seat.parse, players)))
    return {}


def correct(context: Context, question: Text, notes: Sequence[Note], choice: Choice) -> Effects:
    """Save notes that correct a result, once the other player agrees if they must be asked.

    At one table both people see it done. A page could do it unseen, so it must ask.
    """
    names = context.player(choice.seat), context.player(1 - choice.seat)

    def save(at: float) -> Effects:
        news = _("{name} corrected a result", name=names[0])
        return *map(context.new_fact, notes), *_put_aside(context, news)

    if context.has.one_table:
        return save(choice.at)
    return Request(names, question, choice, save).send()


def _put_aside(context: Context, news: Text) -> Effects:
    """Send home whoever is waiting in the unfinished match, since a correction may change it.

    Home shows the match as it then stands. Someone who is playing the computer is left in peace.
    """
    effects: list[Effect] = []
    for seat in SEATS:
        game = context.stacks.game(seat)
        if game and game.holds_the_match and len(game.people) > 1 and not game.follows_corrections:
            effects += Home(only=seat), Tell(seat, news)
    return effects


def guest_results(context: Context, seat: int) -> list[Recent]:
    """List what this seat's guest has played since the start, or since a name played there."""
    results = []
    for recent in context.saved.recent:
        if not recent.is_own:  # another box's clock may put its results among the latest
            continue
        player = seats_in(context.standings.notes, recent).get(seat, Seat.parse("rival"))
        if recent.id not in context.played_since_start or player.person:
            break
        if player == GUEST and not context.standings.notes.is_struck(recent.id):
            results.append(recent)
    return results


def _just_played(context: Context, results: Sequence[Recent]) -> list[Recent]:
    """Return those of the results, the latest first, that no long break separates from now."""
    just_played, later = [], context.wall_clock()
    for recent in results:
        played_at = context.played_since_start[recent.id]
        if later - played_at > LONGEST_BREAK:
            break
        just_played.append(recent)
        later = played_at
    return just_played


def _lessons_just_done(context: Context, seat: int) -> list[Id]:
    """List the lessons that the guest in a seat has just done, so their stars can follow a name."""
    notes, now = context.standings.notes, context.wall_clock()
    return [
        id
        for id, (done_in, done_at) in context.guest_lessons.items()
        if done_in == seat and now - done_at <= LONGEST_BREAK and not notes.is_reassigned(id)
    ]


def offer_guest_results(context: Context, seat: int, person: Id, name: Text) -> Effects:
    """Ask a guest who has taken a name whether the results just played in the seat are theirs."""
    results = [
        recent
        for recent in _just_played(context, guest_results(context, seat))
        if Seat(person) not in seats_in(context.standings.notes, recent).values()
    ]
    sprints = sum(isinstance(recent.result, SprintResult) for recent in results)
    played = counted(len(results) - sprints, sprints)
    lessons = _lessons_just_done(context, seat)
    if lessons:
        played = joined(", ", played, ngettext("{n} lesson", "{n} lessons", len(lessons)))
    notes = [Reassignment(id, seat, person) for id in (*(each.id for each in results), *lessons)]

    def keep(choice: Choice) -> Effects:
        others = (
            seats_in(context.standings.notes, recent).get(1 - seat, GUEST) for recent in results
        )
        if any(other.person for other in others):  # whose rating it moves
            question = _("Give {what} to {name}?", what=played, name=name)
            return Back(), *correct(context, question, notes, choice)
        return Back(), *map(context.new_fact, notes)

    items = [
        Item(_("Yes, {name} did", name=name), _("Keeps {what}", what=played), choose=keep),
        Item(
            _("No, a guest did"), _("History can change it later"), choose=lambda choice: [Back()]
        ),
    ]
    return [Open(Menu(_("Did you just play?"), lambda seat: items))] if notes else ()
