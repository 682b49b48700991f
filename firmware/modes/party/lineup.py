"""A seat's own menus between two matches: who is in, who sits where, and the bracket."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from firmware.app.context import Context
from firmware.app.dialogs import Confirm
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import GUEST
from firmware.app.scene import CloseMenus, Effects, Open
from firmware.modes.party.phrases import IN, WHO_IS_IN, bracket_of, name_of, tick, title_of
from firmware.modes.people.naming import ways_to_add_a_name, with_names
from firmware.modes.people.preferences import preference_items
from firmware.modes.ready.help_items import help_link
from firmware.words import Text, _, joined
from game.contest.party import KnockOut, Party, WinnerStays
from game.contest.seats import Id, seats_of

_PLAYING, _SWAP = _("Playing"), _("Swap places")


class Lineup(Protocol):
    """Holds the party, which the other seat may change while a menu or a question is open."""

    party: Party

    def change(self, party: Party) -> Effects: ...


def lineup_menu(context: Context, lineup: Lineup) -> Menu:
    def swap(choice: Choice) -> Effects:
        return *lineup.change(lineup.party.swapped()), CloseMenus()

    def items(seat: int) -> list[Item]:
        party, person = lineup.party, lineup.party.seated[seat]
        who_is_in = partial(link, WHO_IS_IN, scene=partial(_who_is_in, context, lineup))
        if isinstance(party, WinnerStays):
            picker = partial(_who_sits_here, context, lineup, seat)
            own = [
                link(_("Name"), _("Who sits here?"), picker, name_of(context, person)),
                who_is_in(_("Join or leave the queue")),
            ]
        else:
            own = [
                who_is_in(_("Whoever leaves is out")),
                # Translators: the chart of a knock-out's matches.
                link(_("Bracket"), _("Who plays whom"), partial(_bracket, context, lineup)),
            ]
        return [
            *own,
            Item(_SWAP, _("Each takes the other side"), choose=swap),
            help_link(context, lambda: seats_of(lineup.party.seated)),
            *preference_items(context, person, seat),
        ]

    return Menu(title_of(lineup.party), items)


def ask_to_leave(
    context: Context,
    party_now: Callable[[], Party],
    place: int,
    choice: Choice,
    leave: Callable[[float], Effects],
) -> Effects:
    """Let the person at that place leave the party, asking first if it costs a match or streak."""
    party = party_now()
    if isinstance(party, KnockOut):
        person = party.seated[place]
        other = name_of(context, party.seated[1 - place])
        cost = _("{name} wins without playing.", name=other)
    elif place == party.holder:
        person, cost = party.line[place], _("This ends the streak.")
    else:
        return leave(choice.at)
    title = _("{name} leaves?", name=name_of(context, person))
    return [Open(Confirm(title, cost, choice, leave, is_wanted=lambda: party_now() == party))]


def _who_is_in(context: Context, lineup: Lineup) -> Menu:
    def join(person: Id, *given: object) -> Effects:
        return lineup.change(lineup.party.joined(person))

    def leave(person: Id, choice: Choice) -> Effects:
        def go(at: float) -> Effects:
            return lineup.change(lineup.party.without(person))

        party = lineup.party
        line = party.line if isinstance(party, WinnerStays) else party.seated
        if person not in line:
            return go(choice.at)
        if (
            person in party.seated
            and isinstance(party, WinnerStays)
            and line.index(person) != party.holder
        ):
            title = _("{name} leaves?", name=name_of(context, person))
            return [Open(Confirm(title, _("The next one plays"), choice, go))]
        return ask_to_leave(context, lambda: lineup.party, line.index(person), choice, go)

    def row(person: Id, value: Text) -> Item:
        value = _PLAYING if person in lineup.party.seated else value
        toggle = partial(leave, person) if value else partial(join, person)
        return tick(name_of(context, person), value, toggle, person)

    def items(seat: int) -> list[Item]:
        party = lineup.party
        if isinstance(party, KnockOut):
            return [row(each, "" if each in party.gone else IN) for each in party.still_in]
        turns = {each: _("No. {place}", place=at) for at, each in enumerate(party.queue, 1)}
        people = (row(each, turns.get(each, "")) for each in with_names(context))
        return [*ways_to_add_a_name(context, join), *people]

    return Menu(WHO_IS_IN, items)


def _who_sits_here(context: Context, lineup: Lineup, seat: int) -> Menu:
    def sit(person: Id | None, *given: object) -> Effects:
        assert isinstance(lineup.party, WinnerStays)
        return *lineup.change(lineup.party.with_in_seat(seat, person)), CloseMenus()

    def row(person: Id) -> Item:
        note = _SWAP if person == lineup.party.seated[1 - seat] else ""
        return Item(name_of(context, person), note, choose=partial(sit, person), key=person)

    def items(reader: int) -> list[Item]:
        guest = Item(GUEST, _("No rating, and no bests"), choose=partial(sit, None), key="guest")
        return [*ways_to_add_a_name(context, sit), guest, *map(row, with_names(context))]

    return Menu(_("Who sits here?"), items, lineup.party.seated[seat] or "guest")


def _bracket(context: Context, lineup: Lineup) -> Menu:
    def items(seat: int) -> list[Item]:
        rows: list[Item] = []
        for title, bouts in bracket_of(context, lineup.party):
            for (one, other), winner, why, is_now in bouts:
                pair = _("{one} vs {other}", one=one or "?", other=other or "?")
                won = "" if winner is None else _("{name} won", name=(one, other)[winner])
                if winner is None or other:  # a bye shows in the next round
                    note = joined(" · ", why or title, _PLAYING if is_now else won)
                    rows.append(Item(pair, note, key="now" if is_now else str(len(rows))))
        return rows

    return Menu(_("Bracket"), items, "now")
