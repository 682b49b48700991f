"""Picking a name from the list, or adding one to it."""

from collections.abc import Callable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.phrases import GUEST
from firmware.app.scene import Effects, Home, Open
from firmware.modes.people.corrections import offer_guest_results
from firmware.modes.people.lineup import seated, sit
from firmware.modes.people.name_entry import LENGTH, NameEntry, no_room
from firmware.words import Text, _
from game.contest.names import MOST_PEOPLE
from game.contest.seats import Id, Seat
from game.ledger.facts import Naming
from game.ledger.people import Person


def new_name_item(context: Context, then: Callable[[Id, Text], Effects] = lambda *args: ()) -> Item:
    return Item(_("New name"), LENGTH, choose=lambda choice: ask_for_a_name(context, then))


def ask_for_a_name(context: Context, then: Callable[[Id, Text], Effects]) -> Effects:
    """Let someone enter a new name, save it, and pass the new person to `then`."""

    def add(name: str) -> Effects:
        person = context.new_id()
        return context.new_fact(Naming(person, name)), *then(person, context.forms(name))

    if len(context.standings.names) >= MOST_PEOPLE:
        return [Open(Notice(_("New name"), no_room(context)))]
    return [Open(NameEntry(context, add))]


def name_picker(context: Context, seat: int) -> Menu:
    """One of a seat's own scenes. It opens on whoever sits there."""

    def pick(person: Id | None, name: Text = "", choice: Choice | None = None) -> Effects:
        was_a_guest = seated(context)[seat].person is None
        offer = offer_guest_results(context, seat, person, name) if person and was_a_guest else ()
        return *sit(context, seat, person), Home(), *offer

    def item(person: Id) -> Item:
        name, note = context.title(Seat(person)), record_of(context.standings.person(person))
        note = _("Swap seats") if person == seated(context)[1 - seat].person else note
        return Item(name, note, choose=partial(pick, person, name), key=person)

    def items(reader: int) -> list[Item]:
        guest = Item(
            GUEST, _("No rating, and no bests"), choose=partial(pick, None, ""), key="guest"
        )
        return [new_name_item(context, pick), guest, *map(item, context.standings.by_name())]

    for_a_guest = "guest" if context.standings.names else ""  # with no names, New name
    return Menu(_("Who is here?"), items, seated(context)[seat].person or for_a_guest)


def record_of(person: Person) -> Text:
    if not person.hands:
        return _("No hands yet")
    return _("Hands won: {wins} of {hands}", wins=person.wins, hands=person.hands)
