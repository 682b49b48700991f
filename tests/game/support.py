"""Positions to order, and random legal play."""

from itertools import product
from random import Random

from game.play.hand import Hand
from game.play.referee import COUNTDOWN, Referee
from game.play.timeline import Timeline
from game.play.verdicts import Press, Terms
from game.tables.cards import STANDARD_DECK, parse_card
from game.tables.games import GAMES
from game.tables.layout import face_up_on_top
from game.tables.moves import PILES, SEATS, Flip, Slap
from game.tables.rules import RULE_VALUES, Rules
from game.tables.table import Due, HeadStart

EVERY_COMBINATION = [
    (name, Rules.from_named(dict(zip(game.house_rules, values, strict=True))))
    for name, game in GAMES.items()
    for values in product(*(RULE_VALUES[rule] for rule in game.house_rules))
]


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(first, second, piles, game="speed", stocks=("", ""), **rules):
    """Slots are split by spaces; "-" is empty and "9S/4D" covers the 4. Piles likewise."""

    def stacks(text):
        return [cards(stack.replace("/", " ").replace("-", "")) for stack in text.split()]

    rules = Rules(**rules)
    table = GAMES[game](GAMES[game].full_deck(rules), rules, HeadStart())
    for seat, text in enumerate((first, second)):
        table.slots[seat] = tuple(map(face_up_on_top, (stacks(text) + [()] * 5)[:5]))
        table.stocks[seat] = cards(stocks[seat])
    table.piles = stacks(piles)
    table.result = None
    table._settle()
    return table


def spare(count, skip=0):
    """Some cards whose faces do not matter."""
    return " ".join(map(str, STANDARD_DECK[skip : skip + count]))


class Refereed:
    """A referee whose opening countdown is over. Slots count from 0."""

    def __init__(self, table, seed=0, terms=(Terms(), Terms())):
        referee = Referee(table, Random(seed), terms)
        self.timeline = Timeline(Hand(referee, (None, None), -COUNTDOWN))
        self.timeline.advance(0)

    @property
    def referee(self):
        return self.timeline.hand.referee

    def press(self, seat, key, at, down=True, onto=None):
        return self.timeline.put(Press(seat, key, at, down, onto))

    def view(self, seat, at):
        self.timeline.advance(at)
        return self.referee.view(seat, at)

    def tops(self):
        return [str(self.referee.table.top(pile)) for pile in PILES]


def random_move(table, rng):
    if table.due is Due.PLAY:
        return rng.choice([move for seat in SEATS for move in table.moves(seat)])
    if table.due is Due.SLAP:
        # The smaller pile, as players choose; a toss for each would make hands far longer.
        seat = min(rng.sample(SEATS, 2), key=table.layout_size)
        return Slap(seat, min(PILES, key=lambda pile: len(table.piles[pile])))
    if table.due is Due.FLIP and table.chooser() is not None:
        return Flip(rng.choice(PILES))
    return table.next_move(rng)
