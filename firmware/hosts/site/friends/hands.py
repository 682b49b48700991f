"""Turns a hand that was played at a distance into a result in this device's scores.

The host says only what was played. Each device replays it to see how it ended, seats its own
people, and dates it. The result's id is a hash of both keys and all that was said, so both devices
come to the same one, and neither can choose it.
"""

from hashlib import sha256
from typing import NamedTuple

from firmware.app.context import Context
from firmware.hosts.site.friends.kept import Link
from firmware.storage.encoding import decode, encode
from firmware.storage.saves import Save, SaveFact
from game.contest.handicap import TOP_GRADE, Handicap
from game.contest.match import Match
from game.contest.names import MOST_PEOPLE
from game.contest.result import HandResult
from game.contest.seats import Id, Seat, Seats
from game.ledger.facts import Naming, Same
from game.play.judge import BEATEN_WINDOW
from game.play.stopwatch import LONGEST_FIND, Stopwatch
from game.play.summary import summarise_record
from game.play.verdicts import Race
from game.records.reader import parse_record
from game.records.record import format_record

LONGEST_HAND = 400_000  # characters: hours of Spit


class FinishedHand(NamedTuple):
    """Holds a finished hand's record, and what a record does not say."""

    record: str
    match: str
    handicap: Handicap
    miss_lock: bool
    ends_the_match: bool
    finds: tuple[tuple[float, int], tuple[float, int]]
    closest_race: float | None


def describe(result: HandResult, record: str) -> str:
    miss_lock = "miss-lock=off" not in result.way.split()
    terms = result.handicap, miss_lock, result.match_won
    return encode(FinishedHand(record, result.match, *terms, result.finds, result.closest_race))


def id_of(*parts: str) -> Id:
    """Make an id by hashing the parts. It starts with a dot, which no random id does."""
    return "." + sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:24]


def hand_id(text: str, link: Link) -> Id:
    return id_of("hand", *sorted((link.own_key, link.other_key)), text)


def saves_for(text: str, link: Link, own_seat: int, context: Context) -> list[Save]:
    """Give the result, after any notes on its people. Raises ValueError if it is no whole hand."""
    played = decode(FinishedHand, text)
    notes: list[Save] = []
    own, other = _own_person(link, context, notes), _other_person(link, context, notes)
    seats = (other, own) if own_seat else (own, other)
    match_id = id_of("match", *sorted((link.own_key, link.other_key)), played.match)
    result, record = _replayed(played, seats, match_id)
    return [*notes, SaveFact(hand_id(text, link), result, record)]


def _replayed(played: FinishedHand, seats: Seats, match_id: Id) -> tuple[HandResult, str]:
    record = parse_record(played.record)
    table = record.ending()
    if not table.result or not _has_possible_figures(played):
        raise ValueError("it is not a finished hand")
    first, second = (Stopwatch(*find) for find in played.finds)
    race = None if played.closest_race is None else Race(played.closest_race, 0)
    summary = summarise_record(record, table)._replace(closest_race=race, finds=(first, second))
    match = Match(record.game, seats, handicap=played.handicap, miss_lock=played.miss_lock)
    result = match.result(summary, match_id)
    is_won = played.ends_the_match and result.winner is not None
    return result._replace(match_won=is_won), format_record(record)


def _has_possible_figures(played: FinishedHand) -> bool:
    return (
        all(0 <= grade <= TOP_GRADE for grade in played.handicap)
        and 0 <= (played.closest_race or 0) <= BEATEN_WINDOW
        and all(0 <= seconds <= moves * LONGEST_FIND for seconds, moves in played.finds)
    )


def _own_person(link: Link, context: Context, notes: list[Save]) -> Seat:
    """Note what other devices call this person, so that a merge finds them to be one."""
    if not link.person:
        return Seat()
    who, abroad = context.standings.notes.who, id_of("person", link.own_key)
    if who(abroad) != who(link.person):
        notes.append(context.new_fact(Same(link.person, abroad)))
    return Seat(who(link.person))


def _other_person(link: Link, context: Context, notes: list[Save]) -> Seat:
    """Return the other player's seat, and add a note of their name if it is new here.

    The first name that they give is kept. After that, only this device renames them.
    """
    standings = context.standings
    person = standings.notes.who(id_of("person", link.other_key))
    is_new = person not in standings.names
    if is_new and len(standings.names) >= MOST_PEOPLE:
        return Seat()
    if is_new or (link.other_name and not standings.notes.given_name(person)):
        notes.append(context.new_fact(Naming(person, link.other_name)))
    return Seat(person)


def local_person(link: Link, context: Context) -> Id | None:
    """Return who the other end is in this device's scores, if they have a name there."""
    person = id_of("person", link.other_key)
    return person if context.standings.notes.given_name(person) else None
