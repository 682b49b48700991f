"""The file in which a box keeps what its wiring check has learnt."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.config import load
from firmware.config.learnt import FILE_NAME, Learnt, ask_for_a_check_if_new
from hal.wiring import Wiring

VERSION_1 = (Path(__file__).parent / "fixtures/wiring-1.json").read_text()
CHANGES = {
    "seat1.cards": [17, 4, 18, 27, 22],
    "seat1.left": 21,
    "seat1.display.driver": "sh1106",
    "seat2.right": 5,
    "seat2.display.driver": "ssd1309",
    "seat2.display.speed_hz": 4_000_000,
    "seat2.display.rotate": 180,
}


@pytest.fixture
def start(tmp_path):
    (tmp_path / FILE_NAME).write_text(VERSION_1)

    def start(config=""):
        (tmp_path / "a.toml").write_text(config)
        learnt = Learnt(load(tmp_path / "a.toml"), tmp_path)
        learnt.forget_edited_keys()
        return learnt

    return start


def test_version_1_opens_whole_beside_a_damaged_database(start, tmp_path):
    (tmp_path / "speedbox.db").write_bytes(b"noise" * 1000)
    assert start().changes == CHANGES


@pytest.mark.parametrize(
    ("edit", "dropped"),
    [
        ('piezo.pin = "none"\nseat2.left = 14', []),
        ("seat2.display.rotate = 0", ["seat2.display.rotate"]),
        ("seat1.cards = [4, 17, 18, 22, 27]", ["seat1.cards"]),
        ("seat1.left = 14", ["seat1.left", "seat2.right"]),  # whose pin is no longer a button's
    ],
)
def test_a_later_edit_holds_for_its_own_keys_and_for_good(start, edit, dropped):
    left = {key: value for key, value in CHANGES.items() if key not in dropped}
    learnt = start(edit)
    assert learnt.changes == left
    assert sorted(learnt.findings.wiring.button_pins) == sorted(learnt.config.wiring.button_pins)
    assert start().changes == left


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (VERSION_1, ""),
        (VERSION_1, "[]"),
        (VERSION_1[200:], "\0" * 100),
        ('"version": 1', '"version": 2'),
        ("[17, 4,", "[17, 17,"),
        ("[17, 4, 18, 27, 22]", "[17]"),
        ('"sh1106"', '"unknown"'),
        ("4000000", "4e6"),
        ("180", "90"),
        ("[9]", "[]"),
    ],
)
def test_a_damaged_file_gives_the_config_and_a_new_check(start, tmp_path, old, new):
    (tmp_path / FILE_NAME).write_text(VERSION_1.replace(old, new))
    learnt = start()
    assert learnt.findings.wiring.seats[0].row == Wiring().seats[0].row
    assert learnt.findings.is_due


@pytest.mark.parametrize("name", ["speedbox.db", "last-good.toml"])
def test_a_folder_that_has_been_used_is_not_new(tmp_path, name):
    (tmp_path / name).touch()
    ask_for_a_check_if_new(tmp_path)
    assert not (tmp_path / FILE_NAME).exists()


@pytest.mark.parametrize("command", ["wiring", "doctor"])
def test_the_commands_show_it(start, tmp_path, command):
    start()
    flags = "--config", str(tmp_path / "a.toml"), "--state", str(tmp_path)
    output = " ".join(CliRunner().invoke(main, [command, *flags]).output.split())
    assert "seat 2's build is: handheld" in output
    assert "learnt seat2.display.rotate = 180" in output
    assert "Seat 2 card 3. No answer on header pin 36" in output
    assert ("Seat 1 buttons left GPIO21 40" if command == "wiring" else "FAIL wiring") in output
