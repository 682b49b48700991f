"""`--players A,B`."""

import csv
from contextlib import suppress
from pathlib import Path

from firmware.app.reserved_names import reads_as_nameless
from firmware.errors import Refusal
from firmware.storage import database
from firmware.storage.errors import StorageError
from game.contest.names import MOST_PEOPLE, fold, parse_name
from game.contest.seats import GUEST, Seat
from game.players.skills import LEVELS


def parse_players(text: str, state: Path) -> tuple[str | Seat, str | Seat]:
    """Parse the flag as two names or seats. Raises Refusal, having changed nothing."""
    words = text.split(",")
    if len(words) > 2:  # a name with a comma is in double quotes
        with suppress(csv.Error):
            words = next(csv.reader([text], skipinitialspace=True))
    if len(words) != 2:
        raise Refusal(f"--players: {text!r} is not two players. Write them as ann,cpu2.")
    first, second = map(_seat, words)
    if isinstance(first, str) and isinstance(second, str) and fold(first) == fold(second):
        raise Refusal(f"--players: {first} cannot sit in both seats.")
    if names := [each for each in (first, second) if isinstance(each, str)]:
        _check_new_names(names, state)
    return first, second


def _check_new_names(names: list[str], state: Path) -> None:
    known: set[str] = set()
    with suppress(StorageError):  # the box has its own notice for that
        known = set(map(fold, database.read(state).standings.names.values()))
    new = [name for name in names if fold(name) not in known]
    if reserved := next(filter(reads_as_nameless, new), None):
        reason = f"the game calls a player with no name {reserved!r}"
        raise Refusal(f"--players: {reason}. Give another name, or guest.")
    if new and len(known) + len(new) > MOST_PEOPLE:
        fix = "Remove one in Menu > Players."
        raise Refusal(f"--players: there is no room for over {MOST_PEOPLE} names. {fix}")


def _seat(word: str) -> str | Seat:
    player = fold(word)
    if player == "guest":
        return GUEST
    if player in (*LEVELS, "rival"):
        return Seat.parse(player)
    try:
        return parse_name(word)
    except ValueError as error:
        raise Refusal(f"--players: {error}. Give a name, guest, cpu1 to cpu5 or rival.") from None
