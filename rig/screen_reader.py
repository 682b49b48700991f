"""Reads a panel as a player does: from its pixels alone."""

from typing import NamedTuple

from firmware.panel import cards, fonts
from firmware.panel.parts import BUTTON_PITCH
from firmware.panel.piles import PILE_X, SLOT_Y
from firmware.panel.sprite import block, moved
from game.tables.cards import JOKERS, STANDARD_DECK, fits
from hal.frame import HEIGHT, WIDTH

_INSIDE = block(2, 2, cards.CARD_WIDTH - 4, cards.CARD_HEIGHT - 4)
_FACES = {
    ink: card
    for card in STANDARD_DECK + JOKERS[:1]
    for ink in (cards.face(card).bits, cards.face(card).bits ^ _INSIDE)
}


class Seen(NamedTuple):
    slots: list  # five cards; None where there is none to read
    tops: list  # the left pile, then the right

    def playable(self):
        """The slots whose card fits a top, with no house rules."""
        return [
            slot
            for slot, card in enumerate(self.slots)
            if card and any(top and fits(card, top, False) for top in self.tops)
        ]


def read_table(frame):
    def card_at(x, y):
        return _FACES.get(moved(frame, -x, -y) & _INSIDE)

    return Seen(
        [card_at(slot * BUTTON_PITCH, SLOT_Y) for slot in range(5)], [card_at(x, 0) for x in PILE_X]
    )


def shows(frame, words):
    """Whether the words are anywhere in the frame, in any font, lit or dark."""
    for font in (fonts.small, fonts.text, fonts.bold, fonts.large):
        sprite = font(words)
        if sprite.width > WIDTH:
            continue
        area = block(0, 0, sprite.width, sprite.height)
        for picture in (frame, ~frame):
            # A bit for each place that the text could start; each of its pixels rules some out.
            places = block(0, 0, WIDTH - sprite.width + 1, HEIGHT - sprite.height + 1)
            for bit in range(sprite.width * HEIGHT):
                if area >> bit & 1:
                    places &= (picture if sprite.bits >> bit & 1 else ~picture) >> bit
                    if not places:
                        break
            if places:
                return True
    return False
