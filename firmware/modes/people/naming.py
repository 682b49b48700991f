"""Picking a name from the list, or adding one to it."""

from collections.abc import Callable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import counted
from firmware.app.scene import CloseMenus, Effects, Open
from firmware.modes.people.corrections import offer_guest_results
from firmware.modes.people.language import language_item
from firmware.modes.people.lineup import seated, sit
from firmware.modes.people.name_entry import LENGTH, NameEntry, no_room
from firmware.modes.people.owner import add_name_item, lend
from firmware.modes.people.preferences import keep_guest_preferences
from firmware.words import Text, _
from game.contest.names import MOST_PEOPLE
from game.contest.seats import Id, Seat
from game.ledger.facts import Naming
from game.ledger.people import Person

Then = Callable[[Id, Text], Effects]  # it is given a person, and their name
_FOR_ANOTHER = _("For someone else")  # under New name, where the owner has a row of their own


def new_name_item(context: Context, then: Then, if_known: Then | None = None) -> Item:
    def choose(choice: Choice) -> Effects:
        return ask_for_a_name(context, then, if_known)

    return Item(_("New name"), LENGTH, choose=choose)


def ask_for_a_name(context: Context, then: Then, if_known: Then | None = None) -> Effects:
    """Let someone enter a new name, save it, and pass the new person to `then`.

    Someone who turns out to be on the list goes to `if_known`, or without it to `then` too.
    """

    def add(name: str) -> Effects:
        person = context.new_id()
        return context.new_fact(Naming(person, name)), *then(person, context.forms(name))

    def take(person: Id) -> Effects:
        return (if_known or then)(person, context.title(Seat(person)))

    if len(context.standings.names) >= MOST_PEOPLE:
        return [Open(Notice(_("New name"), no_room(context)))]
    return [Open(NameEntry(context, add, if_known=take))]


def with_names(context: Context) -> list[Id]:
    """List everyone whom a party can call, which leaves out an owner with no name."""
    return [each for each in context.standings.by_name() if not context.is_unnamed_owner(each)]


def ways_to_add_a_name(context: Context, then: Then) -> list[Item]:
    """Return the rows above a party's list of names."""
    new_name = new_name_item(context, then)
    if not context.is_unnamed_owner(context.owner):
        return [new_name]
    return [add_name_item(context, then), new_name._replace(note=_FOR_ANOTHER)]


def name_item(context: Context, seat: int) -> Item:
    """Make the row that shows who is in a seat, and leads to the list of names."""
    name, picker = context.title(seated(context)[seat]), partial(name_picker, context, seat)
    return link(_("Your name"), _("Pick yours, or add one"), picker, name, "name")


def name_picker(context: Context, seat: int) -> Menu:
    """Make the menu of names for a seat. Picking one closes the seat's menus."""

    def pick(person: Id | None, name: Text = "", choice: Choice | None = None) -> Effects:
        was_a_guest = seated(context)[seat].person is None
        offer = offer_guest_results(context, seat, person, name) if person and was_a_guest else ()
        has_it_alone = context.has.owner and context.stacks.company(seat) == [0]
        lent = lend(context, person) if has_it_alone else ()
        return *sit(context, seat, person), *lent, CloseMenus(), *offer

    def take(person: Id, name: Text) -> Effects:
        was_a_guest = seated(context)[seat].person is None
        kept = keep_guest_preferences(context, seat, person) if was_a_guest else ()
        return *kept, *pick(person, name)

    def item(person: Id | None) -> Item:
        own, across = seated(context)[seat].person, seated(context)[1 - seat].person
        name = context.title(Seat(person))
        if context.is_unnamed_owner(person) and person != own:  # it is not this reader
            name = _("The owner")
        note: Text = _("No rating, and no bests")
        if person and person == across:
            note = _("Swap places")
        elif person:
            note = record_of(context.standings.person(person))
        choose = partial(pick, person, name)
        return Item(name, note, "", choose, person or "guest", does="option", is_on=person == own)

    def items(reader: int) -> list[Item]:
        new_name = new_name_item(context, take, if_known=pick)
        names = [new_name, *map(item, (None, *context.standings.by_name()))]
        if context.is_unnamed_owner(seated(context)[seat].person):
            names[0] = new_name._replace(note=_FOR_ANOTHER)
            names.insert(0, add_name_item(context, pick))
        return [language_item(context, seat), *names] if context.has.touch else names

    for_a_guest = "guest" if context.standings.names else "New name"
    return Menu(_("Who is here?"), items, seated(context)[seat].person or for_a_guest)


def record_of(person: Person) -> Text:
    if not person.hands:
        return counted(0, person.sprint.runs) or _("No hands yet")
    return _("Hands won: {wins} of {hands}", wins=person.wins, hands=person.hands)
