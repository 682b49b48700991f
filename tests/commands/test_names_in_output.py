"""Names of any script, in `stats` and through a backup and a merge."""

import json
import os
import subprocess
import sys

import pytest
import wcwidth
from click.testing import CliRunner

from firmware.cli import main
from game.contest.seats import Seat
from game.ledger.facts import Naming
from rig.box import Rig
from rig.hands import between, named, opened, play

NAMES = "Zoë", "Rene\u0301e", "小明", "パパ", "ババ", "น้ำผึ้ง", "👨\u200d👩\u200d👧", "{0} %s \\\"'"


def run(*words):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
def state(tmp_path):
    hands = (between("Zoë", name) for name in NAMES[1:])
    play(named(opened(tmp_path / "state"), *NAMES), *hands).close()
    return tmp_path / "state"


def starts(text, word):
    """The terminal columns that the word is in."""
    return [wcwidth.width(line.split(word)[0]) for line in text.splitlines() if word in line]


def test_columns_line_up(state):
    text = run("stats", "--state", state)
    assert all(name in text for name in NAMES)
    for columns in (
        starts(text, "(out)"),
        starts(run("stats", "--state", state, "--person", "ZOE"), "won 1"),
    ):
        assert len(columns) == len(NAMES) - 1 and len(set(columns)) == 1


@pytest.mark.parametrize("encoding", ["cp1252", "cp1252:surrogateescape", "ascii"])
def test_an_output_without_the_letters_gets_escapes(state, encoding):
    """Windows gives a pipe the second of these."""
    command = [sys.executable, "-m", "firmware", "stats", "--state", state]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    text = subprocess.check_output(command, env=environment).decode("cp1252")
    assert r"\u5c0f\u660e" in text and len(set(starts(text, "(out)"))) == 1


def test_a_merge_joins_spellings_and_keeps_look_alikes_apart(state, tmp_path):
    other = tmp_path / "other"
    play(opened(other), Naming("a", "ZOE"), Naming("b", "晓明"), between("a", "b")).close()
    run("backup", tmp_path / "copy.db", "--state", other)
    assert "1 name" in (told := run("restore", tmp_path / "copy.db", "--state", state))
    assert "晓明" in told
    people = json.loads(run("stats", "--state", state, "--json"))["people"]
    assert {each["name"] for each in people[1:]} == {*NAMES[1:], "晓明"}
    assert people[0]["hands"] == len(NAMES)
    context = Rig(state).app.context
    assert {context.title(Seat(id)).short for id in ("b", "小明")} == {"XiaoM.", "Xiao-2"}
