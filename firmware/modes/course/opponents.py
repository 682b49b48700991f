"""Choosing one of the computer's players, for a match by the stored game and rules."""

from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.scene import CloseMenus, Effects
from firmware.app.settings import GAME, OPPONENT
from firmware.modes.lessons.lesson import HOW_TO_PLAY, open_lesson
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import get_ready
from firmware.modes.sprint.lobby import sprint_item
from firmware.words import Text, _, pgettext
from game.contest.seats import Seat


def opponent_items(context: Context, dealer: Dealer) -> list[Item]:
    """Make a row for each of the computer's players.

    Each leads to the ready screen. On a panel, a spare button deals at once.
    """

    def pick(opponent: Seat, choice: Choice) -> Effects:
        return get_ready(context, dealer, choice.seat, opponent)

    def deal(opponent: Seat, choice: Choice) -> Effects:
        return *pick(opponent, choice), choice._replace(action="ready")

    def level(opponent: Seat, note: Text) -> Item:
        shortcut = Item(pgettext("verb", "Deal"), choose=partial(deal, opponent))
        item = Item(context.title(opponent), note, choose=partial(pick, opponent))
        return item._replace(key=opponent.player, shortcut=shortcut)

    return [level(each.value, each.note) for each in OPPONENT.options if not each.value.is_person]


def opponents_menu(context: Context, dealer: Dealer, on_sprint: bool = False) -> Menu:
    """Make a panel's list of opponents, lesson and Sprint, open at the last level played."""

    def learn(choice: Choice) -> Effects:
        return CloseMenus(), *open_lesson(context, choice.seat, context.settings[GAME])

    levels, last = opponent_items(context, dealer), context.settings[OPPONENT]
    lesson = Item(HOW_TO_PLAY, _("Learn by playing, in a minute"), choose=learn, key="learn")
    sprint = sprint_item(context, dealer)
    key = levels[0].key if last.is_person else last.player
    return Menu(
        _("Solo"), lambda seat: [lesson, sprint, *levels], sprint.row.key if on_sprint else key
    )
