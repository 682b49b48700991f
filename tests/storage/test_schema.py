"""What any release stored opens whole."""

import json
import shutil

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.storage import database, rows, schema
from firmware.storage.errors import Damaged
from firmware.storage.saves import SaveSettings, SaveStatus
from game import parse_record
from game.ledger.scores import Bests, GameScores
from rig.fixtures import FIXTURES
from rig.hands import files_in, opened, run_sql

MERGED = ["database-3", "database-3-merged"]  # their order changes: see test_database_3.py
RELEASED = sorted({path.parent.name for path in FIXTURES.glob("*/stats.json")} - set(MERGED))


def copy_of(fixture, folder):
    folder.mkdir(exist_ok=True)
    shutil.copy(next((FIXTURES / fixture).glob("*.db")), folder / "speedbox.db")
    return folder


def upgraded(folder):
    store = opened(folder)
    store.save([SaveSettings({})])
    assert (store.saved.status, store.saved.notice) == (SaveStatus.SAVED, None)
    store.close()
    assert (folder / "speedbox.db").read_bytes()[63] == schema.VERSION
    return folder


def stats(state, *flags):
    result = CliRunner().invoke(main, ["stats", "--state", str(state), *flags])
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


def facts_in(folder):
    with database.opened(folder / "speedbox.db") as db:
        return list(rows.entries(db, "1"))


def without_additions(now, then):
    """`now`, less the keys that have been added since `then`."""
    if isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("way", ["in place", "upgraded", "as a backup"])
@pytest.mark.parametrize("fixture", RELEASED)
def test_stats_says_all_that_its_release_said(tmp_path, fixture, way, caplog):
    state = copy_of(fixture, tmp_path)
    if way == "upgraded":
        upgraded(state)
    before = files_in(tmp_path)
    state /= "speedbox.db" if way == "as a backup" else ""
    then = json.loads((FIXTURES / fixture / "stats.json").read_text())
    now = json.loads(stats(state, "--json"))
    for hand in (*then["recent"], *now["recent"]):  # a date is spelt for the reader's time zone
        hand["when"] = bool(hand.get("when"))
    assert without_additions(now, then) == then
    totals = (FIXTURES / fixture / "stats.txt").read_text().split("\nSprint by")[0]
    assert stats(state).startswith(totals.split("\nRecord ")[0])
    for hand in now["recent"]:
        winner, reason = parse_record(stats(state, "--record", str(hand["record"]))).ending().result
        assert (None if winner is None else winner + 1, reason) == (hand["winner"], hand["reason"])
    assert files_in(tmp_path) == before and not caplog.text


def test_version_1_keeps_its_settings_and_the_credit_for_its_wins(tmp_path):
    run_sql(tmp_path, (FIXTURES / "schema-1.sql").read_text())
    saved = database.read(upgraded(tmp_path))
    assert saved.settings.items() >= {"game": "spit", "sound": False, "to": 3}.items()
    assert saved.standings.totals.scores == {
        "speed": GameScores(2, 1, (0, 1), (0, 1), {}, Bests({"": 31.5}, 4), 0.012),
        "spit": GameScores(1, 0, (0, 0), (0, 0), {"cpu2": (1, 0)}, Bests({"": 40}, 3, 2), 0.05),
    }
    assert [each.record for each in saved.recent[1:]] == ["second\n", "first\n"]


def test_version_2_keeps_what_stats_does_not_show(tmp_path):
    run_sql(tmp_path, (FIXTURES / "schema-2.sql").read_text())
    run_sql(tmp_path, """UPDATE people SET json = replace(json, 'edge":0.0', 'edge":0.3')""")
    saved = database.read(upgraded(tmp_path))
    assert (saved.checkpoint, saved.last_record) == ("a match", "fifth\n")
    assert saved.standings.totals.scores == {
        "speed": GameScores(3, 1, (1, 1), (1, 1), {}, Bests({"": 20.5}, 7), 0.012),
        "spit": GameScores(2, 0, (0, 0), (0, 0), {"cpu2": (1, 1)}, Bests({"": 40}, 4, 2), 0.05),
    }
    ada = saved.standings.person(saved.standings.find("ADA"))
    assert (ada.rating, ada.pace) == ((1040.5, 150), (1.25, 60, 0.3))


def test_help_and_ghosts_come_along(tmp_path):
    saved = database.read(upgraded(copy_of("database-2-family", tmp_path)))
    help = {key: value for key, value in saved.settings.items() if key.startswith("help ")}
    kim, mum, zoe = map(saved.standings.find, ("KIM", "MUM", "ZOE"))
    assert help == {f"help {kim} {mum}": "1 0", f"help {zoe}": "2 0"}
    ghost = saved.standings.person(kim).sprint.best_on(417)
    assert ghost.splits == tuple(range(350, 8751, 350))


def test_copies_that_are_upgraded_apart_hold_the_same_facts(tmp_path):
    box, laptop = (copy_of("database-2-family", tmp_path / name) for name in ("box", "laptop"))
    run_sql(laptop, "UPDATE settings SET json = '1'; DELETE FROM checkpoint; VACUUM")
    assert facts_in(upgraded(box)) == facts_in(upgraded(laptop))
    by_way_of_3 = facts_in(copy_of("database-3-party", tmp_path / "party"))
    assert by_way_of_3[: len(facts_in(box))] == facts_in(box)


def test_names_alone_make_no_balance(tmp_path):
    script = "DELETE FROM scores; DELETE FROM open_hands; DELETE FROM recent_hands;"
    run_sql(copy_of("database-2-family", tmp_path), script + "UPDATE people SET json = '{}'")
    assert [entry.fact.name for entry in facts_in(tmp_path)] == ["DAD", "KIM", "MUM", "ZOE"]


def test_hands_that_are_alike_stay_apart(tmp_path):
    again = "game, player1, player2, winner, reason, seconds, left1, left2, record"
    script = f"INSERT INTO recent_hands ({again}) SELECT {again} FROM recent_hands"
    run_sql(copy_of("release-1.0", tmp_path), script)
    assert len(database.read(tmp_path).recent) == 16


@pytest.mark.parametrize("version", [1, 2])
def test_another_programs_database_is_not_touched(tmp_path, version):
    run_sql(tmp_path, f"CREATE TABLE scores (team); PRAGMA user_version = {version}")
    before = files_in(tmp_path)
    with pytest.raises(Damaged), database.transaction(tmp_path):
        pass
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("fixture", ["database-2-family", "database-3"])
def test_a_stop_at_any_statement_of_the_upgrade_loses_nothing(tmp_path, monkeypatch, fixture):
    box, stops = copy_of(fixture, tmp_path / "box"), []
    whole, connect = database.read(box), database.connect

    def watched(*args):
        db = connect(*args)
        db.execute("PRAGMA cache_size = 1")  # so that the file changes before the commit
        db.set_trace_callback(lambda _: stops.append(files_in(box)))
        return db

    with monkeypatch.context() as patch:
        patch.setattr(database, "connect", watched)
        with database.transaction(box):
            pass
    assert len({files["speedbox.db"] for files in stops}) > 3
    for number, files in enumerate({tuple(files.items()) for files in stops}):
        (folder := tmp_path / str(number)).mkdir()
        for name, content in files:
            (folder / name).write_bytes(content)
        assert facts_in(upgraded(folder)) == facts_in(box)
        assert database.read(folder).checkpoint == whole.checkpoint
