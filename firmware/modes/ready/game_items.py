"""Choosing the game and its rules. They are the same for both seats, so the other one is told."""

from typing import TypeVar

from firmware.app.context import Context
from firmware.app.effects import Choice, Tell
from firmware.app.menu import Item, Menu, choice_item, link, options_menu
from firmware.app.phrases import game_title
from firmware.app.scene import Effects
from firmware.app.settings import FIRST_TO, GAME, MISS_LOCK, RULE_SETTINGS, Option, Setting
from firmware.words import Text, _
from game.tables.games import GAMES
from game.tables.rules import HOUSE_RULES, Rules

T = TypeVar("T")
RULES = _("Rules")


def game_item(context: Context) -> Item:
    def change(option: Option[str], choice: Choice) -> Effects:
        return choose_game(context, choice.seat, option.value)

    item = choice_item(GAME.label, GAME.options, context.settings.chosen(GAME), change)
    pictured = zip(item.options, GAME.options, strict=True)
    options = [each._replace(picture=game.value) for each, game in pictured]
    return item._replace(options=options, picture=context.settings[GAME])


def games_menu(context: Context) -> Menu:
    """Make the games as a page lists them, each with its picture."""
    return options_menu(game_item(context))


def choose_game(context: Context, seat: int, game: str) -> Effects:
    if game == context.settings[GAME]:
        return ()
    news = _("{name} chose {game}", name=context.player(seat), game=game_title(game))
    return GAME.set_to(game), Tell(1 - seat, news)


def rules_link(context: Context) -> Item:
    note = _("Match length and house rules")
    return link(RULES, note, lambda: rules_menu(context), picture="sliders")


def rules_menu(context: Context) -> Menu:
    def items(seat: int) -> list[Item]:
        game = GAMES[context.settings[GAME]]
        usual = dict(zip(HOUSE_RULES, game.applicable(Rules()), strict=True))
        length = _rule_item(context, FIRST_TO, game.default_match)
        return [
            length._replace(note=_("Hands to win the match")),
            *(_rule_item(context, RULE_SETTINGS[name], usual[name]) for name in game.house_rules),
            _rule_item(context, MISS_LOCK, True),
        ]

    return Menu(RULES, items)


def _rule_item(context: Context, setting: Setting[T], usual: object) -> Item:
    """Make the row of one house rule.

    A rule that is left to the game shows the `usual` value, and choosing that leaves it so.
    """
    options = [option for option in setting.options if option.value is not None]
    unset = next((option for option in setting.options if option.value is None), None)

    def change(option: Option[T], choice: Choice) -> Effects:
        stored = unset if unset and option.value == usual else option
        return setting.set_to(stored.value), Tell(1 - choice.seat, _news(context, choice.seat))

    chosen = context.settings.chosen(setting)
    if chosen == unset:
        chosen = next(option for option in options if option.value == usual)
    return choice_item(setting.label, options, chosen, change)


def _news(context: Context, seat: int) -> Text:
    return _("{name} changed the rules", name=context.player(seat))
