"""Brings a party that is still running into line with the corrections made in History."""

from collections.abc import Sequence

from firmware.modes.history.matches import matches_in
from firmware.storage.saves import Recent, Saved
from game.contest.party import KnockOut, Meeting, Party, WinnerStays
from game.contest.result import HandWon
from game.contest.seats import Id
from game.ledger.notes import Notes
from game.ledger.standings import Standings
from game.ledger.streaks import corrected_hand, deciding_hand, find_streak


def corrected_party(party: Party, saved: Saved) -> Party:
    """Return the party as it stands, given who really won its matches."""
    if isinstance(party, WinnerStays):
        return _corrected_queue(party, saved.standings)
    linked = _with_old_matches(party, saved.recent)
    meetings = [_meeting(linked, hands, saved.standings.notes) for hands in linked.played]
    corrected = linked.decided_by(meetings)
    return party if party.champion and not corrected.champion else corrected


def _corrected_queue(party: WinnerStays, standings: Standings) -> WinnerStays:
    party = party.known_as(standings.notes.who)
    holder = None if party.holder is None else party.line[party.holder]
    streak = find_streak(standings.totals.streaks, party.last_hand, holder, party.streak)
    if streak is None:
        return party
    party = party._replace(last_hand=streak.last_hand)
    if streak.is_a_guests and party.holder is not None:  # who may have taken a name since
        return party._replace(streak=streak.length)
    return party.held_by(streak.holder, streak.length)


def _meeting(party: KnockOut, hands: Sequence[HandWon], notes: Notes) -> Meeting:
    # Since a merge, the ledger may know an entrant by another id than the bracket does.
    in_bracket = {notes.who(person): person for person in party.line}

    def entrant(person: Id | None) -> Id | None:
        return in_bracket.get(person or "", person)

    first, second = map(entrant, corrected_hand(notes, hands[-1]).people)
    won = deciding_hand(notes, hands)
    return Meeting(hands[-1].people, (first, second), entrant(won.winner) if won else None)


def _with_old_matches(party: KnockOut, recent: Sequence[Recent]) -> KnockOut:
    """Find the hands of a knock-out that was saved without them, as database 3 did.

    They are taken to be those of the latest finished matches.
    """
    played = tuple(hands for hands in party.played if hands[-1].hand)
    missing = len(party.winners) - len(party.walkovers) - len(played)
    if missing <= 0:
        return party
    old = [
        tuple(hand.won(id) for id, hand in hands.items() if hand.winner is not None)
        for hands in matches_in(recent)
        if any(hand.match_won and not hand.match for hand in hands.values())
    ]
    return party._replace(played=tuple(dict.fromkeys((*old[-missing:], *played))))
