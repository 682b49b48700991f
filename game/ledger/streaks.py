"""Who won a party's match, and the streaks of winner stays on, worked out from corrected hands.

A `PartyResult` says what was announced when a match ended. A correction can change who won it, and
so the length of every streak that runs through it. The fold therefore keeps each recent party's
streak, and extends it one match at a time.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.contest.result import HandWon
from game.contest.seats import Id
from game.ledger.facts import PartyResult
from game.ledger.notes import Notes

KEPT_STREAKS = 8  # parties on several boxes can overlap in time


class Streak(NamedTuple):
    """The streak of one party, as it stood after one of its matches."""

    last_hand: Id = ""  # the hand that ended that match
    holder: Id | None = None  # None is a guest, or with no length nobody
    length: int = 0
    announced_holder: Id | None = None  # what the box said then, before any correction
    announced_length: int = 0

    @property
    def is_a_guests(self) -> bool:
        """Say whether a guest holds it, and held it in play too."""
        return self.length > 0 and self.holder is None and self.announced_holder is None


Streaks = tuple[Streak, ...]  # the latest first


def corrected_hand(notes: Notes, won: HandWon) -> HandWon:
    """Return the hand with each seat given to whoever it now belongs to."""
    first, second = (notes.owner(won.hand, seat, each) for seat, each in enumerate(won.people))
    return won._replace(people=(first, second))


def deciding_hand(notes: Notes, hands: Sequence[HandWon]) -> HandWon | None:
    """Return the last hand won by whoever won most of a match, corrected. A tie gives None."""
    counted = [corrected_hand(notes, won) for won in hands if not notes.is_struck(won.hand)]
    players = [won.winner or won.seat for won in counted]  # guests differ only by their seats
    leaders = Counter(players).most_common(2)
    if not leaders or (len(leaders) == 2 and leaders[0][1] == leaders[1][1]):
        return None
    last_won = dict(zip(players, counted, strict=True))
    return last_won[leaders[0][0]]


def find_streak(streaks: Streaks, last_hand: Id, holder: Id | None, length: int) -> Streak | None:
    """Find a party's streak by its last hand, or failing that by what was announced.

    Database 3 did not link a party's matches, so for those `last_hand` is empty.
    """
    for streak in streaks:
        if last_hand:
            is_found = streak.last_hand == last_hand
        else:
            is_announced = streak.announced_holder in (holder, None)
            is_found = is_announced and streak.announced_length == length
        if is_found:
            return streak
    return None


def streaks_after(streaks: Streaks, notes: Notes, result: PartyResult) -> Streaks:
    """Add a match of winner stays on. One with no winner leaves the streak as it was."""
    announced = result.person and notes.who(result.person)
    before = find_streak(streaks, result.follows, announced, result.streak - 1)
    if before is None:  # any earlier wins were reset or kept only as totals, so cannot be corrected
        before = Streak("", announced, result.streak - 1, announced)
    holder, length = before.holder, before.length
    if won := deciding_hand(notes, result.hands):
        if before.is_a_guests:  # only the box knew whether it was the same guest, who took a name
            goes_on = result.streak > 1 and won.winner == announced
        else:
            goes_on = won.winner is not None and won.winner == holder
        holder = won.winner
        length = length + 1 if goes_on else 1
    latest = Streak(result.hand, holder, length, announced, result.streak)
    others = [streak for streak in streaks if streak is not before]
    return (latest, *others)[:KEPT_STREAKS]
