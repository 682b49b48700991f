"""The table that all games share. A game is a subclass that states its differences."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from copy import copy
from enum import Enum
from functools import cache
from random import Random
from typing import ClassVar, NamedTuple, Self

from game.tables.cards import JOKERS, STANDARD_DECK, Card, Cards, fits, spell
from game.tables.layout import Slot, cards_in, face_up_on_top, shift_targets
from game.tables.moves import (
    PILE_NAMES,
    PILES,
    SEATS,
    SLOTS,
    Deal,
    Flip,
    IllegalMoveError,
    Move,
    Play,
    Reshuffle,
    Shift,
    Slap,
)
from game.tables.rules import HOUSE_RULES, Rules
from game.words import N_


class Due(Enum):
    """What must happen next. The value explains it to whoever tries something else."""

    PLAY = "a seat can still move"
    FLIP = "the table is stuck, so a flip comes next"
    RESHUFFLE = "nothing is left to flip, so a reshuffle comes next"
    SLAP = "the round is over, so a slap comes next"
    DEAL = "the round is over, so a deal comes next"
    NOTHING = "the hand is over"


_DUE_FOR = {
    Play: Due.PLAY,
    Shift: Due.PLAY,
    Flip: Due.FLIP,
    Reshuffle: Due.RESHUFFLE,
    Slap: Due.SLAP,
    Deal: Due.DEAL,
}
_KNOWN_CARDS = frozenset(STANDARD_DECK + JOKERS)
_LIMITS = (
    "A game has two seats, each with one stock and five slots; two centre piles; and one deck, "
    "all of which is dealt. See docs/contributing/adding-a-game.md"
)


class Result(NamedTuple):
    """How a hand ended."""

    winner: int | None
    reason: str  # out, fewer or level


class HeadStart(NamedTuple):
    """A handicap: this seat passes the bottom of its stock to the bottom of the other's."""

    seat: int = 0
    cards: int = 0


class Weights(NamedTuple):
    """What each advantage is worth in a game, in log odds. Auto handicap starts from these."""

    pace: float  # for being quicker, which gains less as the gap grows
    card: float  # for each card that is moved
    rest: float  # for each second by which a rest outlasts the search for the next play
    slap: float = 0  # for winning every slap


def shuffled(cards: Cards, rng: Random) -> Cards:
    return tuple(rng.sample(cards, len(cards)))


def require_same_cards(given: Cards, expected: Cards, what: str) -> None:
    if sorted(given) == sorted(expected):
        return
    faults = {
        "twice": tuple(sorted({card for card in given if given.count(card) > 1})),
        "missing": tuple(card for card in expected if card not in given),
        "not part of it": tuple(sorted(set(given) - set(expected))),
    }
    named = "; ".join(f"{fault}: {spell(cards[:6])}" for fault, cards in faults.items() if cards)
    raise IllegalMoveError(f"{what} must list each of its {len(expected)} cards once ({named})")


class Table(ABC):
    """The cards of one hand, and the rules that move them. See docs/contributing/adding-a-game.md.

    Every field is immutable or a flat list, so a copy is cheap.
    """

    __slots__ = (
        "deck",
        "due",
        "fitting",
        "head_start",
        "movers",
        "piles",
        "result",
        "rules",
        "slots",
        "stocks",
    )

    name: ClassVar[str]  # in records and on the command line
    title: ClassVar[str]  # on screens
    help: ClassVar[str] = N_("Play all your cards first")
    weights: ClassVar[Weights] = Weights(2.32, 0.56, 2.09)  # fitted to Speed
    house_rules: ClassVar[tuple[str, ...]] = ()
    default_dead_end: ClassVar[str] = "fewer"
    default_match: ClassVar[int] = 3
    public_layout: ClassVar[bool] = False
    max_head_start: ClassVar[int] = 0
    round = 0  # from 1, in a game that has rounds
    taken: Slap | None = None  # between rounds; the other seat gets the other pile

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls) and "title" not in vars(cls):  # or it would pass for its parent
            cls.title = cls.name.replace("-", " ").title()

    def __init__(self, deck: Cards, rules: Rules, head_start: HeadStart) -> None:
        self.rules = self.applicable(rules)
        self.fitting = self.cards_that_fit(self.rules)
        require_same_cards(deck, self.full_deck(rules), "the deck")
        self.deck = deck
        self.head_start = head_start
        self.slots: list[tuple[Slot, ...]] = [(), ()]
        self.stocks: list[Cards] = [(), ()]
        self.piles: list[Cards] = [(), ()]
        self.result: Result | None = None
        self.due = Due.PLAY
        self.movers = False, False  # while play is due, whether each seat has a move
        self._deal(deck)
        self._check_limits()
        self._give_head_start(*head_start)
        self._settle()

    @classmethod
    def fits(cls, card: Card, top: Card, rules: Rules) -> bool:
        """Say whether a card plays on a top.

        The answer is cached, so it may depend on nothing else.
        """
        return fits(card, top, rules.doubles)

    @classmethod
    @cache
    def cards_that_fit(cls, rules: Rules) -> dict[Card, frozenset[Card]]:
        """Work out every answer of `fits`, by top, so that a play costs only a look-up."""
        deck = cls.full_deck(rules)
        return {top: frozenset(card for card in deck if cls.fits(card, top, rules)) for top in deck}

    @classmethod
    def applicable(cls, rules: Rules) -> Rules:
        """Return the rules without those that mean nothing in this game, and with its default."""
        named = {"dead-end": cls.default_dead_end} | rules.named()
        return Rules.from_named({name: named[name] for name in cls.house_rules if name in named})

    @classmethod
    def implied(cls, rules: Rules) -> Rules:
        """Complete stored rules. `tiebreak` is always written, so silence there means `fewer`."""
        if rules.dead_end is None and cls.applicable(rules).dead_end == "tiebreak":
            return rules._replace(dead_end="fewer")
        return rules

    @classmethod
    def full_deck(cls, rules: Rules) -> Cards:
        return STANDARD_DECK + JOKERS if cls.applicable(rules).jokers else STANDARD_DECK

    def copy(self) -> Self:
        twin = copy(self)
        twin.slots, twin.stocks, twin.piles = self.slots[:], self.stocks[:], self.piles[:]
        return twin

    def arrange(self, slots: tuple[Slot, ...], tops: Cards) -> None:
        """Set up a position to practise on: the first seat's only cards, and the two tops."""
        self.slots[0], self.stocks[0] = slots, ()
        self.piles = [(top,) for top in tops]
        self._settle()

    def cards(self) -> Cards:
        """Return every card, wherever it lies."""
        return self.owned(0) + self.owned(1) + self.piles[0] + self.piles[1]

    def owned(self, seat: int) -> Cards:
        return sum((slot.up + slot.down for slot in self.slots[seat]), self.stocks[seat])

    def left(self, seat: int) -> int:
        return len(self.stocks[seat]) + cards_in(self.slots[seat])

    def layout_size(self, seat: int) -> int:
        return cards_in(self.slots[seat])

    def top(self, pile: int) -> Card | None:
        return self.piles[pile][0] if self.piles[pile] else None

    def fitting_piles(self, card: Card) -> list[int]:
        fitting, piles = self.fitting, self.piles
        return [pile for pile in PILES if piles[pile] and card in fitting[piles[pile][0]]]

    def targets(self, seat: int, slot: int) -> list[int]:
        """Return the other slots that a slot's cards may move to."""
        return shift_targets(self.slots[seat], slot, self.rules.stacking)

    def side_piles(self, seat: int) -> tuple[int, int] | None:
        """Return the sizes of any piles that flips come from, the seat's own first."""
        return None

    def open_piles(self, seat: int) -> tuple[int, ...]:
        """Return the piles that the seat may play on."""
        return PILES

    def moves(self, seat: int) -> Iterator[Play | Shift]:
        """Yield the seat's legal moves, plays first."""
        slots = self.slots[seat]
        for index, slot in enumerate(slots):
            if slot.up:
                for pile in self.fitting_piles(slot.up[0]):
                    if pile in self.open_piles(seat):
                        yield Play(seat, index, pile)
        for index in SLOTS:
            for target in self.targets(seat, index):
                yield Shift(seat, index, target)

    def can_move(self, seat: int) -> bool:
        """Say whether `moves` has any, without making them."""
        slots, stacking = self.slots[seat], self.rules.stacking
        for pile in self.open_piles(seat):
            if cards := self.piles[pile]:
                fitting = self.fitting[cards[0]]
                for up, _ in slots:
                    if up and up[0] in fitting:
                        return True
        for index, (_, down) in enumerate(slots):
            if (stacking or down) and shift_targets(slots, index, stacking):
                return True
        return False

    def chooser(self) -> int | None:
        """Return the seat that must choose a pile for the flip that is due."""
        return None

    def next_move(self, rng: Random) -> Move:
        """Return the flip, reshuffle or deal that is due, where no seat has a say in it."""
        return Flip() if self.due is Due.FLIP else self._draw_reshuffle(rng)

    def apply(self, move: Move) -> None:
        if self.due is not _DUE_FOR[type(move)]:
            raise IllegalMoveError(self.due.value)
        self._make(move)
        self._settle()

    def _make(self, move: Move) -> None:
        """Carry out a move. A game with moves of its own overrides this."""
        match move:
            case Play():
                self._play(*move)
            case Shift():
                self._shift(*move)
            case Flip():
                self._flip(move.pile)
            case Reshuffle():
                self._reshuffle(move.piles)

    @abstractmethod
    def _deal(self, deck: Cards) -> None:
        """Fill the slots, the stocks and the piles."""

    def _check_limits(self) -> None:
        """Refuse a deal that the referee, the records and the screens could not follow."""
        if fault := next(self._limits_broken(), None):
            raise ValueError(f"the game {self.name} {fault}. {_LIMITS}")

    def _limits_broken(self) -> Iterator[str]:
        for rule in self.house_rules:
            if rule not in HOUSE_RULES:
                yield f"names a house rule, {rule!r}, that is not declared"
        if len(self.piles) != len(PILES):
            yield f"deals {len(self.piles)} centre piles"
        if len(self.slots) != len(SEATS) or len(self.stocks) != len(SEATS):
            yield f"deals slots to {len(self.slots)} seats, and {len(self.stocks)} stocks"
        for slots in self.slots:
            if len(slots) != len(SLOTS):
                yield f"deals {len(slots)} slots to a seat"
            if any(slot.down and not slot.up for slot in slots):
                yield "deals a slot whose top card is face down"
        cards = self.cards()
        if len(_KNOWN_CARDS.intersection(cards)) != len(cards):
            yield "deals a card twice, or one that is not in a standard deck"
        if missing := tuple(sorted(set(self.deck) - set(cards))):
            yield f"leaves {len(missing)} cards out of `cards()`, such as {spell(missing[:6])}"

    def _give_head_start(self, seat: int, count: int) -> None:
        keep = len(self.stocks[seat]) - count
        self.stocks[1 - seat] += self.stocks[seat][keep:]
        self.stocks[seat] = self.stocks[seat][:keep]

    def _face_up(self, seat: int, slot: int) -> Cards:
        if not self.slots[seat][slot].up:
            raise IllegalMoveError(f"seat {seat + 1}'s slot {slot + 1} is empty")
        return self.slots[seat][slot].up

    def _set_slot(self, seat: int, index: int, slot: Slot) -> None:
        slots = self.slots[seat]
        self.slots[seat] = (*slots[:index], slot, *slots[index + 1 :])

    def _play(self, seat: int, slot: int, pile: int) -> None:
        card = self._face_up(seat, slot)[0]
        top = self.top(pile)
        if top is None or card not in self.fitting[top]:
            where = f"{top or 'nothing'} (pile {PILE_NAMES[pile]})"
            raise IllegalMoveError(f"{card} does not play on {where}")
        if pile not in self.open_piles(seat):
            raise IllegalMoveError(self._why_closed(seat, pile))
        self.piles[pile] = (card, *self.piles[pile])
        self._set_slot(seat, slot, self.slots[seat][slot].without(1))
        self._refill(seat)

    def _why_closed(self, seat: int, pile: int) -> str:
        return f"seat {seat + 1} may not play on pile {PILE_NAMES[pile]}"

    def _shift(self, seat: int, slot: int, target: int) -> None:
        moving, slots = self._face_up(seat, slot), self.slots[seat]
        if target not in self.targets(seat, slot):
            raise IllegalMoveError(
                f"{moving[0]} cannot move to slot {target + 1}: a move takes a card that covers "
                "others to an empty slot or, with stacking, a card to its equal"
            )
        self._set_slot(seat, target, Slot(moving + slots[target].up, slots[target].down))
        self._set_slot(seat, slot, slots[slot].without(len(moving)))
        self._refill(seat)

    def _refill(self, seat: int) -> None:
        for index, slot in enumerate(self.slots[seat]):
            if not slot.up and self.stocks[seat]:
                self._set_slot(seat, index, face_up_on_top(self.stocks[seat][:1]))
                self.stocks[seat] = self.stocks[seat][1:]

    def _can_flip(self) -> bool:
        return any(self.stocks)

    def _flip(self, pile: int | None) -> None:
        if pile is not None:
            raise IllegalMoveError("only a lone flip in Spit names a pile; write just 'flip'")
        self._flip_own_piles()

    def _flip_own_piles(self) -> None:
        for seat in SEATS:
            self._turn_over(seat, seat)

    def _turn_over(self, seat: int, pile: int) -> None:
        self.piles[pile] = self.stocks[seat][:1] + self.piles[pile]
        self.stocks[seat] = self.stocks[seat][1:]

    def _could_help(self, tops: Iterable[Card]) -> bool:
        showing = [slot.up[0] for slots in self.slots for slot in slots if slot.up]
        return any(card in self.fitting[top] for top in tops for card in showing)

    def _can_reshuffle(self) -> bool:
        """Say whether the rules call for a reshuffle now, and one could help.

        A reshuffle always frees a card to play, so a hand cannot go on for ever.
        """
        rule, is_tied = self.rules.dead_end, self.left(0) == self.left(1)
        is_wanted = rule == "reshuffle" or (rule == "tiebreak" and is_tied)
        return is_wanted and self._could_help(sum(self.piles, ()))

    def _draw_reshuffle(self, rng: Random) -> Reshuffle:
        # A shuffle that leaves the table stuck would only be repeated, a countdown each time.
        while True:
            piles = shuffled(self.piles[0], rng), shuffled(self.piles[1], rng)
            if self._could_help(cards[0] for cards in piles):
                return Reshuffle(piles)

    def _reshuffle(self, piles: tuple[Cards, Cards]) -> None:
        for pile in PILES:
            require_same_cards(piles[pile], self.piles[pile], f"pile {PILE_NAMES[pile]}")
        self.piles = list(piles)

    def _settle(self) -> None:
        """Work out what is due, and end the hand if it is over."""
        for seat in SEATS:
            if not self.stocks[seat] and not any(slot.up for slot in self.slots[seat]):
                self._finish(seat, "out")
                return
        self.movers = self.can_move(0), self.can_move(1)
        if any(self.movers):
            self.due = Due.PLAY
        elif self._can_flip():
            self.due = Due.FLIP
        elif self._can_reshuffle():
            self.due = Due.RESHUFFLE
        else:
            self._dead_end()

    def _dead_end(self) -> None:
        if self.rules.dead_end == "redeal" or self.left(0) == self.left(1):
            self._finish(None, "level")
        else:
            self._finish(min(SEATS, key=self.left), "fewer")

    def _finish(self, winner: int | None, reason: str) -> None:
        self.result = Result(winner, reason)
        self.due = Due.NOTHING
