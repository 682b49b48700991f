"""The Players menu: who is here, the help between the two, and each person's own settings."""

from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm
from firmware.app.effects import Choice, Tell
from firmware.app.menu import Item, Menu, link
from firmware.app.scene import Back, Effect, Effects, Open
from firmware.app.screens import ListScreen
from firmware.modes.people.lineup import seated
from firmware.modes.people.name_entry import NameEntry
from firmware.modes.people.naming import name_item
from firmware.modes.people.owner import this_is_me_item
from firmware.modes.people.preferences import preference_items
from firmware.modes.ready.help_items import help_link
from firmware.storage.saves import RemoveName
from firmware.words import _
from game.contest.seats import Id, Seat
from game.ledger.facts import Naming

PLAYERS = _("Players")


def players_menu(context: Context) -> Menu:
    """Make the Players menu.

    The seat's own person comes first, even if that is a guest.
    """

    def row(person: Id | None) -> Item:
        note = _("Their settings, and their name") if person else _("Settings for a guest here")
        menu = partial(_PersonMenu, context, person)
        return link(context.title(Seat(person)), note, menu, key=person or "guest")

    def items(seat: int) -> list[Item]:
        own = context.sitter(seat)
        others = (row(each) for each in context.standings.by_name() if each != own)
        first = row(own)._replace(heading=_("Each person"))
        return [
            name_item(context, seat),
            help_link(context, partial(seated, context)),
            first,
            *others,
        ]

    return Menu(PLAYERS, items)


class _PersonMenu(Menu):
    """Shows one person's settings, headed by their name as it now stands."""

    def __init__(self, context: Context, person: Id | None) -> None:
        super().__init__("", partial(_person_items, context, person))
        self._name = partial(context.title, Seat(person))

    def screen(self, seat: int) -> ListScreen:
        return super().screen(seat)._replace(title=self._name())


def _person_items(context: Context, person: Id | None, seat: int) -> list[Item]:
    items = preference_items(context, person, seat)
    if person:
        entry = partial(NameEntry, context, partial(_rename, context, seat, person), person)
        items.append(link(_("Rename"), _("Keeps everything else"), entry))
    if person and context.has.owner and person != context.owner:
        items.append(this_is_me_item(context, person))
    if person and context.has.one_table and person != context.owner:
        items.append(
            Item(_("Remove"), _("It asks first"), choose=partial(_remove, context, person))
        )
    return items


def _remove(context: Context, person: Id, choice: Choice) -> Effects:
    title = _("Remove {name}?", name=context.title(Seat(person)))
    body = _("You can undo this in Settings. Backups keep the name.")
    if_yes = RemoveName(tuple(context.standings.notes.ids_of(person))), Back()
    return [Open(Confirm(title, body, choice, if_yes))]


def _rename(context: Context, seat: int, person: Id, name: str) -> Effects:
    effects: list[Effect] = [context.new_fact(Naming(context.standings.notes.who(person), name))]
    if person == context.sitter(1 - seat):
        effects.append(Tell(1 - seat, _("{name} changed your name", name=context.player(seat))))
    return effects
