"""What is saved of a hand, and when."""

from typing import NamedTuple

from firmware.app.context import Context
from firmware.app.effects import WriteRecord
from firmware.app.scene import Effect, Effects
from firmware.modes.people.help import keeps_auto_help, save_help
from firmware.storage.saves import SaveCheckpoint, SaveFact
from game.contest.checkpoint import Checkpoint, format_checkpoint
from game.contest.match import Match
from game.contest.party import KnockOut, WinnerStays
from game.contest.result import HandResult
from game.contest.seats import Id
from game.ledger.facts import PartyResult
from game.ledger.standings import Standings
from game.play.hand import Hand
from game.play.summary import Summary, summarise
from game.play.verdicts import NEVER
from game.records.record import format_record

SAVE_WITHIN = 0.5  # of a move, which leaves the disk the rest of a second
SAVE_EARLY = 0.1  # in a step that comes anyway, to spare a wake-up


class Ending(NamedTuple):
    """Holds a finished hand, and what it changed."""

    summary: Summary
    result: HandResult
    played: Match
    match: Match  # after it
    standings_before: Standings


class Recorder:
    """Saves one hand: its checkpoints while it is in play, and then its result."""

    def __init__(self, context: Context, match: Match, hand_id: Id) -> None:
        self._context = context
        self._match = match
        self._id = hand_id
        self._milestone: object = None
        self._verdicts = 0
        self.deadline = NEVER  # of the next checkpoint
        self.ending: Ending | None = None  # as saved

    def follow(self, hand: Hand, is_answering: bool = False) -> Effects:
        """Return the saves that the hand now needs.

        A flip or a pause is saved at once. A move is saved soon, between two presses.
        """
        referee = hand.referee
        if referee.table.result:
            return self._end(summarise(referee))
        if len(hand.verdicts) != self._verdicts:
            self._verdicts = len(hand.verdicts)
            self.deadline = min(self.deadline, hand.now + SAVE_WITHIN)
        milestone = referee.turned_at, hand.paused
        is_due = hand.now >= self.deadline - SAVE_EARLY and not is_answering
        if milestone == self._milestone and not is_due and not self.ending:
            return ()
        self._milestone, self.deadline = milestone, NEVER
        return *self._take_back(), self.checkpoint(hand)

    def checkpoint(self, hand: Hand) -> SaveCheckpoint:
        return save_checkpoint(Checkpoint.during(self._match, hand, self._id))

    def _end(self, summary: Summary) -> Effects:
        self.deadline = NEVER
        if self.ending and summary == self.ending.summary:
            return ()
        before = self.ending.standings_before if self.ending else self._context.standings
        result, match = self._match.result(summary, self._id), self._match.after(summary, self._id)
        self.ending = Ending(summary, result, self._match, match, before)
        record = format_record(summary.record)
        goes_on = match.party or match.winner is None
        return (
            SaveFact(self._id, result, record),
            save_checkpoint(Checkpoint(match)) if goes_on else SaveCheckpoint(None),
            *self._consequences(match),
            WriteRecord(record),
        )

    def _take_back(self) -> Effects:
        """Withdraw the saved result, if a late press has undone the play that ended the hand."""
        ending, self.ending = self.ending, None
        return (SaveFact(self._id, None), *self._consequences(self._match)) if ending else ()

    def _consequences(self, match: Match) -> list[Effect]:
        effects: list[Effect] = []
        if match.party:
            effects.append(save_party_result(match, self._id))
        if match.auto_handicap and keeps_auto_help(self._context, match.seats):
            effects += save_help(self._context, match.seats, match.handicap)
        return effects


def save_checkpoint(checkpoint: Checkpoint) -> SaveCheckpoint:
    return SaveCheckpoint(format_checkpoint(checkpoint))


def save_party_result(match: Match, hand_id: Id) -> SaveFact:
    """Save what a party's match has earned, under an id that a late press can find to replace."""
    return SaveFact(f"{hand_id}+", _party_result(match))


def _party_result(match: Match) -> PartyResult | None:
    """Return what a party's match has earned, once it is won: a streak, a crown or nothing."""
    party, seat = match.party, match.winner
    if party is None or seat is None:
        return None
    *earlier, last = match.hands
    result = PartyResult(last.hand, last.seat, last.winner, earlier=tuple(earlier))
    if isinstance(party, WinnerStays):
        return result._replace(streak=party.after(seat).streak, follows=party.last_hand)
    return result._replace(crown=True) if party.after(seat).champion else None


def crown_by_walkover(party: KnockOut) -> PartyResult:
    """Tie the crown to the last match that its winner won, so that it follows a correction."""
    for *earlier, last in reversed(party.played):
        if last.winner == party.champion:
            return PartyResult(last.hand, last.seat, last.winner, 0, True, earlier=tuple(earlier))
    return PartyResult("", 0, party.champion, crown=True)
