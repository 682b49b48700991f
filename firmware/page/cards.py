"""A card as a page draws it and as a screen reader says it."""

from firmware.words import Text, _
from game.tables.cards import JOKER, RANK_NAMES, Card

# Each is a whole phrase, since a rank and a suit may change each other's form.
_PICTURES = {
    "AC": _("Ace of clubs"),
    "AD": _("Ace of diamonds"),
    "AH": _("Ace of hearts"),
    "AS": _("Ace of spades"),
    "JC": _("Jack of clubs"),
    "JD": _("Jack of diamonds"),
    "JH": _("Jack of hearts"),
    "JS": _("Jack of spades"),
    "QC": _("Queen of clubs"),
    "QD": _("Queen of diamonds"),
    "QH": _("Queen of hearts"),
    "QS": _("Queen of spades"),
    "KC": _("King of clubs"),
    "KD": _("King of diamonds"),
    "KH": _("King of hearts"),
    "KS": _("King of spades"),
}


def face(card: Card | None, numbers: bool) -> dict[str, str] | None:
    """Return the rank and suit that are printed on a card. With `numbers`, ranks are 1 to 13."""
    if card is None:
        return None
    is_number = numbers and card.rank != JOKER
    return {"rank": str(card.rank) if is_number else RANK_NAMES[card.rank], "suit": card.suit}


def card_name(card: Card, numbers: bool) -> Text:
    if card.rank == JOKER:
        return _("Joker")
    if not numbers and str(card) in _PICTURES:
        return _PICTURES[str(card)]
    return {
        "C": _("{number} of clubs", number=card.rank),
        "D": _("{number} of diamonds", number=card.rank),
        "H": _("{number} of hearts", number=card.rank),
        "S": _("{number} of spades", number=card.rank),
    }[card.suit]
