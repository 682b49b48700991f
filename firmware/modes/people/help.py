"""The help between two players. It follows the pair, in either chair, and touches no other.

A pair has a mode, which is the box's until they choose one, and grades. Each is a setting whose
key names the two: people by their ids, the computer by its level, and a guest not at all.
"""

import re
from collections.abc import Iterator
from itertools import product

from firmware.app.context import Context
from firmware.app.scene import Effect
from firmware.app.settings import GRADES, HANDICAP, Help
from firmware.storage.saves import SaveSettings
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.pace import opening_help
from game.contest.seats import GUEST, Seat, Seats
from game.players import Kind
from game.tables.moves import SEATS

_GUESTS = GUEST, GUEST


def with_help(context: Context, match: Match) -> Match:
    """Return the match with the help that its pair of players should get."""
    seats, mode = match.seats, help_mode(context, match.seats)
    match = match._replace(auto_handicap=mode is Help.AUTO)
    if mode is Help.OFF or (mode is Help.AUTO and not keeps_auto_help(context, seats)):
        return match
    grades = _saved_help(context, seats)
    if grades is None and mode is Help.AUTO:
        first, second = (context.standings.person(seat.person or "").pace for seat in seats)
        grades = opening_help(match.game, (first, second))
    return match._replace(handicap=grades or Handicap())


def help_mode(context: Context, seats: Seats) -> Help:
    return _own_mode(context, seats) or context.settings[HANDICAP]


def keeps_auto_help(context: Context, seats: Seats) -> bool:
    """Say whether a pair's automatic help carries over from one match to the next.

    It does for two names or two guests. A name against a guest, who may be anyone, or anyone
    against the computer, keeps it only if that pair asked for Auto.
    """
    is_known = seats == _GUESTS or all(seat.person for seat in seats)
    return is_known or _own_mode(context, seats) is Help.AUTO


def save_help_mode(context: Context, seats: Seats, mode: Help) -> SaveSettings:
    stored = HANDICAP.set_to(mode).changed[HANDICAP.key]
    return SaveSettings({f"mode of {key}": stored for key, first in _keys(context, seats)})


def save_help(context: Context, seats: Seats, grades: Handicap) -> list[Effect]:
    if seats == _GUESTS:
        return [GRADES[seat].set_to(grades[seat]) for seat in SEATS]
    keys = _keys(context, seats)
    return [SaveSettings({key: f"{grades[first]} {grades[1 - first]}" for key, first in keys})]


def _own_mode(context: Context, seats: Seats) -> Help | None:
    saved = (context.saved.settings.get(f"mode of {key}") for key, first in _keys(context, seats))
    modes = {option.stored: option.value for option in HANDICAP.options}
    return next((modes[each] for each in saved if each in modes), None)


def _saved_help(context: Context, seats: Seats) -> Handicap | None:
    """Return a pair's saved grades of help, if there are any.

    Until a person has set help against the computer, their help against a guest is used.
    """
    if seats == _GUESTS:
        return context.settings.grades
    for key, first in _keys(context, seats):
        if saved := re.fullmatch(r"([0-9]) ([0-9])", str(context.saved.settings.get(key))):
            return _for_people(seats, Handicap(int(saved[1 + first]), int(saved[2 - first])))
    people = Seat(seats[0].person), Seat(seats[1].person)
    grades = None if people == seats else _saved_help(context, people)
    return grades and _for_people(seats, grades)


def _for_people(seats: Seats, grades: Handicap) -> Handicap:
    return Handicap(*(grades[seat] if seats[seat].is_person else 0 for seat in SEATS))


def _keys(context: Context, seats: Seats) -> Iterator[tuple[str, int]]:
    """Yield the keys of a pair's help, each with the seat whose grade is stored first.

    Since a merge, a person may have several ids.
    """

    def spellings(seat: Seat) -> list[str]:
        if seat.computer:
            return ["rival" if seat.kind is Kind.RIVAL else seat.player]
        return list(context.standings.notes.ids_of(seat.person)) if seat.person else [""]

    for pair in product(*map(spellings, seats)):
        named = sorted(filter(None, pair))
        yield " ".join(["help", *named]), pair.index(named[0]) if named else 0
