"""A game that the core could not follow is refused at its first deal."""

import pytest

from game.tables.cards import STANDARD_DECK
from game.tables.layout import Slot
from game.tables.rules import Rules
from game.tables.speed import Speed
from game.tables.table import HeadStart


def eight_piles(table):
    table.piles += [(card,) for card in table.stocks[0][:6]]
    table.stocks[0] = table.stocks[0][6:]


def six_slots(table):
    table.slots[1] += (Slot(),)


def three_seats(table):
    table.slots.append(table.slots[0])


def face_down(table):
    table.slots[0] = (Slot(down=table.slots[0][0].up), *table.slots[0][1:])


def card_twice(table):
    table.stocks[0] += table.piles[0]


def cards_left_out(table):
    table.stocks[0] = table.stocks[0][6:]


def unknown_rule(table):
    table.house_rules = ("dubbles",)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (eight_piles, "8 centre piles"),
        (six_slots, "6 slots"),
        (three_seats, "3 seats"),
        (face_down, "face down"),
        (card_twice, "a card twice"),
        (cards_left_out, "6 cards out"),
        (unknown_rule, "'dubbles'"),
    ],
)
def test_the_refusal_names_the_fault_and_the_limits(change, fault):
    class Odd(Speed):
        name = "odd"

        def _deal(self, deck):
            super()._deal(deck)
            change(self)

    with pytest.raises(ValueError, match=f"^the game odd .*{fault}.*five slots; two centre piles"):
        Odd(STANDARD_DECK, Rules(), HeadStart())
