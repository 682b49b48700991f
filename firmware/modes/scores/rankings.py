"""The Scores menu: the rankings, each person's progress, and the way to History."""

from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import OK, ReadOnlyScene
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import game_title, sprint_time
from firmware.app.screens import ChartScreen
from firmware.app.settings import GAME
from firmware.modes.history.history import history_item
from firmware.modes.people.naming import record_of
from firmware.modes.scores.records import RECORDS, best_items, records_menu
from firmware.modes.scores.trends import (
    RATING,
    REACTION_TIME,
    rating_chart,
    reaction_chart,
    reaction_time,
)
from firmware.words import Text, _, joined, ngettext
from game.contest.seats import Id, Seat
from game.ledger.scores import Bests
from game.sprint.history import History

SCORES = _("Scores")


def scores_menu(context: Context) -> Menu:
    """Make the Scores menu. It opens on the first of the rankings, with History just above."""

    def items(seat: int) -> list[Item]:
        places = [_place(context, *each) for each in enumerate(context.standings.ladder(), 1)]
        first, *others = places or [Item(_("Nobody has a name yet"), _("A name gets a rating"))]
        return [
            link(RECORDS, _("Best times, and hands won"), partial(records_menu, context)),
            history_item(context),
            first._replace(heading=_("Rankings")),
            *others,
        ]

    return Menu(SCORES, items, items(0)[2].row.key)


def _place(context: Context, place: int, id: Id) -> Item:
    person, name = context.standings.person(id), context.title(Seat(id))
    note, rating = record_of(person), str(person.rating.points) if person.hands else "-"
    if place == 1 and id == context.standings.champion():
        note = _("Champion! Won {wins} of {hands}", wins=person.wins, hands=person.hands)
        rating = f"♛ {rating}"
    return link(joined(". ", place, name), note, partial(_progress_menu, context, id), rating, id)


def _progress_menu(context: Context, id: Id) -> Menu:
    name = context.title(Seat(id))

    def items(seat: int) -> list[Item]:
        return [*_figures(context, id), *_progress(name, context.standings.person(id).sprint)]

    return Menu(name, items)


def _figures(context: Context, id: Id) -> list[Item]:
    standings, game = context.standings, context.settings[GAME]
    person, name = standings.person(id), context.title(Seat(id))
    reaction = reaction_time(person.sample.reaction) if person.sample.reaction else ""
    rating = Item(RATING, record_of(person), str(person.rating.points))
    figures = [
        _with_chart(rating, rating_chart(name, person)),
        _with_chart(
            Item(REACTION_TIME, _("On average, lately"), reaction), reaction_chart(name, person)
        ),
        *best_items(person.bests.get(game, Bests()), game_title(game)),
        Item(_("Best streak"), _("In winner stays on"), str(person.best_streak or "")),
        Item(_("Knock-outs"), _("Finals won"), str(person.knock_outs or "")),
    ]
    for other in standings.by_name():
        if any(tally := person.against.get(other, ())):
            label = _("vs {name}", name=context.title(Seat(other)))
            figures.append(Item(label, _("Hands won and lost"), joined("-", *tally), key=other))
    return [item for item in figures if item.value]


def _with_chart(item: Item, chart: ChartScreen | None) -> Item:
    if chart is None:
        return item
    return link(item.label, item.note, lambda: ReadOnlyScene(lambda seat: chart), item.value)


def _progress(name: Text, history: History) -> list[Item]:
    if not (best := history.best):
        return []
    figures = _("Best: {time}", time=sprint_time(best.time)), _("on deal {deal}", deal=best.deal)
    runs = ngettext("{n} sprint", "{n} sprints", history.runs)
    chart = ReadOnlyScene(
        lambda seat: ChartScreen(name, runs, (figures,), tuple(history.times), OK)
    )
    note = _("Best time. OK shows progress")
    return [link(_("Sprint"), note, lambda: chart, sprint_time(best.time))]
