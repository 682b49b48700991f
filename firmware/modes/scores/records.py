"""All play so far: each game's figures by player, and the best sprints."""

from collections.abc import Iterator

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, choice_item
from firmware.app.phrases import clock, game_title, margin, sprint_time, way_title
from firmware.app.scene import Effects
from firmware.app.settings import GAME, Option
from firmware.words import Text, _, ngettext
from game.contest.seats import Seat
from game.ledger.scores import COMPUTER, Bests, pair_sum
from game.tables.games import GAMES

# Translators: the best that has been done, and not recordings.
RECORDS = _("Records")


def records_menu(context: Context) -> Menu:
    """Make the Records menu. Its first row turns from one game's figures to the next."""
    pages = [*(Option(game, game, title=game_title(game)) for game in GAMES)]
    pages.append(Option("", "sprint", title=_("Sprint")))
    page = next(each for each in pages if each.value == context.settings[GAME])

    def turn(to: Option[str], choice: Choice) -> Effects:
        nonlocal page
        page = to
        return ()

    def items(seat: int) -> list[Item]:
        figures = _game_items(context, page.value) if page.value else _sprint_items(context)
        return [
            choice_item(_("Game"), pages, page, turn)._replace(note=_("Each has its own")),
            *figures,
        ]

    return Menu(RECORDS, items)


def best_items(bests: Bests, game: Text) -> Iterator[Item]:
    unhelped = _("In {game}, no help", game=game)
    for way, time in sorted(bests.times.items()):
        yield Item(_("Best time"), way_title(way) or unhelped, clock(time), key=f"time {way}")
    if bests.run:
        yield Item(_("Most in a row"), _("In {game}", game=game), str(bests.run))
    if bests.beaten:
        # Translators: the hardest computer player that was beaten, from 1 to 5.
        yield Item(_("Top level beaten"), unhelped, str(bests.beaten))


def _game_items(context: Context, game: str) -> Iterator[Item]:
    scores = context.standings.scores(game)
    ties = ngettext("{n} tie", "{n} ties", scores.level)
    # Translators: a hand is one deal played to its end. A match has several; a game is Speed or
    # Spit.
    yield Item(_("Hands"), ties, str(scores.hands))
    tallies: dict[Text, tuple[int, int]] = {}
    for who, tally in sorted(scores.by_player.items(), key=lambda item: -item[1][0]):
        name: Text = _("Computer") if who == COMPUTER else _("Guests")
        if context.standings.name(who):
            name = context.title(Seat(who))
        tallies[name] = pair_sum(tallies.get(name, (0, 0)), tally)
    for name, (won, lost) in tallies.items():
        yield Item(name, _("Hands won and lost"), f"{won}-{lost}", key=f"player {name}")
    if earlier := scores.hands - scores.level - sum(tally[0] for tally in tallies.values()):
        yield Item(_("Earlier"), _("Kept before hands had names"), str(earlier))
    yield from best_items(scores.bests, game_title(game))
    if scores.closest_race is not None:
        yield Item(_("Closest race"), "", margin(scores.closest_race))


def _sprint_items(context: Context) -> Iterator[Item]:
    standings = context.standings
    yield Item(_("Sprints"), _("Guests' sprints count too"), str(standings.totals.sprints))
    bests = ((standings.person(id).sprint.best, id) for id in standings.names)
    for time, deal, id in sorted((best.time, best.deal, id) for best, id in bests if best):
        note = _("Best time, on deal {deal}", deal=deal)
        yield Item(context.title(Seat(id)), note, sprint_time(time), key=id)
