"""Where each of a seat's cards can go, so that a page knows which touches may become drags."""

from game.play.verdicts import LEFT
from game.play.view import Phase, SeatView
from game.sprint.deals import SprintTable
from game.tables.games import GAMES
from game.tables.layout import shift_targets
from game.tables.moves import SLOTS

Places = list[tuple[int, ...]]  # for each slot, the buttons of the piles and slots that it fits


def places_of(view: SeatView) -> Places:
    table = view.table
    if view.phase is not Phase.PLAY:
        return [() for _ in SLOTS]
    game = SprintTable if table.game == SprintTable.name else GAMES[table.game]
    fitting = game.cards_that_fit(table.rules)
    piles = [
        (LEFT + side, fitting[top])
        for side, top in enumerate(table.tops)
        if top and side != table.barred
    ]
    places: Places = []
    for index, slot in enumerate(table.slots):
        buttons = [button for button, cards in piles if slot.up and slot.up[0] in cards]
        places.append((*buttons, *shift_targets(table.slots, index, table.rules.stacking)))
    return places
