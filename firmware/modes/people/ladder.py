"""The ladder, and each person's own list."""

from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import OK, Confirm, Sheet
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import game_title, in_seconds, sprint_time
from firmware.app.scene import Back, Effects, Open
from firmware.app.screens import ChartScreen, ListScreen
from firmware.app.settings import GAME
from firmware.modes.people.name_entry import NameEntry
from firmware.modes.people.naming import new_name_item, record_of
from firmware.modes.people.preferences import preference_items
from firmware.modes.scores.records import best_items
from firmware.storage.saves import RemoveName
from firmware.words import Text, _, joined, ngettext
from game.contest.seats import Id, Seat
from game.ledger.facts import Naming
from game.ledger.scores import Bests
from game.sprint.history import History


def ladder_menu(context: Context) -> Menu:
    def items(seat: int) -> list[Item]:
        standings = context.standings
        champion, places = standings.champion(), []
        for place, id in enumerate(standings.ladder(), 1):
            person, name = standings.person(id), context.title(Seat(id))
            note, rating = record_of(person), str(person.rating.points) if person.hands else "-"
            if id == champion:
                note = _("Champion! Won {wins} of {hands}", wins=person.wins, hands=person.hands)
            menu, value = partial(_PersonMenu, context, id), "♛ " * (id == champion) + rating
            places.append(link(joined(". ", place, name), note, menu, value, id))
        return [*places, new_name_item(context)]

    return Menu(_("Ladder"), items)


class _PersonMenu(Menu):
    """Headed by the person's name as it now stands."""

    def __init__(self, context: Context, person: Id) -> None:
        super().__init__("", lambda seat: _person_items(context, person))
        self._name = partial(context.title, Seat(person))

    def screen(self, seat: int) -> ListScreen:
        return super().screen(seat)._replace(title=self._name())


def _person_items(context: Context, person: Id) -> list[Item]:
    name = context.title(Seat(person))

    def rename(new_name: str) -> Effects:
        return [context.new_fact(Naming(context.standings.notes.who(person), new_name))]

    rating, *figures = _figures(context, person)
    return [
        rating,  # first, so that a second OK changes nothing
        *preference_items(context, person),
        *figures,
        *_progress(name, context.standings.person(person).sprint),
        link(_("Rename"), _("Keeps everything else"), partial(NameEntry, context, rename, person)),
        *([_remove_item(context, person)] if context.is_owners else []),
    ]


def _remove_item(context: Context, person: Id) -> Item:
    def remove(choice: Choice) -> Effects:
        name = context.title(Seat(person))
        body = _("You can undo this in Service. Backups keep the name.")
        if_yes = RemoveName(tuple(context.standings.notes.ids_of(person))), Back()
        return [Open(Confirm(_("Remove {name}?", name=name), body, choice, if_yes))]

    return Item(_("Remove"), _("It asks first"), choose=remove)


def _figures(context: Context, id: Id) -> list[Item]:
    standings, game = context.standings, context.settings[GAME]
    person, find_time = standings.person(id), standings.person(id).pace.find_time
    find = in_seconds(f"{find_time:.2f}") if find_time else ""
    figures = [
        Item(_("Rating"), record_of(person), str(person.rating.points)),
        Item(_("Finds a play"), _("On average, lately"), find),
        *best_items(person.bests.get(game, Bests()), game_title(game)),
        Item(_("Best streak"), _("In winner stays on"), str(person.best_streak or "")),
        Item(_("Knock-outs"), _("Finals won"), str(person.knock_outs or "")),
    ]
    for other in standings.by_name():
        if any(tally := person.against.get(other, ())):
            label = _("vs {name}", name=context.title(Seat(other)))
            figures.append(Item(label, _("Hands won and lost"), joined("-", *tally), key=other))
    return [item for item in figures if item.value]


def _progress(name: Text, history: History) -> list[Item]:
    if not (best := history.best):
        return []
    figures = _("Best: {time}", time=sprint_time(best.time)), _("on deal {deal}", deal=best.deal)
    runs = ngettext("{n} sprint", "{n} sprints", history.runs)
    chart = Sheet(lambda seat: ChartScreen(name, runs, (figures,), tuple(history.times), OK))
    note = _("Best time. OK shows progress")
    return [link(_("Sprint"), note, lambda: chart, sprint_time(best.time))]
