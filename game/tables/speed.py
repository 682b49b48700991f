"""The Speed games: a private hand of five, refilled from a stock."""

from random import Random
from typing import ClassVar

from game.tables.cards import Cards
from game.tables.layout import face_up_on_top
from game.tables.moves import PILES, SEATS, IllegalMoveError, Reshuffle
from game.tables.table import Table, Weights, require_same_cards, shuffled
from game.words import N_

SIDE_PILE = 5


class Speed(Table):
    """The usual game: each seat races through a hand of five and a stock of twenty."""

    name = "speed"
    title = N_("Speed")
    help = N_("A hand of 5 and a stock of 20")
    house_rules: ClassVar[tuple[str, ...]] = ("dead-end", "doubles", "jokers")
    default_dead_end = "tiebreak"
    max_head_start = 15

    def _deal(self, deck: Cards) -> None:
        stocks, hands, tops = deck[:-12], deck[-12:-2], deck[-2:]
        half = len(stocks) // 2
        for seat in SEATS:
            self.stocks[seat] = stocks[seat * half :][:half]
            self.slots[seat] = tuple(face_up_on_top((card,)) for card in hands[seat * 5 :][:5])
            self.piles[seat] = (tops[seat],)


class SpeedClassic(Speed):
    """Speed whose flips come from two side piles, which are renewed from under the tops."""

    name = "speed-classic"
    title = N_("Classic Speed")
    help = N_("Stocks of 15, and side piles")
    weights = Weights(1.85, 0.41, 1.39)
    house_rules = ("doubles", "jokers")

    def _deal(self, deck: Cards) -> None:
        super()._deal(deck)
        self.sides = tuple(stock[-SIDE_PILE:] for stock in self.stocks)
        self.stocks = [stock[:-SIDE_PILE] for stock in self.stocks]

    def cards(self) -> Cards:
        return super().cards() + self.sides[0] + self.sides[1]

    def side_piles(self, seat: int) -> tuple[int, int]:
        return len(self.sides[seat]), len(self.sides[1 - seat])

    def _can_flip(self) -> bool:
        return any(self.sides)

    def _flip_own_piles(self) -> None:
        self.piles = [self.sides[pile][:1] + self.piles[pile] for pile in PILES]
        self.sides = tuple(side[1:] for side in self.sides)

    def _buried(self) -> Cards:
        return self.piles[0][1:] + self.piles[1][1:]

    def _can_reshuffle(self) -> bool:
        return self._could_help(self._buried())

    def _draw_reshuffle(self, rng: Random) -> Reshuffle:
        cards = shuffled(self._buried(), rng)
        return Reshuffle((cards[0::2], cards[1::2]))

    def _reshuffle(self, piles: tuple[Cards, Cards]) -> None:
        require_same_cards(piles[0] + piles[1], self._buried(), "a reshuffle")
        if len(piles[0]) - len(piles[1]) not in (0, 1):
            raise IllegalMoveError("the new side piles must be equal, with A taking an odd card")
        self.sides = piles
        self.piles = [pile[:1] for pile in self.piles]
