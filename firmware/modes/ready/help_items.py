"""The Help menu: the help that a pair would be dealt. It changes it for that pair alone."""

from collections.abc import Callable

from firmware.app.context import Context
from firmware.app.effects import Choice, Tell
from firmware.app.menu import Item, Menu, choice_item, link
from firmware.app.scene import Effects
from firmware.app.settings import GRADES, HANDICAP, Help, Option
from firmware.modes.people.help import help_mode, save_help, save_help_mode
from firmware.modes.people.lineup import match_for
from firmware.words import Text, _, ngettext
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.seats import Seats
from game.players import Kind


def help_link(context: Context, seats: Callable[[], Seats]) -> Item:
    mode, note = _mode_option(context, seats()).title, _("For the slower player")
    return link(HANDICAP.label, note, lambda: help_menu(context, seats), mode)


def help_menu(context: Context, seats: Callable[[], Seats]) -> Menu:
    """Make the Help menu for a pair. The computer gets no help.

    `seats` is a function, since a name can change while the menu is open.
    """

    def items(reader: int) -> list[Item]:
        pair = seats()
        helped = [seat for seat in (reader, 1 - reader) if pair[seat].is_person]
        grades = (_grade_item(context, pair, seat, reader) for seat in helped)
        return [*grades, _mode_item(context, pair)]

    return Menu(HANDICAP.label, items)


def _grade_item(context: Context, seats: Seats, seat: int, reader: int) -> Item:
    match = match_for(context, seats)

    def given(grade: int) -> Handicap:
        theirs = match.help_given[1 - seat]
        return Handicap(theirs, grade) if seat else Handicap(grade, theirs)

    def change(option: Option[int], choice: Choice) -> Effects:
        is_auto = match.auto_handicap and all(each.kind is not Kind.RIVAL for each in seats)
        mode = save_help_mode(context, seats, Help.AUTO if is_auto else Help.FIXED)
        return *save_help(context, seats, given(option.value)), mode, *_news(context, seats, choice)

    options = [
        option._replace(note=_note(context, match, given(option.value), seat))
        for option in GRADES[seat].options
    ]
    label = _("Your help")
    if seat != reader:
        label = _("{name}'s help", name=context.players(seats, seat)[0])
    item = choice_item(label, options, options[match.help_given[seat]], change)
    return item._replace(key=f"help {seat}")


def _mode_item(context: Context, seats: Seats) -> Item:
    def change(option: Option[Help], choice: Choice) -> Effects:
        return save_help_mode(context, seats, option.value), *_news(context, seats, choice)

    # Translators: a row's label. Its value is "fixed" or "auto".
    return choice_item(_("Help is"), HANDICAP.options, _mode_option(context, seats), change)


def _mode_option(context: Context, seats: Seats) -> Option[Help]:
    return next(each for each in HANDICAP.options if each.value is help_mode(context, seats))


def _news(context: Context, seats: Seats, choice: Choice) -> Effects:
    other = 1 - choice.seat
    news = _("{name} changed the help", name=context.player(choice.seat))
    return [Tell(other, news)] if seats[other].is_person else ()


def _note(context: Context, match: Match, grades: Handicap, seat: int) -> Text:
    if not grades.lead(seat):
        return _("Early hints") if grades[seat] else _("No help")
    cards, slows = grades.head_start(match.game).cards, grades.terms(1 - seat, True).rest
    if slows and context.has.touch:
        return ngettext(
            "Early hints, {n} card fewer, and the other player is slowed",
            "Early hints, {n} cards fewer, and the other player is slowed",
            cards,
        )
    if context.has.touch:
        return ngettext(
            "Early hints, and {n} card fewer", "Early hints, and {n} cards fewer", cards
        )
    if slows:
        return ngettext("Hints, -{n} card, slows other", "Hints, -{n} cards, slows other", cards)
    return ngettext("Hints, -{n} card", "Hints, -{n} cards", cards)
