"""A finished sprint as text for a link. Links outlive releases, so version 1 must always be read.

    1-DEAL-NAME-STEP-STEP-...-PLAYS

NAME is UTF-8 in hexadecimal, and may be empty. Each of the 25 steps is a play's milliseconds.
PLAYS has a digit for each play. It comes last, so that a link that was cut short never reads as a
faster run. Only digits, letters and hyphens are used, since chat apps leave those alone.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from game.contest.names import parse_name
from game.ledger.facts import SprintResult
from game.play.judge import DOUBLE_TAP
from game.sprint.deals import CARDS, RUNNER
from game.tables.moves import Play

LONGEST_TEXT = 1500  # the longest name and the slowest run need 1,220 characters
_VERSION = 1
_FORM = re.compile(
    rf"{_VERSION}-(?P<deal>[0-9]{{1,3}})-(?P<name>[0-9a-f]*)"
    rf"-(?P<steps>(?:[0-9]{{1,8}}-){{{CARDS}}})(?P<plays>[0-9]{{{CARDS}}})"
)
_ROUNDING = 0.002  # times are kept in whole milliseconds


class LinkFault(Enum):
    """Why some text is no sprint."""

    TOO_LONG = auto()
    NEWER = auto()
    DAMAGED = auto()
    IMPOSSIBLE = auto()


class BadSprint(ValueError):
    """Its fault is for a screen to put in words."""

    def __init__(self, fault: LinkFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class SharedSprint(NamedTuple):
    """Somebody's run, for someone else to race."""

    name: str  # empty if they have none
    run: SprintResult


def format_shared(shared: SharedSprint) -> str:
    name, run = shared
    return "-".join(map(str, (_VERSION, run.deal, name.encode().hex(), *run.steps, run.plays)))


def parse_shared(text: str) -> SharedSprint:
    """Parse a run from a link. Raises BadSprint unless it is whole and the rules allow it."""
    if len(text) > LONGEST_TEXT:
        raise BadSprint(LinkFault.TOO_LONG)
    if (version := re.match("([0-9]{1,3})-", text)) and int(version[1]) > _VERSION:
        raise BadSprint(LinkFault.NEWER)
    if not (parts := _FORM.fullmatch(text)):
        raise BadSprint(LinkFault.DAMAGED)
    try:
        name = parts["name"] and parse_name(bytes.fromhex(parts["name"]).decode())
    except ValueError:
        raise BadSprint(LinkFault.DAMAGED) from None
    steps = tuple(map(int, parts["steps"].split("-")[:-1]))
    run = SprintResult(int(parts["deal"]), RUNNER, None, steps, parts["plays"])
    if not _could_be_played(run):
        raise BadSprint(LinkFault.IMPOSSIBLE)
    return SharedSprint(name, run)


def _could_be_played(run: SprintResult) -> bool:
    """Replay it. Each play must be legal, and none so soon that the judge would have ignored it."""
    try:
        _, entries = run.replay()
    except ValueError:  # an illegal play, or no such deal
        return False
    shown_at: dict[int, float] = {}  # by slot
    for at, move in entries:
        if not isinstance(move, Play):
            shown_at.clear()  # the run's clock stood still for the flip
        elif move.slot in shown_at and at - shown_at[move.slot] < DOUBLE_TAP - _ROUNDING:
            return False
        else:
            shown_at[move.slot] = at
    return run.ghost.is_whole
