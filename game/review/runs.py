"""Finds the longest run that a seat can see."""

from collections.abc import Set

from game.tables.moves import Play
from game.tables.table import Due, Table

Run = tuple[Play, ...]


def showing(table: Table, seat: int) -> frozenset[int]:
    """Return the seat's slots that have a card face up."""
    return frozenset(index for index, slot in enumerate(table.slots[seat]) if slot.up)


def plays_from(table: Table, seat: int, slots: Set[int]) -> list[Play]:
    """Return the seat's legal plays from those slots."""
    if table.due is not Due.PLAY:
        return []
    return [move for move in table.moves(seat) if isinstance(move, Play) and move.slot in slots]


def longest_run(table: Table, seat: int, slots: Set[int]) -> Run:
    """Find the longest run that the seat can play from those slots.

    Each slot plays once at most, because nobody has yet seen the card that comes next in it.
    """
    longest: Run = ()
    for play in plays_from(table, seat, slots):
        after = table.copy()
        after.apply(play)
        run = (play, *longest_run(after, seat, slots - {play.slot}))
        longest = max(longest, run, key=len)
        if len(longest) == len(slots):
            break
    return longest
