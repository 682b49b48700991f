"""The record of a hand, and its text form."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from game.tables.cards import Cards, spell
from game.tables.games import GAMES
from game.tables.moves import PILE_NAMES, Deal, Flip, Move, Play, Reshuffle, Shift, Slap
from game.tables.rules import Rules
from game.tables.table import HeadStart, Table

MAGIC = "speedbox-record"
VERSION = 1


class TimedMove(NamedTuple):
    """One move of a record, with its time."""

    at: float  # seconds since the start
    move: Move


class Record(NamedTuple):
    """A hand's deal and moves: all that is needed to play it back."""

    game: str
    rules: Rules
    head_start: HeadStart
    deck: Cards
    entries: tuple[TimedMove, ...] = ()

    def opening(self) -> Table:
        return GAMES[self.game](self.deck, self.rules, self.head_start)

    def dealt_as(self, game: str, rules: Rules) -> Table:
        """Deal this deck in a game. Another game than the record's is played by `rules`."""
        if game == self.game:
            return self.opening()
        rules = rules._replace(jokers=self.rules.jokers)
        cards = GAMES[game].full_deck(rules)
        return GAMES[game](tuple(card for card in self.deck if card in cards), rules, HeadStart())

    def positions(self) -> Iterator[tuple[TimedMove, Table]]:
        """Yield each entry with the table that it leads to."""
        table = self.opening()
        for entry in self.entries:
            table = table.copy()
            table.apply(entry.move)
            yield entry, table

    def ending(self) -> Table:
        table = self.opening()
        for entry in self.entries:
            table.apply(entry.move)
        return table


def format_record(record: Record) -> str:
    heading = _format_heading(record.game, record.rules, record.head_start, record.deck)
    return "\n".join([heading, *starmap(_format_entry, record.entries), ""])


@lru_cache(maxsize=2)  # a hand in play is saved again and again, and only its last lines are new
def _format_heading(game: str, rules: Rules, head_start: HeadStart, deck: Cards) -> str:
    lines = [f"{MAGIC} {VERSION}", f"game {game}"]
    named = GAMES[game].applicable(rules).named()  # a game's usual rule may change
    lines += [f"rule {name} {value}" for name, value in named.items()]
    if head_start.cards:
        lines.append(f"head-start {head_start.seat + 1} {head_start.cards}")
    return "\n".join([*lines, f"deck {spell(deck)}"])


@lru_cache(maxsize=1024, typed=True)  # a play and a shift are equal as tuples
def _format_entry(at: float, move: Move) -> str:
    return f"{_milliseconds(at)} {format_move(move)}"


def format_move(move: Move) -> str:
    match move:
        case Play(seat, slot, pile):
            return f"play {seat + 1} {slot + 1} {PILE_NAMES[pile]}"
        case Shift(seat, slot, target):
            return f"move {seat + 1} {slot + 1} {target + 1}"
        case Flip(flip_pile):
            return "flip" if flip_pile is None else f"flip {PILE_NAMES[flip_pile]}"
        case Reshuffle((first, second)):
            return f"reshuffle {spell(first)} / {spell(second)}".rstrip()
        case Slap(seat, pile):
            return f"slap {seat + 1} {PILE_NAMES[pile]}"
        case Deal(decks):
            return f"deal {spell(decks[0])} / {spell(decks[1])}"
    raise TypeError(move)


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.3f}".rstrip("0").rstrip(".")
