"""Finds moves, and runs of them, from what a seat can see."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from game.play.view import TableView
from game.tables.cards import STANDARD_DECK, Card
from game.tables.games import GAMES
from game.tables.layout import shift_targets
from game.tables.moves import PILES, SLOTS

Tops = tuple[Card | None, ...]


class PlannedPlay(NamedTuple):
    """One play that a computer player has in mind."""

    slot: int
    side: int
    needs_aim: bool  # the card fits both piles


def plays(table: TableView, tops: Tops) -> Iterator[PlannedPlay]:
    for index, slot in enumerate(table.slots):
        if slot.up:
            sides = [side for side in _sides(table, slot.up[0], tops) if side != table.barred]
            for side in sides:
                yield PlannedPlay(index, side, len(sides) > 1)


def shifts(table: TableView) -> list[int]:
    """Return the slots that a plain press moves within the layout."""
    return [
        slot
        for slot in SLOTS
        if shift_targets(table.slots, slot, table.rules.stacking)
        and not _sides(table, table.slots[slot].up[0], table.tops)
    ]


def best_run(table: TableView, seen: Set[Card], longest: int) -> tuple[PlannedPlay, ...]:
    """Find the longest run of the visible cards, ending on tops that help the other least."""
    if table.their_slots is None:
        theirs = [card for card in STANDARD_DECK if card not in seen]
    else:
        theirs = [slot.up[0] for slot in table.their_slots if slot.up]
    fitting = GAMES[table.game].cards_that_fit(table.rules)
    feeds: dict[Card | None, int] = {None: 0}

    def worth(option: tuple[tuple[PlannedPlay, ...], Tops]) -> tuple[int, int, int]:
        run, tops = option
        for top in tops:
            if top and top not in feeds:
                feeds[top] = len(fitting[top].intersection(theirs))
        uncovered = sum(table.slots[step.slot].hidden for step in run)
        return len(run), -sum(feeds[top] for top in tops), uncovered

    return max(_runs(table, (), table.tops, longest), key=worth)[0]


def _runs(
    table: TableView, run: tuple[PlannedPlay, ...], tops: Tops, longest: int
) -> Iterator[tuple[tuple[PlannedPlay, ...], Tops]]:
    yield run, tops
    if len(run) == longest:
        return
    for step in plays(table, tops):
        if all(step.slot != earlier.slot for earlier in run):
            card = table.slots[step.slot].up[0]
            after = (card, tops[1]) if step.side == 0 else (tops[0], card)
            yield from _runs(table, (*run, step), after, longest)


def _sides(table: TableView, card: Card, tops: Tops) -> list[int]:
    fitting = GAMES[table.game].cards_that_fit(table.rules)
    return [side for side in PILES if (top := tops[side]) and card in fitting[top]]
