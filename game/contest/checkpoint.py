"""An unfinished match as text.

A hand is kept as its record, which depends on no random generator and so outlives an upgrade.
"""

import json
from math import isfinite
from random import Random
from typing import Any, NamedTuple

from game.contest.match import MATCH_LENGTHS, Match
from game.contest.pace import Pace
from game.contest.party import ENTRANTS, KnockOut, Party, WinnerStays
from game.contest.result import Chairs, HandWon
from game.contest.seats import Id
from game.contest.setup import MatchSetup
from game.play.hand import Hand
from game.play.judge import BEATEN_WINDOW, SeatState
from game.play.referee import Bookmark
from game.play.stopwatch import Stopwatch
from game.play.verdicts import Race
from game.records.reader import parse_record
from game.records.record import Record, format_record
from game.tables.games import GAMES
from game.tables.moves import PILES, SEATS
from game.tables.rules import Rules

VERSION = 1
_LONGEST_HAND = 1e6  # seconds; a record's times end at ten times this
_LONGEST_WAIT = 60.0
_COUNTS = range(10**6)
_SIGNS_OF_DAMAGE = ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError


class CheckpointError(ValueError):
    """A saved match cannot be played on."""


class Checkpoint(NamedTuple):
    """A match, and the hand in play. In a party, the match may be won or not yet begun."""

    match: Match
    begun: tuple[Record, Bookmark] | None = None  # None between hands
    hand_id: Id | None = None  # what the ledger will call that hand

    @classmethod
    def during(cls, match: Match, hand: Hand, hand_id: Id | None = None) -> "Checkpoint":
        return cls(match, (hand.referee.record(), hand.bookmark()), hand_id)

    def paused_hand(self, rng: Random, now: float) -> Hand | None:
        if self.begun is None:
            return None
        record, mark = self.begun
        hand = self.match.start_hand(rng, now, record.opening())
        hand.take_up(record.entries, mark)
        return hand


def format_checkpoint(checkpoint: Checkpoint) -> str:
    match, begun, hand_id = checkpoint
    fields = {
        "version": VERSION,
        "game": match.game,
        "players": [seat.player for seat in match.seats],
        "names": [seat.person for seat in match.seats],  # database 2 had names, which are now ids
        "party": _party_fields(match.party) if match.party else None,
        "rules": match.rules.named(),
        "dead_end": GAMES[match.game].applicable(match.rules).dead_end,
        "first_to": match.first_to,
        "handicap": match.handicap,
        "auto_handicap": match.auto_handicap,
        "miss_lock": match.miss_lock,
        "wins": match.wins,
        "match_id": match.id,
        "challenge": match.challenge,
        "hands_won": match.hands,
        "forms": [pace._asdict() for pace in match.paces],
        "hand": _hand_fields(*begun) if begun else None,
        "hand_id": hand_id,
    }
    return json.dumps(fields)


def parse_checkpoint(text: str) -> Checkpoint:
    """Parse a checkpoint, and check that it can be played. Raises CheckpointError."""
    try:
        fields = json.loads(text)
        if fields["version"] != VERSION:
            raise ValueError("it is from a newer Speedbox")
        match = _match(fields)
        begun = _hand(fields["hand"], match) if fields["hand"] else None
        hand_id = fields.get("hand_id")  # database 2 had none
        return Checkpoint(match, begun, None if hand_id is None else _id(hand_id))
    except _SIGNS_OF_DAMAGE as error:
        raise CheckpointError(str(error)) from error


def is_a_knock_out(text: str) -> bool:
    """Say whether a checkpoint holds a knock-out that is still to be won."""
    try:
        party = parse_checkpoint(text).match.party
    except CheckpointError:
        return False
    return isinstance(party, KnockOut) and not party.champion


def _hand_fields(record: Record, mark: Bookmark) -> dict[str, object]:
    seats = [
        {"aim": seat.aim, "strikes": seat.strikes, "wait": max(0, seat.locked_until - mark.time)}
        for seat in mark.seats
    ]
    return {
        "record": format_record(record),
        "time": mark.time,
        "seats": seats,
        "closest_race": mark.closest_race,
        "chosen": mark.chosen,
        "finds": [(watch.seconds, watch.moves) for watch in mark.finds],
        "misses": mark.misses,
    }


def _match(fields: dict[str, Any]) -> Match:
    first_to = _one_of(MATCH_LENGTHS, fields["first_to"])
    setup = MatchSetup(
        fields["game"],
        fields["players"],
        Rules(),
        first_to,
        fields["handicap"],
        fields["auto_handicap"],
        fields["miss_lock"],
    )
    match, party = setup.match(), _party(fields["party"], fields["names"])
    first, second = (_one_of(range(first_to + bool(party)), wins) for wins in fields["wins"])
    if party and party.champion and (first or second or fields["hand"]):
        raise ValueError("its knock-out is over")
    one, other = (
        seat if person is None else seat._replace(person=_id(person))
        for seat, person in zip(match.seats, fields["names"], strict=True)
    )
    if party and len(match.people) < len(SEATS):
        raise ValueError("a party has no computer players")
    mine, theirs = (
        Pace() if seat.person else _pace(pace)
        for seat, pace in zip((one, other), fields["forms"], strict=True)
    )
    # Database 3 kept only the score, so its hands have no ids.
    unnamed = [("", seat, fields["names"]) for seat in SEATS for _ in range(fields["wins"][seat])]
    return match._replace(
        seats=(one, other),
        rules=_rules(fields, setup.game),
        wins=(first, second),
        paces=(mine, theirs),
        party=party,
        id=_id_if_any(fields.get("match_id", "")),
        challenge=_id_if_any(fields.get("challenge", "")),
        hands=_hands_won(fields.get("hands_won", unnamed)),
    )


def _rules(fields: dict[str, Any], game: str) -> Rules:
    """Read a saved match's rules.

    A match keeps the dead end that it began with, though its game's usual one has changed.
    """
    rules = Rules.from_named(fields["rules"])  # the settings keep other games' rules too
    if "dead_end" not in fields:  # database 3 and earlier
        return GAMES[game].implied(rules)
    if fields["dead_end"] == GAMES[game].applicable(rules).dead_end:
        return rules
    return rules._replace(dead_end=fields["dead_end"])


def _hands_won(hands: list[Any]) -> tuple[HandWon, ...]:
    return tuple(
        HandWon(_id_if_any(hand), _one_of(SEATS, seat), _chairs(people))
        for hand, seat, people in hands
    )


def _party_fields(party: Party) -> dict[str, object]:
    """Return a party's fields to save, without `seated`, which the match already holds."""
    return {name: value for name, value in party._asdict().items() if name != "seated"}


def _party(fields: dict[str, Any] | None, names: list[object]) -> Party | None:
    """Read a saved party.

    Database 2 kept only a streak and its seat, or who was `waiting` in a knock-out.
    """
    if fields is None:
        return None
    seated, sat = _chairs(names), _chairs(fields.get("sat", names))
    if "waiting" in fields:
        fields = {"entrants": [*names, *fields["waiting"]]}
    if "entrants" in fields:
        return _knock_out(fields, seated)._replace(sat=sat)
    party = WinnerStays(seated, tuple(map(_id, fields.get("queue", ()))), sat=sat)
    places = range(len(party.line))
    holder = None if fields["holder"] is None else _one_of(places, fields["holder"])
    streak, last_hand = _one_of(_COUNTS, fields["streak"]), _id_if_any(fields.get("last_hand", ""))
    return party._replace(holder=holder, streak=streak, last_hand=last_hand)


def _knock_out(fields: dict[str, Any], seated: Chairs) -> KnockOut:
    entrants, winners, gone = (
        tuple(map(_id, fields.get(name, ()))) for name in ("entrants", "winners", "gone")
    )
    _one_of(range(len(SEATS), max(ENTRANTS) + 1), len(entrants))
    bouts = range(_one_of(range(len(entrants)), len(winners)))
    walkovers = tuple(_one_of(bouts, bout) for bout in fields.get("walkovers", ()))
    played = tuple(_hands_won(hands) for hands in fields.get("played", ()) if hands)
    party = KnockOut(seated, entrants, winners, walkovers, gone, played=played)
    is_sound = all(len(set(people)) == len(people) for people in (entrants, party.still_in))
    if not (is_sound and (party.champion or set(seated) == set(party.still_in[:2]) - set(gone))):
        raise ValueError("a knock-out's bracket does not add up")
    return party


def _chairs(people: list[object]) -> Chairs:
    first, second = (None if person is None else _id(person) for person in people)
    return first, second


def _id(value: object) -> Id:
    if not (isinstance(value, str) and value):
        raise ValueError(f"{value!r} is not an id")
    return value


def _id_if_any(value: object) -> Id:
    return "" if value == "" else _id(value)


def _pace(fields: dict[str, Any]) -> Pace:
    pace = Pace(*(fields[name] for name in Pace._fields))
    if not all(map(isfinite, pace)):
        raise ValueError("a pace is not made of numbers")
    return pace


def _hand(fields: dict[str, Any], match: Match) -> tuple[Record, Bookmark]:
    record = parse_record(fields["record"])
    if record.game != match.game or record.ending().result or match.winner is not None:
        raise ValueError("its record is not a hand in play")
    time = max([_seconds(fields["time"], _LONGEST_HAND), *(at for at, _ in record.entries[-1:])])
    first, second = (
        SeatState(
            aim=_one_of(PILES, seat["aim"]),
            strikes=_one_of(_COUNTS, seat["strikes"]),
            locked_at=time,
            locked_until=time + _seconds(seat["wait"], _LONGEST_WAIT),
        )
        for seat in fields["seats"]
    )
    race = chosen = None
    if fields["closest_race"]:
        margin, winner = fields["closest_race"]
        race = Race(_seconds(margin, BEATEN_WINDOW), _one_of(SEATS, winner))
    if fields["chosen"] is not None:
        chosen = _one_of(PILES, fields["chosen"])
    mine, theirs = (
        Stopwatch(_seconds(seconds, _LONGEST_HAND), _one_of(_COUNTS, moves))
        for seconds, moves in fields["finds"]
    )
    misses = None
    if fields.get("misses") is not None:  # database 3 did not count them
        misses = tuple(_one_of(_COUNTS, fields["misses"][seat]) for seat in SEATS)
    return record, Bookmark(time, (first, second), race, chosen, (mine, theirs), misses)


def _one_of(allowed: range | tuple[int, ...], value: object) -> int:
    if not isinstance(value, int) or value not in allowed:
        raise ValueError(f"{value!r} is out of range")
    return value


def _seconds(value: float, most: float) -> float:
    if not 0 <= value <= most:
        raise ValueError(f"{value!r} is not a time")
    return value
