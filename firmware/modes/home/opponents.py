"""Choosing which of the computer's players to play."""

from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.scene import Back, Effects
from firmware.app.settings import GAME, OPPONENT
from firmware.modes.lessons.lesson import HOW_TO_PLAY, is_new_to, open_lesson
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import PLAY_THE_COMPUTER, get_ready
from firmware.modes.sprint.lobby import sprint_item
from firmware.words import Text, _
from game.contest.seats import Seat


def needs_the_lesson(context: Context, seat: int) -> bool:
    """Whether a panel should point to the lesson. A page has a button for it."""
    if context.has.touch or not context.settings[OPPONENT].is_person:
        return False
    return is_new_to(context, seat, context.settings[GAME])


def opponents_menu(context: Context, dealer: Dealer, on_sprint: bool = False) -> Menu:
    """It opens on the last one played. A panel lists the lesson and Sprint here too."""

    def learn(choice: Choice) -> Effects:
        return Back(), *open_lesson(context, choice.seat, context.settings[GAME])

    def pick(opponent: Seat, choice: Choice) -> Effects:
        return get_ready(context, dealer, choice.seat, opponent)

    def level(opponent: Seat, note: Text) -> Item:
        title = context.title(opponent)
        return Item(title, note, choose=partial(pick, opponent), key=opponent.player)

    levels = [level(each.value, each.note) for each in OPPONENT.options if not each.value.is_person]
    last = context.settings[OPPONENT]
    key = levels[0].key if last.is_person else last.player
    if context.has.touch:
        return Menu(PLAY_THE_COMPUTER, lambda seat: levels, key)
    lesson = Item(HOW_TO_PLAY, _("Learn by playing, in a minute"), choose=learn, key="learn")
    sprint = sprint_item(context, dealer)
    key = sprint.row.key if on_sprint else key
    return Menu(_("Solo"), lambda seat: [lesson, sprint, *levels], key)
