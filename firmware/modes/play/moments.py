"""What is worth a moment of its own when a hand ends, before the figures."""

from collections.abc import Callable, Iterator
from functools import partial, reduce

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.phrases import TIE, clock, numbered_player
from firmware.app.screens import PosterScreen
from firmware.modes.play.celebration import Moment, feat, old_best
from firmware.modes.play.recorder import Ending
from firmware.words import Text, _, ngettext
from game.contest.party import WinnerStays
from game.contest.seats import Seat
from game.ledger.facts import Entry
from game.ledger.scores import Bests
from game.ledger.standings import Standings
from game.play.verdicts import SHORTEST_RUN
from game.tables.moves import SEATS

CROWN_FOR = 2.5


def moments(context: Context, ending: Ending) -> Iterator[Moment]:
    """Worked out one at a time, as each is due."""
    yield _outcome(context, ending)
    yield from _own_bests(context, ending)
    yield from _box_records(context, ending)
    yield from _streak(context, ending)
    after = ending.standings_before.after(Entry(1, "", ending.result))
    yield from _ratings(context, ending, after)
    old, new = ending.standings_before.champion(), after.champion()
    if new and new != old:
        note = _("The first!")
        if old:
            note = _("Takes over from {name}", name=context.title(Seat(old), _("The owner")))
        readers = (
            _("You") if each.person == new else _("The owner") for each in ending.match.seats
        )
        crowns = [
            PosterScreen(context.title(Seat(new), unnamed), "", _("New champion"), note, "crown")
            for unnamed in readers
        ]
        yield Moment(crowns, sounds.CHAMPION, CROWN_FOR)


def _outcome(context: Context, ending: Ending) -> Moment:
    match, (winner, reason) = ending.match, ending.summary.result
    if winner is None:
        return Moment([PosterScreen(TIE, _("Deal again"))] * 2, sounds.LEVEL)
    name, line = context.title(match.seats[winner], ""), _("Fewer cards")
    tune = sounds.WIN if winner in match.people else sounds.LOSS
    if reason == "out":
        line, tune = _("No cards left!"), sounds.BURST if winner in match.people else tune
    posters = []
    for seat in SEATS:
        guest_wins = _("You win") if seat == winner else _("They win")
        headline = _("{name} wins", name=name) if name else guest_wins
        bursts = seat == winner and (tune is sounds.BURST or context.has.touch)
        posters.append(PosterScreen(headline, line, burst=0 if bursts else None))
    return Moment(posters, tune)


def _own_bests(context: Context, ending: Ending) -> Iterator[Moment]:
    """Announce the bests of their own that people, but not guests, have beaten."""
    result = ending.result
    for seat, player in enumerate(result.seats):
        if player.person and context.standings.name(player.person):
            old = ending.standings_before.person(player.person).bests.get(result.game, Bests())
            new = Bests.of(result, seat)
            wordings = (partial(_own_best_was, name) for name in _as_read(context, player, seat))
            first, second = (_beaten(old, new, result.way, was) for was in wordings)
            for kind in first:
                yield Moment((first[kind], second[kind]), sounds.NEW_BEST)


def _as_read(context: Context, player: Seat, seat: int) -> list[Text]:
    """What each seat calls that player. One who has no name has none on their own screen."""
    unnamed = ("" if reader == seat else numbered_player(seat) for reader in SEATS)
    return [context.title(player, each) for each in unnamed]


def _box_records(context: Context, ending: Ending) -> Iterator[Moment]:
    """Announce each of the box's records that a guest now holds, and say whose it is."""
    result, people = ending.result, ending.match.people
    guests = [seat for seat in people if not context.standings.name(result.seats[seat].person)]
    old = ending.standings_before.scores(result.game).bests
    new = reduce(Bests.best_of, (Bests.of(result, seat) for seat in people), Bests())
    holders = {
        "time": [seat for seat in guests if result.time_by(seat) is not None],
        "run": [seat for seat in guests if result.best_runs[seat] == new.run],
    }
    yours, theirs = _("You set a record!"), _("They set a record")
    for kind, poster in _beaten(old, new, result.way, _box_record_was).items():
        if holders[kind]:
            titles = [yours if seat in holders[kind] else theirs for seat in SEATS]
            yield Moment([poster._replace(above=title) for title in titles], sounds.NEW_BEST)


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


def _box_record_was(best: Text) -> Text:
    return _("The record was {best}", best=best)


def _streak(context: Context, ending: Ending) -> Iterator[Moment]:
    party, winner = ending.match.party, ending.match.winner
    if isinstance(party, WinnerStays) and winner is not None and party.after(winner).streak > 1:
        name = context.title(ending.match.seats[winner], "")
        note = _("{name} stays on", name=name) if name else _("The winner stays on")
        wins = ngettext("{n} win", "{n} wins", party.after(winner).streak)
        yield Moment([feat(_("What a streak!"), wins, note)] * 2, sounds.STREAK)


def _rating_of(name: Text) -> Text:
    return _("{name}'s rating", name=name) if name else _("Your rating")


def _ratings(context: Context, ending: Ending, after: Standings) -> Iterator[Moment]:
    posters, has_risen = {}, False
    for index, seat in enumerate(ending.match.seats):
        old, new = (
            s.person(seat.person or "").rating.points for s in (ending.standings_before, after)
        )
        if old != new and context.standings.name(seat.person):
            change, has_risen = (
                f"{'▲' if new > old else '▼'} {abs(new - old)}",
                has_risen or new > old,
            )
            posters[index] = [
                PosterScreen(str(new), change, _rating_of(name))
                for name in _as_read(context, seat, index)
            ]
    if posters:
        shown = [(posters.get(seat) or posters[1 - seat])[seat] for seat in SEATS]
        yield Moment(shown, sounds.RATING_UP if has_risen else sounds.RATING_DOWN)
