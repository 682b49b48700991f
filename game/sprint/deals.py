"""Numbered deals and their flips. People compare times on them, so no release may change them."""

from random import Random

from game.tables.cards import STANDARD_DECK, Cards
from game.tables.layout import Slot, face_up_on_top
from game.tables.moves import SLOTS
from game.tables.rules import Rules
from game.tables.table import Due, HeadStart, Table

DEALS = range(1, 1000)
CARDS = 25
RUNNER = 0  # the only seat at a sprint's table


def numbered_deck(number: int) -> Cards:
    """Return the runner's cards, and then the reserve.

    Python promises the same numbers from `random()` in every version, but not the same shuffle.
    """
    if number not in DEALS:
        raise ValueError(f"a sprint's deal is a number from 1 to {DEALS[-1]}, not {number!r}")
    draw = Random(number).random
    while True:
        deck = tuple(sorted(STANDARD_DECK, key=lambda card: draw()))
        if _can_always_be_freed(deck):
            return deck


def _can_always_be_freed(deck: Cards) -> bool:
    """Say whether each of the runner's cards plays on one of the reserve's."""
    fitting = SprintTable.cards_that_fit(Rules())
    return all(any(card in fitting[top] for top in deck[CARDS:]) for card in deck[:CARDS])


class SprintTable(Table):
    name = "sprint"
    house_rules = ()
    max_head_start = 0

    def __init__(self, number: int) -> None:
        super().__init__(numbered_deck(number), Rules(), HeadStart())

    def cards(self) -> Cards:
        return super().cards() + self.reserve

    def _deal(self, deck: Cards) -> None:
        hand = tuple(face_up_on_top((deck[slot],)) for slot in SLOTS)
        self.slots = [hand, (Slot(),) * len(SLOTS)]
        self.stocks[RUNNER] = deck[len(SLOTS) : CARDS]
        self.reserve = deck[CARDS:]
        self._flip_own_piles()  # so that the clock starts with a play to find

    def _flip_own_piles(self) -> None:
        """Flip two cards from the reserve.

        The piles go under the reserve, as does each pair from it that would free nothing.
        """
        reserve = self.reserve + self.piles[0] + self.piles[1]
        while not self._could_help(reserve[:2]):
            reserve = reserve[2:] + reserve[:2]
        self.piles, self.reserve = [reserve[:1], reserve[1:2]], reserve[2:]

    def _settle(self) -> None:
        self.movers = self.can_move(RUNNER), False
        if self.left(RUNNER):
            self.due = Due.PLAY if self.movers[RUNNER] else Due.FLIP
        else:
            self._finish(RUNNER, "out")
