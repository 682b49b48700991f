"""The end of a round of Spit Rounds."""

from firmware.app.screens import Seating
from firmware.panel.boxes import Box, line, write
from firmware.panel.captions import captions
from firmware.panel.cards import CARD_HEIGHT, CARD_WIDTH
from firmware.panel.fonts import bold, large, small, text
from firmware.panel.parts import cached_words
from firmware.panel.piles import PILE_X, piles
from firmware.panel.sprite import block, icon
from firmware.words import Text, _
from game.play.advice import what_to_say
from game.play.view import Advice, SeatView, TableView
from hal.frame import WIDTH, Frame

MARGIN_X = (17, 111)


def draw_slap(view: SeatView, seating: Seating) -> Frame:
    """Draw the slap at the end of a round. The two top cards stay until the cue."""
    table = view.table
    too_early = view.now < view.locked_until and view.taken is None
    if view.heights is None:
        frame = piles(view, seating.numbers)
        frame |= captions(_("Round\n{number}\n\nOver", number=table.round), None)
        frame |= line(_("Too early!") if too_early else _ending(table, seating.names), bold, 35)
        advice = _("When the sizes show, grab\nthe smaller pile with ◀ or ▶")
        return frame | write(advice, small, Box(0, 45, WIDTH, 19, gap=3))

    frame = sized_piles(view)
    if view.taken is not None:
        count = view.heights[view.taken]
        taken = _("You take {count}", count=count) if count else _("You take none")
        nobody_slapped = what_to_say(view) is Advice.NOBODY_SLAPPED
        why = _("Nobody slapped") if nobody_slapped else _ending(table, seating.names)
        frame |= line(taken, bold, 38) | line(why, small, 50)
        return frame | line(_("Round {number} is next", number=table.round + 1), small, 58)
    if too_early:
        return frame | write(_("Too early!\nWait..."), text, Box(0, 33, WIDTH, 29, gap=4))
    return frame | slap_call(32, 22) | line(_("Take the smaller pile"), small, 58)


def sized_piles(view: SeatView) -> Frame:
    """Draw both piles with their sizes, and a mark under the one that this seat took."""
    frame = 0
    for side, height in enumerate(view.heights or ()):
        if height:
            frame |= _heap(PILE_X[side], height) | large(height).centred(7, MARGIN_X[side])
            if side == view.taken:
                frame |= small("▲").centred(30, PILE_X[side] + CARD_WIDTH // 2)
    return frame


@cached_words
def slap_call(y: int, height: int) -> Frame:
    middle = y + height // 2
    arrows = icon("aim-left").at(8, middle - 5) | icon("aim-right").at(115, middle - 5)
    # Translators: hit the pile with your hand, to take it.
    return block(0, y, WIDTH, height) ^ (line(_("Slap!"), large, middle - 7, inset=15) | arrows)


def _ending(table: TableView, names: tuple[Text, Text]) -> Text:
    cleared = [name for side, name in enumerate(names) if not table.laid_out(side)]
    if not cleared:
        return _("Dead end")
    return _("You cleared") if cleared[0] == _("You") else _("{name} cleared", name=cleared[0])


def _heap(x: int, height: int) -> Frame:
    """Draw a pile from the side, a line for every four cards."""
    frame = 0
    for layer in range((height + 3) // 4):
        frame |= block(x + layer % 2, CARD_HEIGHT - 1 - 2 * layer, CARD_WIDTH - 1, 1)
    return frame
