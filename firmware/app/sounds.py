"""The tunes. A piezo is loudest at a few kilohertz, so they sit high."""

from game.play.verdicts import Call, Verdict
from hal.board import Tone

Tune = tuple[Tone, ...]


def _tune(seconds: float, *semitones: int | None) -> Tune:
    """Make a tune from notes of one length, in semitones above C6. None is a rest."""
    return tuple(
        Tone(0 if note is None else 1046.5 * 2 ** (note / 12), seconds) for note in semitones
    )


CLICK = _tune(0.012, 12)
READY = _tune(0.04, 7, 12)
COUNT = _tune(0.06, 0)
GO = _tune(0.18, 12)
LOGO = _tune(0.07, 0, 7, 12, 16)
LEVEL = _tune(0.12, 4, None, 4)
LOSS = _tune(0.14, 4, 2, 0)
WIN = _tune(0.08, 0, 4, 7, 12, 12)
MATCH_WIN = _tune(0.09, 0, 4, 7, 12, None, 7, 12, 16, 16, 16)
REFUSED = _tune(0.07, -20, -24)
SCALE = _tune(0.12, -12, -5, 0, 4, 7, 12, 16, 19, 24)

BURST = _tune(0.03, 0, 4, 7, 12, 7, 12, 16, 19, 16, 19, 24, 28) + _tune(0.2, 24)
MATCH_POINT = _tune(0.06, 11, None, 11, 10, 11)
NEW_BEST = _tune(0.06, 12, 16, 19, None, 16, 19, 24, 24)
RATING_UP = _tune(0.035, 7, 9, 11, 12, 14)
STREAK = _tune(0.07, 12, 12, None, 12, 19, 19)
CHAMPION = _tune(0.1, 7, None, 7, 7, 12, 12, 7, 12, 16, 12, 16, 19, 19, 19)

# Each seat has a pitch of its own, which climbs a major scale through a run.
_RUN_STEPS = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)
_PLAYS = [[_tune(0.025, first + step) for step in _RUN_STEPS] for first in (7, 11)]
_CALLS = {
    Call.SHIFTED: _tune(0.015, 2),
    Call.BEATEN: _tune(0.03, 5, 0),
    Call.MISSED: REFUSED,
    Call.TOO_EARLY: REFUSED,
    Call.SLAPPED: READY,
}


def for_verdict(verdict: Verdict) -> Tune:
    if verdict.call is Call.PLAYED:
        return _PLAYS[verdict.seat][min(max(0, verdict.run - 1), len(_RUN_STEPS) - 1)]
    return _CALLS.get(verdict.call, ())
