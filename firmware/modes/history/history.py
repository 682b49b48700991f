"""The list of recent results, and what can be done with each."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import clock, counted, game_title, numbered_player, sprint_time
from firmware.app.scene import Back, Effects, Open
from firmware.modes.history.listing import Listing, listings
from firmware.modes.people.corrections import correct, seats_in
from firmware.modes.people.name_entry import LENGTH
from firmware.modes.people.naming import ask_for_a_name
from firmware.modes.replay.watch import WATCH, open_replay
from firmware.modes.review.overview import REVIEW, REVIEW_NOTE, open_review
from firmware.storage.saves import Recent
from firmware.words import Text, _, joined
from game.contest.seats import Id, Seat
from game.ledger.facts import OldHand, SprintResult
from game.records.reader import RecordError, parse_record
from game.records.record import TimedMove
from game.sprint.deals import RUNNER
from game.tables.table import Table

_DAY, _TIME = "%Y-%m-%d", "%H:%M"


def history_item(context: Context) -> Item:
    """Make the row that leads to History. On a panel it can also play the latest result again."""
    recent, note = context.saved.recent, _("Watch a hand, or put one right")
    watch = _watch_item(context, recent[0]) if recent and not context.has.touch else None
    return Item(_("History"), note, choose=partial(open_history, context), shortcut=watch)


def open_history(context: Context, choice: Choice) -> Effects:
    def items(seat: int) -> list[Item]:
        return [_row(context, listing) for listing in listings(context.saved.recent)]

    if not context.saved.recent:
        return [Open(Notice(_("History"), _("Play a hand or a sprint. Then it is listed here.")))]
    return [Open(Menu(_("History"), items))]


def _row(context: Context, listing: Listing) -> Item:
    """Make a row of History. It shows the time of day, or with no date the hand's length."""
    latest, notes = listing.latest, context.standings.notes
    title, key = _title(listing), latest.id
    length = "" if isinstance(latest.result, SprintResult) else _length(latest)
    value, about = _date(latest, _TIME) or length, [title, _date(latest, _DAY)]
    if listing.is_match:
        most, fewest = sorted(listing.score(notes), reverse=True)
        value, about = f"{most}-{fewest}", [title, _date(latest, f"{_DAY} {_TIME}")]
        key = f"match {latest.id}"
    if listing.is_struck(notes):
        value, about = "X", [_("Not counted"), title]
    menu = partial(Menu, title, lambda seat: _listing_items(context, listing))
    return link(_outcome(context, listing), joined(" · ", *about), menu, value, key)


def _title(listing: Listing) -> Text:
    result = listing.latest.result
    if isinstance(result, SprintResult):
        # Translators: a deal is one order of the cards, known by its number. It is not a bargain.
        return _("Sprint {deal}", deal=result.deal)
    # Translators: a match of cards, of several hands.
    return _("Whole match") if listing.is_match else game_title(result.game)


def _outcome(context: Context, listing: Listing) -> Text:
    result, notes = listing.latest.result, context.standings.notes
    guest = _("Someone") if isinstance(result, OldHand) else None  # its names were not kept
    seats = list(listing.seats(notes).values())
    names = [context.title(seat, guest) for seat in seats]
    if isinstance(result, SprintResult):
        return joined(" ", names[0], sprint_time(result.ghost.time))
    leader = listing.leader(notes)
    if leader is None:
        return joined(" = ", *names)
    if listing.is_match:  # which may be unfinished
        return _("{one} vs {other}", one=names[leader], other=names[1 - leader])
    if names[0] == names[1]:
        return _("{name} won", name=numbered_player(leader))
    if context.is_unnamed_owner(seats[leader].person):
        return _("You beat {other}", other=names[1 - leader])
    if context.is_unnamed_owner(seats[1 - leader].person):
        return _("{one} beat you", one=names[leader])
    # Translators: won against, and not hit. Add no score.
    return _("{one} beat {other}", one=names[leader], other=names[1 - leader])


def _listing_items(context: Context, listing: Listing) -> list[Item]:
    items = []
    if not listing.is_match:
        items = [_watch_item(context, listing.latest), *_review_items(context, listing)]
    if isinstance(listing.latest.result, OldHand):  # a balance counts it, so it cannot be corrected
        return items
    return [*items, *_seat_items(context, listing), *_correction_items(context, listing)]


def _with_moves(
    title: Text, recent: Recent, show: Callable[[Table, Sequence[TimedMove]], Effects]
) -> Effects:
    """Give a result's opening and moves to `show`, or else say why they cannot be had."""
    if isinstance(recent.result, SprintResult):
        return show(*recent.result.replay())
    if recent.record is None:
        return [Open(Notice(title, _("The moves of this hand are no longer kept.")))]
    try:
        record = parse_record(recent.record)
    except RecordError as error:
        return [Open(Notice(title, _("The record cannot be read: {error}", error=str(error))))]
    return show(record.opening(), record.entries)


def _watch_item(context: Context, recent: Recent) -> Item:
    def watch(choice: Choice) -> Effects:
        other = seats_in(context.standings.notes, recent).get(1 - choice.seat)
        across = bool(other and other.person and other.person == context.sitter(choice.seat))
        replay = partial(open_replay, context, choice=choice, across=across)
        return _with_moves(WATCH, recent, replay)

    note = joined(" · ", _length(recent), _date(recent, f"{_DAY} {_TIME}"))
    return Item(WATCH, note, choose=watch)


def _review_items(context: Context, listing: Listing) -> list[Item]:
    """Make a Review row for each person who played."""
    recent, seats = listing.latest, listing.seats(context.standings.notes)
    people = [index for index, seat in seats.items() if seat.is_person]

    def review(index: int, choice: Choice) -> Effects:
        player = RUNNER if isinstance(recent.result, SprintResult) else index
        return _with_moves(REVIEW, recent, partial(open_review, context, player=player))

    def whose(index: int) -> Text:
        return context.title(seats[index], numbered_player(index)) if len(people) > 1 else ""

    return [
        Item(REVIEW, REVIEW_NOTE, whose(index), partial(review, index), f"review {index}")
        for index in people
    ]


def _seat_items(context: Context, listing: Listing) -> list[Item]:
    leader = listing.leader(context.standings.notes)
    labels = {} if leader is None else {leader: _("Winner"), 1 - leader: _("Loser")}
    note = _("Give it to another name") if context.has.touch else _("OK gives it to another name")
    items = []
    for index, seat in listing.seats(context.standings.notes).items():
        label, name = labels.get(index, numbered_player(index)), context.title(seat)
        item = link(label, note, partial(_name_picker, context, listing, index), name)
        item = item._replace(key=f"seat {index}")
        items.append(item if seat.is_person else item._replace(note="", choose=None))
    return items


def _correction_items(context: Context, listing: Listing) -> list[Item]:
    notes, outcome = context.standings.notes, _in_a_question(context, listing)
    is_struck = listing.is_struck(notes)
    label, question = _("Don't count it"), _("{result}. Stop counting it?", result=outcome)
    if is_struck:
        label, question = _("Count it again"), _("{result}. Count it again?", result=outcome)
    strike = partial(correct, context, question, listing.strikes(not is_struck))
    items = [Item(label, _("You can undo this"), choose=strike, key="strike")]
    if back := listing.names_put_back(notes):
        undo = partial(correct, context, _("{result}. Put the names back?", result=outcome), back)
        items.append(Item(_("Put names back"), _("As they were in play"), choose=undo))
    return items


def _name_picker(context: Context, listing: Listing, whose: int) -> Menu:
    seats = listing.seats(context.standings.notes)
    has_a_winner = listing.leader(context.standings.notes) is not None

    def reverses(person: Id | None) -> bool:
        return has_a_winner and person is not None and seats.get(1 - whose) == Seat(person)

    def give(choice: Choice, person: Id | None, name: Text) -> Effects:
        outcome, wrong = _in_a_question(context, listing), context.title(seats[whose])
        question = _("{result}. Was {one} really {other}?", result=outcome, one=wrong, other=name)
        if reverses(person):
            question = _("{result}. Swap who won?", result=outcome)
        given = listing.given_to(context.standings.notes, whose, person)
        return Back(), *correct(context, question, given, choice)

    def give_to_someone_new(choice: Choice) -> Effects:
        return ask_for_a_name(context, partial(give, choice))

    def row(person: Id | None) -> Item:
        name = context.title(Seat(person))
        note = _("The other player wins") if reverses(person) else _("Ratings change too")
        choose = partial(give, person=person, name=name)
        is_on = person == seats[whose].person
        return Item(name, note, choose=choose, key=person or "guest", does="option", is_on=is_on)

    new_name = Item(_("New name"), LENGTH, choose=give_to_someone_new)
    items = [new_name, *map(row, (None, *context.standings.by_name()))]
    return Menu(_("Who was it?"), lambda seat: items, seats[whose].person or "guest")


def _in_a_question(context: Context, listing: Listing) -> Text:
    """Name the result for the other seat, which has not seen the list."""
    hands = counted(len(listing.results), 0) if listing.is_match else ""
    return joined(", ", _outcome(context, listing), hands)


def _length(recent: Recent) -> Text:
    result = recent.result
    if isinstance(result, SprintResult):
        return sprint_time(result.ghost.time)
    return clock(result.seconds)


def _date(recent: Recent, form: str) -> str:
    return "" if recent.when is None else datetime.fromtimestamp(recent.when).strftime(form)
