"""Between the state in memory and the rows of an open database."""

import json
import sqlite3
from typing import Any, NamedTuple

from firmware.storage.scores import GameScores, Pair
from firmware.storage.state import Changes, Settings, Totals, hands_to_keep
from firmware.storage.trouble import Damaged


class RecentHand(NamedTuple):
    game: str
    players: tuple[str, str]
    winner: int | None
    reason: str
    seconds: float
    left: Pair
    record: str


def read_totals(db: sqlite3.Connection) -> Totals:
    versus: dict[str, dict[str, Pair]] = {}
    for game, cpu, human_wins, cpu_wins in _select(
        db, "versus_cpu ORDER BY cpu", game=str, cpu=str, human_wins=int, cpu_wins=int
    ):
        versus.setdefault(game, {})[cpu] = (human_wins, cpu_wins)
    counts = dict.fromkeys(("hands", "level", "wins1", "wins2", "matches1", "matches2"), int)
    bests = {"best_time": float | None, "best_run": int, "closest_race": float | None}
    scores = {
        game: GameScores(hands, level, (w1, w2), (m1, m2), versus.get(game, {}), *best)
        for game, hands, level, w1, w2, m1, m2, *best in _select(
            db, "scores ORDER BY game", game=str, **counts, **bests
        )
    }
    return Totals(_read_settings(db), scores)


def read_hands(db: sqlite3.Connection) -> list[RecentHand]:
    """Newest first."""
    rows = _select(
        db,
        "recent_hands ORDER BY id DESC",
        game=str,
        player1=str,
        player2=str,
        winner=int | None,
        reason=str,
        seconds=float,
        left1=int,
        left2=int,
        record=str,
    )
    return [
        RecentHand(game, (player1, player2), winner, reason, seconds, (left1, left2), record)
        for game, player1, player2, winner, reason, seconds, left1, left2, record in rows
    ]


def write_totals(db: sqlite3.Connection, totals: Totals) -> None:
    _write_settings(db, totals.settings)
    for game, scores in totals.scores.items():
        _write_scores(db, game, scores)


def apply(db: sqlite3.Connection, changes: Changes) -> None:
    """Has no further effect the second time, but still writes, so that the commit syncs."""
    landed = db.execute("SELECT 1 FROM last_save WHERE token = ?", (changes.token,)).fetchone()
    db.execute("DELETE FROM last_save")
    db.execute("INSERT INTO last_save VALUES (?)", (changes.token,))
    if landed:
        return
    if changes.reset:
        for table in ("scores", "versus_cpu", "recent_hands"):
            db.execute(f"DELETE FROM {table}")
    if changes.settings is not None:
        _write_settings(db, changes.settings)
    before = read_totals(db).scores
    for game, more in changes.scores.items():
        _write_scores(db, game, before.get(game, GameScores()) + more)
    for hand in changes.hands:
        outcome = (hand.winner, hand.reason, hand.seconds, *hand.left)
        db.execute(
            "INSERT INTO recent_hands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (hand.game, *hand.players, *outcome, hand.record),
        )
    _drop_old_hands(db)


def _drop_old_hands(db: sqlite3.Connection) -> None:
    hands = db.execute(
        "SELECT id, ifnull(length(CAST(record AS BLOB)), 0) FROM recent_hands ORDER BY id DESC"
    ).fetchall()
    keep = hands_to_keep([size for _, size in hands])
    db.executemany("DELETE FROM recent_hands WHERE id = ?", [hand[:1] for hand in hands[keep:]])


def _read_settings(db: sqlite3.Connection) -> Settings:
    rows = _select(db, "settings", name=str, json=str)
    try:
        settings = {name: json.loads(text) for name, text in rows}
    except ValueError:
        raise Damaged("a setting is not JSON") from None
    return {name: value for name, value in settings.items() if isinstance(value, str | int)}


def _write_settings(db: sqlite3.Connection, settings: Settings) -> None:
    db.execute("DELETE FROM settings")
    rows = [(name, json.dumps(value)) for name, value in settings.items()]
    db.executemany("INSERT INTO settings VALUES (?, ?)", rows)


def _write_scores(db: sqlite3.Connection, game: str, scores: GameScores) -> None:
    counts = (scores.hands, scores.level, *scores.wins, *scores.matches)
    bests = (scores.best_time, scores.best_run, scores.closest_race)
    db.execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (game, *counts, *bests))
    rows = [(game, cpu, *wins) for cpu, wins in scores.versus_cpu.items()]
    db.executemany("REPLACE INTO versus_cpu VALUES (?, ?, ?, ?)", rows)


def _select(db: sqlite3.Connection, source: str, **types: Any) -> list[Any]:
    """SQLite's own check passes a value of the wrong type, which would fail later in a scene."""
    rows = db.execute(f"SELECT {', '.join(types)} FROM {source}").fetchall()
    if not all(all(map(isinstance, row, types.values())) for row in rows):
        raise Damaged(f"a value in {source.split()[0]} has the wrong type")
    return rows
