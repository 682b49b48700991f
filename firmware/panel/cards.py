"""Playing cards."""

from functools import cache

from firmware.panel.sprite import CHEQUER, Sheet, Sprite, block, icon, outline, rounded
from game.tables.cards import JOKER, RANK_NAMES, Card

CARD_WIDTH = 24
CARD_HEIGHT = 28
RANK_Y = 3
SUIT_Y = 19

_ranks = Sheet("ranks")


def _card(bits: int) -> Sprite:
    return Sprite(bits, CARD_WIDTH, CARD_HEIGHT)


BLANK = _card(rounded(0, 0, CARD_WIDTH, CARD_HEIGHT))
EDGE = _card(outline(0, 0, CARD_WIDTH, CARD_HEIGHT))
DOTTED_EDGE = _card(EDGE.bits & CHEQUER)
BACK = _card(EDGE.bits | block(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6) & CHEQUER)


def rank_name(rank: int, numbers: bool) -> str:
    return str(rank) if numbers and rank != JOKER else RANK_NAMES[rank]


def rank(card: Card, numbers: bool = False) -> Sprite:
    return _card(_ranks.sprite(rank_name(card.rank, numbers)).centred(RANK_Y, CARD_WIDTH // 2))


@cache
def face(card: Card, numbers: bool = False) -> Sprite:
    """Draw a card's rank and suit, with no edge."""
    suit = 0 if card.rank == JOKER else icon(card.suit).centred(SUIT_Y, CARD_WIDTH // 2)
    return _card(rank(card, numbers).bits | suit)


@cache
def solid(card: Card, numbers: bool = False) -> Sprite:
    return _card(BLANK.bits ^ face(card, numbers).bits)


def outlined(card: Card) -> Sprite:
    return _card(EDGE.bits | face(card).bits)
