"""The main menu, and the short menus that it leads to."""

from functools import partial

from firmware import __version__
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link, setting_item
from firmware.app.scene import Effects, Open
from firmware.app.settings import BRIGHTNESS, GAME, LANGUAGE, SOUND
from firmware.modes.backup.backup import BACKUPS, Keeper, backups_menu
from firmware.modes.home.players import PLAYERS, players_menu
from firmware.modes.lessons.lesson import HOW_TO_PLAY, open_lesson
from firmware.modes.party.menu import party_menu
from firmware.modes.people.language import GLOBE, language_item
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.game_items import game_item, rules_link
from firmware.modes.scores.rankings import SCORES, scores_menu
from firmware.modes.service.service import shut_down_item, tests_item
from firmware.words import _, joined
from game.play.lessons import LESSONS

_SETTINGS = _("Settings")


def main_menu(context: Context, dealer: Dealer, keeper: Keeper) -> Menu:
    """Make the main menu. On a new box it opens on the globe, for someone who cannot read it."""

    def items(seat: int) -> list[Item]:
        globe = language_item(context, seat)._replace(label=GLOBE)
        party = partial(party_menu, context, dealer)
        scores, players = partial(scores_menu, context), partial(players_menu, context)
        lessons = partial(_lessons_menu, context)
        return [
            game_item(context),
            rules_link(context),
            # Translators: three or more people who take turns. It is not a celebration, or one
            # match.
            link(_("Party"), _("For three people or more"), party, picture="crown"),
            link(SCORES, _("Rankings, records and History"), scores, picture="trophy"),
            link(PLAYERS, _("Names, and help"), players, picture="people"),
            link(HOW_TO_PLAY, _("Learn by playing, in a minute"), lessons, picture="book"),
            Item(
                joined(" ", GLOBE, _SETTINGS),
                _("Language and sound"),
                choose=lambda choice: [Open(_settings_menu(context, keeper))],
                key="settings",
                picture="globe",
                shortcut=None if context.has.touch else globe,
            ),
        ]

    is_new = context.saved.last_record is None and LANGUAGE.key not in context.saved.settings
    return Menu(_("Menu"), items, "settings" if is_new and not context.has.touch else "")


def _settings_menu(context: Context, keeper: Keeper) -> Menu:
    def items(seat: int) -> list[Item]:
        has = context.has
        items = [language_item(context, seat), setting_item(context.sound_settings(seat), SOUND)]
        if has.hardware:
            items.append(setting_item(context.settings, BRIGHTNESS))
        if has.one_table:
            backups = partial(backups_menu, context, keeper)
            items.append(link(BACKUPS, _("Keep the scores safe"), backups))
        if has.hardware:
            items.append(tests_item(context))
        items.append(Item(_("Version"), value=__version__))
        if has.hardware:
            items.append(shut_down_item(context))
        return items

    return Menu(_SETTINGS, items)


def _lessons_menu(context: Context) -> Menu:
    def learn(game: str, choice: Choice) -> Effects:
        return open_lesson(context, choice.seat, game)

    items = [
        Item(game.title, game.note, choose=partial(learn, game.value), picture=game.value)
        for game in GAME.options
        if game.value in LESSONS
    ]
    return Menu(HOW_TO_PLAY, lambda seat: items)
