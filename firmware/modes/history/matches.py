"""Groups the hands that History lists into their matches."""

from collections.abc import Sequence

from firmware.storage.saves import Recent
from game.contest.result import HandResult
from game.contest.seats import Id

Hands = dict[Id, HandResult]  # of one match, in the order of play


def matches_in(recent: Sequence[Recent]) -> list[Hands]:
    """Return each match's hands as they were played, with the earliest match first.

    A hand of database 3 does not name its match. It belongs to the match of the hand before it, if
    that was still to be won between the same players.
    """
    matches: dict[Id, Hands] = {}
    unfinished: dict[object, Id] = {}  # of database 3, by game and players. There is at most one
    for each in reversed(recent):
        hand = each.result
        if not isinstance(hand, HandResult):
            continue
        # The rival's strength changes from hand to hand, so a seat is compared by its player.
        terms = hand.game, *((seat.person, seat.player) for seat in hand.seats)
        match = hand.match or unfinished.get(terms, each.id)
        unfinished = {} if hand.match or hand.match_won else {terms: match}
        matches.setdefault(match, {})[each.id] = hand
    return list(matches.values())
