"""Choosing which of the computer's players to play."""

from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.scene import Effects
from firmware.app.settings import OPPONENT
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import PLAY_THE_COMPUTER, get_ready
from firmware.modes.sprint.lobby import sprint_item
from firmware.words import _
from game.contest.seats import Seat


def opponents_menu(context: Context, dealer: Dealer) -> Menu:
    """It opens on the last one played. A panel's home has no room for Sprint, so it is here."""

    def pick(opponent: Seat, choice: Choice) -> Effects:
        return get_ready(context, dealer, choice.seat, opponent)

    levels = [
        Item(each.title, each.note, choose=partial(pick, each.value), key=each.value.player)
        for each in OPPONENT.options
        if not each.value.is_person
    ]
    last = context.settings[OPPONENT]
    key = levels[0].key if last.is_person else last.player
    if context.has.touch:
        return Menu(PLAY_THE_COMPUTER, lambda seat: levels, key)
    return Menu(_("Solo"), lambda seat: [sprint_item(context, dealer), *levels], key)
