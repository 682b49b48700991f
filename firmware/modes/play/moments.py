"""What is worth a moment of its own when a hand ends, before the figures."""

from collections.abc import Callable, Iterator
from functools import partial, reduce

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.phrases import TIE, cards_left, clock, in_a_row, margin, numbered_player, who_wins
from firmware.app.screens import PosterScreen
from firmware.modes.play.celebration import Moment, consolation, feat, old_best
from firmware.modes.play.recorder import Ending
from firmware.words import Text, _, ngettext
from game.contest.party import WinnerStays
from game.contest.seats import Seat
from game.ledger.facts import Entry
from game.ledger.scores import Bests
from game.ledger.standings import Standings
from game.play.summary import Summary
from game.play.verdicts import SHORTEST_RUN
from game.tables.moves import Play

CROWN_FOR = 2.5
SO_CLOSE = 3  # cards left


def moments(context: Context, ending: Ending, seat: int) -> Iterator[Moment]:
    """Give one seat its news, its own first. Each is worked out only when it is due."""
    yield _outcome(context, ending, seat)
    if not context.has.scores:
        return
    yield from _own_bests(context, ending, seat, seat)
    yield from _records(context, ending, seat, seat)
    yield from _streak(context, ending)
    after = standings_after(ending)
    yield from _rising_rating(context, ending, after, seat)
    yield from _new_champion(context, ending, after, seat)
    yield from _own_bests(context, ending, 1 - seat, seat)
    yield from _records(context, ending, 1 - seat, seat)


def standings_after(ending: Ending) -> Standings:
    return ending.standings_before.after(Entry(1, "", ending.result))


def rating_change(
    context: Context, ending: Ending, after: Standings, seat: int
) -> tuple[int, int] | None:
    """Return the seat's new rating and by how much it has moved, if it has."""
    person = ending.match.seats[seat].person
    if not (context.has.scores and person and context.standings.name(person)):
        return None
    old, new = (each.person(person).rating.points for each in (ending.standings_before, after))
    return (new, new - old) if new != old else None


def up_or_down(points: int) -> str:
    return f"▲ {points}" if points > 0 else f"▼ {-points}"


def _has_lost(ending: Ending, seat: int) -> bool:
    return seat in ending.match.people and ending.summary.result.winner == 1 - seat


def _outcome(context: Context, ending: Ending, seat: int) -> Moment:
    match, (winner, reason) = ending.match, ending.summary.result
    if winner is None:
        return Moment(PosterScreen(TIE, _("Deal again"), emblem="tie"), sounds.LEVEL)
    headline = who_wins(context.title(match.seats[winner], ""), is_reader=seat == winner)
    if _has_lost(ending, seat):
        return consolation(*_done_well(ending.summary, seat), headline)
    line, tune = _("Fewer cards"), sounds.WIN
    if reason == "out":
        line, tune = _("No cards left!"), sounds.BURST
    if seat not in match.people:
        return Moment(PosterScreen(headline, line), sounds.WIN)
    return Moment(PosterScreen(headline, line, emblem="win", burst=0), tune)


def _done_well(summary: Summary, seat: int) -> tuple[Text, Text]:
    """Find the best thing that is true of a lost hand: a figure, and a line about it."""
    played = sum(
        isinstance(move, Play) and move.seat == seat for _at, move in summary.record.entries
    )
    race, left = summary.closest_race, summary.left[seat]
    if played and left <= SO_CLOSE:
        return cards_left(left), _("So close!")
    if summary.best_runs[seat] >= SHORTEST_RUN:
        return in_a_row(summary.best_runs[seat]), ""
    if race and race.margin and race.winner == seat:
        return margin(race.margin), _("You won the closest race")
    if played:
        return ngettext("{n} card played", "{n} cards played", played), ""
    return _("Good game!"), ""


def _own_bests(context: Context, ending: Ending, seat: int, reader: int) -> Iterator[Moment]:
    """Announce the bests of their own that the person in a seat, if not a guest, has beaten."""
    result, player = ending.result, ending.result.seats[seat]
    if player.person and context.standings.name(player.person):
        old = ending.standings_before.person(player.person).bests.get(result.game, Bests())
        was = partial(_own_best_was, _as_read(context, player, seat, reader))
        for poster in _beaten(old, Bests.of(result, seat), result.way, was).values():
            yield Moment(poster, sounds.NEW_BEST)


def _as_read(context: Context, player: Seat, seat: int, reader: int) -> Text:
    """Name a player for a reader. The name is empty for a guest on their own screen."""
    return context.title(player, "" if reader == seat else numbered_player(seat))


def _records(context: Context, ending: Ending, seat: int, reader: int) -> Iterator[Moment]:
    """Announce each record that a guest in a seat now holds. One that both hold is said once."""
    result, people = ending.result, ending.match.people
    guests = [each for each in people if not context.standings.name(result.seats[each].person)]
    old = ending.standings_before.scores(result.game).bests
    new = reduce(Bests.best_of, (Bests.of(result, each) for each in people), Bests())
    holders = {
        "time": [each for each in guests if result.time_by(each) is not None],
        "run": [each for each in guests if result.best_runs[each] == new.run],
    }
    title = _("You set a record!") if seat == reader else _("They set a record")
    for kind, poster in _beaten(old, new, result.way, _record_was).items():
        is_said = seat != reader and reader in holders[kind]
        if seat in holders[kind] and not is_said:
            yield Moment(poster._replace(above=title), sounds.NEW_BEST)


def _beaten(
    old: Bests, new: Bests, way: str, was: Callable[[Text], Text]
) -> dict[str, PosterScreen]:
    """Return a poster for the time and for the run, if it is beaten. A first one beats nothing."""
    posters = {}
    time, old_time = new.times.get(way), old.times.get(way)
    if time is not None and old_time is not None and time < old_time:
        note = old_best(was(clock(old_time)), clock(time), clock(old_time), old_time - time)
        posters["time"] = feat(_("New best time!"), clock(time), note)
    if old.run and new.run > old.run and new.run >= SHORTEST_RUN:
        cards = ngettext("{n} card", "{n} cards", new.run)
        posters["run"] = feat(_("Most in a row!"), cards, was(str(old.run)))
    return posters


def _own_best_was(name: Text, best: Text) -> Text:
    if not name:
        return _("Your best was {best}", best=best)
    return _("{name}'s best was {best}", name=name, best=best)


def _record_was(best: Text) -> Text:
    return _("The record was {best}", best=best)


def _streak(context: Context, ending: Ending) -> Iterator[Moment]:
    party, winner = ending.match.party, ending.match.winner
    if isinstance(party, WinnerStays) and winner is not None and party.after(winner).streak > 1:
        name = context.title(ending.match.seats[winner], "")
        note = _("{name} stays on", name=name) if name else _("The winner stays on")
        wins = ngettext("{n} win", "{n} wins", party.after(winner).streak)
        yield Moment(feat(_("What a streak!"), wins, note), sounds.STREAK)


def _rising_rating(
    context: Context, ending: Ending, after: Standings, seat: int
) -> Iterator[Moment]:
    """Announce a rating that has risen. One that falls is shown only among the figures."""
    points, change = rating_change(context, ending, after, seat) or (0, 0)
    if change > 0:
        name = _as_read(context, ending.match.seats[seat], seat, seat)
        whose = _("{name}'s rating", name=name) if name else _("Your rating")
        yield Moment(PosterScreen(str(points), up_or_down(change), whose), sounds.RATING_UP)


def _new_champion(
    context: Context, ending: Ending, after: Standings, seat: int
) -> Iterator[Moment]:
    """Announce a change of champion.

    Someone who has just lost is told of a new champion only if the crown is, or was, theirs.
    """
    old, new = ending.standings_before.champion(), after.champion()
    reader = ending.match.seats[seat].person
    is_theirs = reader is not None and reader in (old, new)
    if not new or new == old or (_has_lost(ending, seat) and not is_theirs):
        return
    note = _("The first!")
    if old:
        note = _("Takes over from {name}", name=context.title(Seat(old), _("The owner")))
    name = context.title(Seat(new), _("You") if reader == new else _("The owner"))
    yield Moment(
        PosterScreen(name, "", _("New champion"), note, "crown"), sounds.CHAMPION, CROWN_FOR
    )
