"""What the players' menus hold."""

from functools import partial

from firmware.app import settings
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link, setting_item
from firmware.app.scene import Effects
from firmware.app.settings import (
    FIRST_TO,
    GAME,
    HANDICAP,
    LANGUAGE,
    MISS_LOCK,
    OPPONENT,
    RULE_SETTINGS,
)
from firmware.modes.history.history import open_history
from firmware.modes.lessons.lesson import Lesson
from firmware.modes.lobby.language import LANGUAGE_ROW, language_item
from firmware.modes.lobby.offer import offer_unfinished
from firmware.modes.party.menu import party_menu
from firmware.modes.people.help import save_help_mode
from firmware.modes.people.ladder import ladder_menu
from firmware.modes.people.lineup import seated_against
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.help_items import help_items, help_mode_item
from firmware.modes.replay.watch import replay_seatings, watch_record
from firmware.modes.scores.records import records_menu
from firmware.modes.service.service import open_service
from firmware.words import _
from game.play.lessons import LESSONS
from game.tables.games import GAMES


def main_menu(context: Context, dealer: Dealer) -> Menu:
    def watch(choice: Choice) -> Effects:
        if_none = _("Play a hand first. Then you can see it again here.")
        seatings = replay_seatings(context, choice.seat)
        return watch_record(context.saved.last_record, choice.at, if_none, seatings)

    def service(choice: Choice) -> Effects:
        return open_service(context, partial(offer_unfinished, context, dealer))

    def items(seat: int) -> list[Item]:
        setting, history = partial(setting_item, context.settings), partial(open_history, context)
        tests = _("Test this seat") if context.remote else _("Test the box, or shut it down")
        lessons, handicap = (
            partial(_lesson_menu, context, dealer),
            partial(_help_menu, context, seat),
        )
        return [
            language_item(context, seat),
            setting(GAME),
            setting(OPPONENT),
            link(_("Party"), _("For three people or more"), partial(party_menu, context, dealer)),
            link(_("Ladder"), _("Names, ratings, the champion"), partial(ladder_menu, context)),
            link(_("How to play"), _("Learn by playing, in a minute"), lessons),
            link(_("Rules"), _("Match length and house rules"), partial(_rules_menu, context)),
            link(_("Handicap"), _("Even up a parent and a child"), handicap),
            Item(_("Watch last hand"), _("See it again"), choose=watch),
            Item(_("History"), _("Who beat whom. Put one right"), choose=history),
            link(_("Records"), _("Scores and best times"), partial(records_menu, context)),
            setting(settings.SOUND),
            *[setting(settings.BRIGHTNESS)] * (not context.remote),
            Item(_("Service"), tests, choose=service),
        ]

    is_new = context.saved.last_record is None and LANGUAGE.key not in context.saved.settings
    first = LANGUAGE_ROW if is_new else setting_item(context.settings, GAME).row.key
    return Menu(_("Menu"), items, first)


def _rules_menu(context: Context) -> Menu:
    def items(seat: int) -> list[Item]:
        game = GAMES[context.settings[GAME]]
        length = _("Hands to win. Usual here: {wins}", wins=game.default_match)
        rules = [*(RULE_SETTINGS[rule] for rule in game.house_rules), MISS_LOCK]
        first_to = setting_item(context.settings, FIRST_TO)._replace(note=length)
        return [first_to, *(setting_item(context.settings, rule) for rule in rules)]

    return Menu(_("Rules"), items)


def _help_menu(context: Context, opener: int) -> Menu:
    """For the pair that the title would deal to."""
    seats = seated_against(context, opener, context.settings[OPPONENT])

    def step_for_all(steps: int) -> Effects:
        mode = context.settings.after(HANDICAP, steps)
        return HANDICAP.set_to(mode), save_help_mode(context, seats, None)

    def items(seat: int) -> list[Item]:
        for_all = setting_item(context.settings, HANDICAP)._replace(
            note=_("For pairs that set none"), step=step_for_all
        )
        return [for_all, help_mode_item(context, seats), *help_items(context, seats, seat)]

    return Menu(_("Handicap"), items)


def _lesson_menu(context: Context, dealer: Dealer) -> Menu:
    games = (game for game in GAME.options if game.value in LESSONS)
    items = [link(g.title, g.note, partial(Lesson, context, dealer, g.value)) for g in games]
    return Menu(_("How to play"), lambda seat: items)
