"""Raises a database 1 or 2, which kept only totals, to a database 3.

Ids come from content, so copies of one database that are upgraded apart hold the same facts. For
that, everything is read in a fixed order. A person's id is their old name, which is how the
settings and the checkpoint already refer to them.
"""

import json
import re
import sqlite3
from collections import Counter
from typing import Any

from firmware.storage import history, schema
from firmware.storage.encoding import KINDS, encode
from firmware.storage.old_formats import database_3
from firmware.storage.old_formats.old_people import id_from
from firmware.storage.old_formats.old_rows import Fields, read_tables
from firmware.storage.saves import SettingValue
from firmware.storage.settings_table import set_checkpoint, set_settings
from game.contest.names import is_reserved
from game.contest.pace import Pace
from game.contest.ratings import Rating
from game.contest.result import USUAL_WAY, HandResult, Pair
from game.contest.seats import GUEST, Id
from game.ledger.facts import Balance, Fact, Naming, OldHand
from game.ledger.people import Person
from game.ledger.scores import Bests, GameScores, joined
from game.sprint.history import History
from game.tables.games import GAMES

_CPU_LEVELS = {f"cpu{level}": level for level in range(1, 6)}


def upgrade(db: sqlite3.Connection) -> None:
    version = schema.version_of(db)
    old = read_tables(db, version)
    for table in (*old, "last_save"):
        db.execute(f"DROP TABLE IF EXISTS {table}")
    database_3.create(db)

    for row in old["settings"]:
        name, value = row["name"], row.get("json", json.loads)
        if name not in ("", "backup-replaced") and isinstance(value, str | int):
            set_settings(db, {name: value})
    for row in old["checkpoint"]:  # the app says so if it cannot be played
        set_checkpoint(db, row.values["text"])
    people = {}
    for row in old["people"]:
        if _was_a_name(name := row["name"]):
            _add(db, Naming(name, name))
            document = row.within("json", json.loads)
            set_settings(db, _help(name, document))
            if (person := _person(document)) != Person():
                people[name] = person
    if (scores := _scores(old, version)) or people:
        _add(db, Balance(scores, {id: _as_released(each) for id, each in people.items()}))
    _add_recent_hands(db, old["recent_hands"])


def _as_released(person: Person) -> Any:
    """Leave out the fields that came after database 3, since a balance's id is made of its text."""
    totals = person[: Person._fields.index("sprint")]
    return *totals, person.sprint[: History._fields.index("days")]


def _add(db: sqlite3.Connection, fact: Fact, more_content: str = "") -> Id:
    text = encode(fact)
    id = id_from(text + more_content)
    database_3.put(db, database_3.OldRow(None, id, 0, None, KINDS.index(type(fact)), text).sealed())
    return id


def _add_recent_hands(db: sqlite3.Connection, rows: list[Fields]) -> None:
    seen: Counter[str] = Counter()
    for row in rows:
        if game := row["game"]:
            first, second = ((seat or GUEST).player for seat in row.pair("player"))
            ending = row["winner"], row["reason"], row["seconds"] or 0.0, row.pair("left")
            record = row["record"]
            seen[record] += 1  # with one seed, computer players repeat a hand exactly
            id = _add(db, OldHand(game, (first, second), *ending), f"{seen[record]} {record}")
            if record:
                history.set_record(db, id, record)


def _scores(old: dict[str, list[Fields]], version: int) -> dict[str, GameScores]:
    scores = {}
    for row in old["scores"]:
        if game := row["game"]:
            rows = (each for each in old["versus_cpu"] if each["game"] == game and each["cpu"])
            against = {each["cpu"]: each.of("human_wins", "cpu_wins") for each in rows}
            scores[game] = _game_scores(row, against, version)
    for row in old["open_hands"]:
        if row["game"] and all(row.pair("player")):
            scores = joined(scores, {row["game"]: _open_hand(row)}, GameScores.plus)
    return {
        game: each._replace(versus_cpu=dict(sorted(each.versus_cpu.items())))
        for game, each in sorted(scores.items())
    }


def _game_scores(row: Fields, against: dict[str, Pair], version: int) -> GameScores:
    level, wins, beaten = row["level"], row.pair("wins"), row["best_beaten"]
    if version == 1:  # it did not note help, so its wins keep the credit that they had
        won = (_CPU_LEVELS.get(cpu, 0) for cpu, tally in against.items() if tally[0])
        beaten = max(won, default=0)
    hands = row["hands"] or level + sum(wins) + sum(map(sum, against.values()))  # if it was lost
    bests = _bests(row["best_time"], row["best_run"], beaten)
    return GameScores(hands, level, wins, row.pair("matches"), against, bests, row["closest_race"])


def _open_hand(row: Fields) -> GameScores:
    """Turn a row of `open_hands` into the scores of that one hand.

    Version 2 kept its newest hands out of the games' totals, though not out of people's.
    """
    seconds = row["seconds"]
    hand = HandResult(
        row["game"],
        row.pair("player"),
        row["winner"],
        row["reason"],
        seconds or 0.0,
        row.pair("left"),
        best_runs=row.pair("run"),
        closest_race=row["closest_race"],
        match_won=bool(row["match_won"]),
        helped=bool(row["helped"]),
    )
    scores = GameScores.of(hand)._replace(by_player={})
    if not row["plain"] or seconds is None:  # it did not note which house rules were on
        return scores._replace(bests=scores.bests._replace(times={}))
    return scores


def _person(person: Fields) -> Person:
    form, bests = person.within("form"), person.within("bests").each()
    tallies = {other: each.of("won", "lost") for other, each in person.within("against").each()}
    return Person(
        person["hands"],
        person["wins"],
        Rating(*form.of("skill", "doubt")),
        Pace(*form.of("find_mean", "find_moves", "rival_edge")),
        {game: _bests(*each.of("time", "run", "beaten")) for game, each in bests if game in GAMES},
        {other: tally for other, tally in tallies.items() if other and any(tally)},
        person["best_streak"],
        person["knock_outs"],
        History(*person.within("sprint").of("runs", "recent", "ghosts")),
    )


def _help(name: str, person: Fields) -> dict[str, SettingValue]:
    """Turn the help that was stored with a person into settings, one for each opponent.

    Both people of a pair held a copy. Help against guests and the computer had an empty name.
    """
    settings: dict[str, SettingValue] = {}
    for other, against in person.within("against").each():
        if grades := against["help"]:
            step = -1 if other and other < name else 1
            key = " ".join(("help", *(name, other)[::step])).rstrip()
            settings[key] = "{} {}".format(*grades[::step])
    return settings


def _bests(time: float | None, run: int, beaten: int) -> Bests:
    return Bests({} if time is None else {USUAL_WAY: time}, run, beaten)


def _was_a_name(text: object) -> bool:
    """Say whether database 2 would have allowed this name. Any other value is damage."""
    is_spelt_right = isinstance(text, str) and re.fullmatch("[A-Z0-9]{1,6}", text)
    return bool(is_spelt_right) and not is_reserved(str(text))
