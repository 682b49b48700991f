"""Starting a party: which kind, and who is in it."""

from collections.abc import Callable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.scene import Effects, Open
from firmware.modes.party.phrases import IN, KNOCK_OUT, WHO_IS_IN, name_of, tick
from firmware.modes.people.lineup import match_for, seated
from firmware.modes.people.naming import ways_to_add_a_name, with_names
from firmware.modes.play.dealer import Dealer
from firmware.words import Text, _, ngettext
from game.contest.party import ENTRANTS, KnockOut, Party, WinnerStays
from game.contest.seats import Id, seats_of


def party_menu(context: Context, dealer: Dealer) -> Menu:
    first, second = (seat.person for seat in seated(context))
    sat = first, second
    # In the order of their ticks. Both kinds of party share it.
    ticked = [each for each in sat if each and each in with_names(context)]

    def begin(party: Party, choice: Choice) -> Effects:
        return dealer.begin_party(match_for(context, seats_of(party.seated), party), choice)

    def winner_stays(choice: Choice) -> Effects:
        one, other = (person if person in ticked else None for person in sat)
        party = WinnerStays((one, other), sat=sat)
        for person in ticked:
            party = party.joined(person)
        return begin(party, choice)

    def knock_out(choice: Choice) -> Effects:
        if len(ticked) not in ENTRANTS:
            need = _("It takes 3 to 8 names, not {count}.", count=len(ticked))
            return [Open(Notice(KNOCK_OUT, need))]
        return begin(KnockOut.drawn(dealer.shuffled(ticked), sat), choice)

    ask = partial(_who_is_in, context, ticked)
    items = [
        link(
            _("Winner stays on"),
            _("Who can end the streak?"),
            partial(ask, _("Others can join later"), winner_stays),
        ),
        link(
            KNOCK_OUT,
            _("3 to 8 names, and one crown"),
            partial(ask, _("Picks who plays whom"), knock_out),
        ),
    ]
    return Menu(_("Party"), lambda seat: items)


def _who_is_in(
    context: Context, ticked: list[Id], note: Text, start: Callable[[Choice], Effects]
) -> Menu:
    def toggle(person: Id, *given: object) -> Effects:
        if person in ticked:
            ticked.remove(person)
        else:
            ticked.append(person)
        return ()

    def count_in(person: Id, name: Text) -> Effects:
        return () if person in ticked else toggle(person)

    def items(seat: int) -> list[Item]:
        people = (
            tick(name_of(context, each), IN if each in ticked else "", partial(toggle, each), each)
            for each in with_names(context)
        )
        count = ngettext("{n} in", "{n} in", len(ticked))
        last = Item(_("Start"), note, count, choose=start, key="start", does="go")
        return [*ways_to_add_a_name(context, count_in), *people, last]

    return Menu(WHO_IS_IN, items, next(iter(with_names(context)), "start"))
