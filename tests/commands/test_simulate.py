import json

import pytest
from click.testing import CliRunner

from firmware.cli import main


def simulate(line):
    return CliRunner().invoke(main, ["simulate", *line.split()], catch_exceptions=False)


def test_the_json_adds_up_and_a_seed_repeats_it():
    line = "--game speed --hands 30 --seats cpu1,cpu5 --seed 3 --json"
    totals = json.loads(simulate(line).output)
    assert totals["hands"] == sum(totals["wins"]) + totals["level"] == 30
    assert totals["wins"][1] > 25
    assert json.loads(simulate(line).output) == totals


def test_rules_and_handicaps_change_the_outcome():
    line = "--hands 30 --seats reader:1,reader:1 --json"
    assert json.loads(simulate(f"{line} --handicap 0,9").output)["wins"][1] > 25
    assert "fewer" not in json.loads(simulate(f"{line} --rule dead-end=redeal").output)["reasons"]


def test_the_plain_report_names_both_seats():
    assert "seat 2, guesser: won" in simulate("--hands 1 --seats CPU5,Guesser").output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--game snap", "Choose from speed, spit"),
        ("--seats cpu3", "not two players"),
        ("--seats cpu3,cpu6", "'cpu6' is not a player"),
        ("--seats cpu3,human", "'human' is not a player"),
        ("--seats cpu3,reader:0.1", "0.25 to 60 seconds"),
        ("--seats cpu3,reader:nan", "not a player"),
        ("--hands 0", "--hands"),
        ("--handicap 0,10", "from 0 to 9"),
        ("--game spit --rule jokers=on", "spit has no rule jokers; choose from dead-end, doubles"),
        ("--game speed-classic --rule dead-end=fewer", "has no rule dead-end"),
        ("--rule doubles", "choose from off, on"),
    ],
)
def test_bad_flags_are_refused(line, cause):
    result = simulate(line)
    assert result.exit_code == 2 and cause in result.output
