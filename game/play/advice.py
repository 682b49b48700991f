"""Decides the one thing that a table says to a seat. Each renderer has its own words for it."""

from game.play.view import Advice, Cause, Phase, SeatView, TableView
from game.tables.moves import Play, Shift
from game.tables.table import Table

# These are still worth saying during the countdown that they lead to.
_DONE_FOR_YOU = Advice.PLAYED_FOR_YOU, Advice.MOVED_FOR_YOU, Advice.PICKED_FOR_YOU


def next_step(table: Table, move: Play | Shift | None) -> Advice:
    """Advise a seat that has hesitated, given the first of its legal moves."""
    if move is None:
        return Advice.WAIT
    if isinstance(move, Play):
        return Advice.PLAY
    return Advice.STACK if table.slots[move.seat][move.target].up else Advice.FILL_GAP


def what_to_say(view: SeatView) -> Advice | None:
    """Choose between what the referee has advised and what the phase calls for."""
    table, advice = view.table, view.advice
    if view.phase is Phase.PLAY:
        if table.barred is not None and advice in (None, Advice.PLAY):
            return Advice.PILE_CLOSED
        return advice
    match view.phase:
        case Phase.COUNTDOWN:
            return advice if advice in _DONE_FOR_YOU else _countdown(view.cause, table)
        case Phase.CHOOSE:
            return Advice.PICK_A_PILE if view.choosing else Advice.THEY_PICK
        case Phase.SLAP:
            return Advice.SLAP if view.heights else Advice.SLAP_SOON
        case Phase.TAKEN:
            return advice if advice is Advice.NOBODY_SLAPPED else Advice.PILE_TAKEN
    return None


def _countdown(cause: Cause, table: TableView) -> Advice:
    match cause:
        case Cause.DEAL:
            return Advice.DEALING if all(table.piles_in_use) else Advice.ONE_PILE
        case Cause.STUCK:
            return Advice.FLIPPING
        case Cause.RESHUFFLE:
            return Advice.MIXING_A_TIE if table.rules.dead_end == "tiebreak" else Advice.MIXING
        case Cause.RESUME:
            return Advice.RESUMING
