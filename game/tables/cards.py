"""Cards, their spelling, and which plays on which."""

from typing import NamedTuple

JOKER = 0
RANK_NAMES = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Card(NamedTuple):
    """A playing card. `str` spells it as a record does."""

    rank: int  # ace is 1 and king is 13
    suit: str  # C, D, H or S; the jokers are 1 and 2

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit


Cards = tuple[Card, ...]  # the first is on top

STANDARD_DECK: Cards = tuple(Card(rank, suit) for suit in "CDHS" for rank in range(1, 14))
JOKERS: Cards = (Card(JOKER, "1"), Card(JOKER, "2"))

_BY_NAME = {str(card): card for card in STANDARD_DECK + JOKERS}
_BY_NAME |= {f"T{suit}": Card(10, suit) for suit in "CDHS"}


def parse_card(text: str) -> Card:
    try:
        return _BY_NAME[text.upper()]
    except KeyError:
        raise ValueError(
            f"{text[:20]!r} is not a card; write a rank and a suit, such as 7C, 10H or QS"
        ) from None


def spell(cards: Cards) -> str:
    return " ".join(map(str, cards))


def fits(card: Card, top: Card, doubles: bool) -> bool:
    """Say whether a card plays on a top by the usual rule. A game's own is `Table.fits`."""
    if JOKER in (card.rank, top.rank):
        return True
    step = (card.rank - top.rank) % 13
    return step in (1, 12) or (doubles and step == 0)
