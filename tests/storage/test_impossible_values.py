"""A database 1 or 2 has no checksums. An impossible value in one loses only itself."""

import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from firmware.app.phrases import game_title
from firmware.cli import main
from firmware.storage import database
from firmware.storage.old_formats.old_rows import MENDED
from game.contest.seats import Seat
from rig.hands import run_sql
from tests.storage.test_schema import copy_of, upgraded

WILD = ["9e999", "-9e999", "1e300", str(2**63 - 1), "-1", "'NaN'", "x'00'", "CAST(x'ff' AS TEXT)"]


@pytest.fixture
def state(tmp_path):
    return copy_of("database-2-family", tmp_path)


def kim_in(state):
    standings = database.read(state).standings
    return standings.person(standings.find("KIM"))


def speed(state):
    return database.read(state).standings.scores("speed")


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (f"hands = {2**63 - 1}", {}),
        ("hands = 'many'", {}),
        (f"wins2 = {2**63 - 1}", {"wins": (5, 1)}),
        ("closest_race = 9e999", {}),  # an open hand holds a closer one
    ],
)
def test_an_impossible_total_is_told_of_and_costs_only_itself(state, change, lost, caplog):
    before = speed(state)
    run_sql(state, f"UPDATE scores SET {change}")
    assert speed(upgraded(state)) == before._replace(**lost) and MENDED in caplog.text


def test_a_stored_negative_race_is_dropped_without_a_word(state, caplog):
    before = speed(state)
    run_sql(state, "UPDATE scores SET closest_race = -0.332")
    assert speed(state) == before and not caplog.text


def test_a_setting_that_is_not_json_costs_no_other(state):
    before = database.read(state).settings
    run_sql(state, f"INSERT INTO settings VALUES ('sound', '{{'), ('to', '{'[' * 200_000}')")
    assert database.read(state).settings == before


@pytest.mark.parametrize("value", ["1e99", "'many'", "json('[[]]')", "json('{\"a\": 1}')"])
def test_an_impossible_field_of_a_person_costs_no_other(state, value):
    kim = kim_in(state)
    changes = ", ".join(
        f"'$.{path}', {value}" for path in ("wins", "form.doubt", "sprint.recent", "against.DAD")
    )
    run_sql(state, f"UPDATE people SET json = json_set(json, {changes})")
    assert kim_in(state) == kim._replace(
        wins=0,
        rating=kim.rating._replace(deviation=200),
        sprint=kim.sprint._replace(recent=()),
        against={database.read(state).standings.find("MUM"): (2, 3)},
    )


@pytest.mark.parametrize(
    "table",
    ["scores", "versus_cpu", "open_hands", "recent_hands", "settings", "people", "checkpoint"],
)
def test_no_value_in_any_column_stops_the_upgrade(state, table):
    file = state / "speedbox.db"
    whole = file.read_bytes()
    with closing(sqlite3.connect(file)) as db:
        columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
    for column in columns:
        for value in [str(2**63 - 1)] if column == "id" else WILD:
            file.write_bytes(whole)
            run_sql(state, f"UPDATE OR IGNORE {table} SET {column} = {value}")
            result = CliRunner().invoke(main, ["stats", "--state", str(state), "--json"])
            assert result.exit_code == 0, (column, value)
            answer = json.loads(result.stdout, parse_constant=pytest.fail)
            assert answer["games"]["speed"]["hands"] >= 5
            assert len(answer["recent"]) == 15 or column == "game"
            for hand in answer["recent"]:  # History looks these up
                assert game_title(hand["game"]) and all(map(Seat.parse, hand["players"]))
