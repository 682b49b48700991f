"""What people try with a backup on a laptop."""

import shutil
import sqlite3

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.storage import database
from firmware.storage.backups.news import BACKUP_NAME
from rig.fixtures import FIXTURES
from rig.hands import files_in, hand, hands_of, named, opened, play, saved, speed


def speedbox(command, state, *options):
    return CliRunner().invoke(main, [command, "--state", str(state), *map(str, options)])


@pytest.fixture
def backup(tmp_path):
    named(saved(tmp_path / "box", hand(), hand(winner=1)), "ANN")
    (tmp_path / "laptop").mkdir()
    result = speedbox("backup", tmp_path / "box", tmp_path / "laptop" / BACKUP_NAME)
    assert "2 hands, 1 name" in result.output
    return tmp_path / "laptop" / BACKUP_NAME


@pytest.mark.parametrize("options", [[], ["--json"], ["--record", "2"]])
def test_stats_reads_a_backup_as_it_reads_the_box(backup, tmp_path, options):
    before = files_in(backup.parent)
    result = speedbox("stats", backup, *options)
    assert result.exit_code == 0
    assert result.output == speedbox("stats", tmp_path / "box", *options).output
    assert files_in(backup.parent) == before


def test_a_restore_on_a_full_disk_names_the_disk(tmp_path, monkeypatch):
    saved(tmp_path / "box", hand())
    play(opened(tmp_path / "other"), hand(), record="#" * 50_000)
    connect = sqlite3.connect

    def connect_with_no_room(*args, **kwargs):
        db = connect(*args, **kwargs)
        if "box/speedbox.db?mode=rw" in str(args[0]):
            db.execute("PRAGMA max_page_count = 1")
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_with_no_room)
    result = speedbox("restore", tmp_path / "box", tmp_path / "other/speedbox.db")
    assert result.exit_code == 2 and "free some space" in result.output
    assert "sudo" not in result.output and hands_of(database.read(tmp_path / "box")) == 1


def test_stats_on_its_folder_points_to_it(backup):
    assert f"--state {backup}" in speedbox("stats", backup.parent).output


def test_stats_says_what_is_wrong_with_one(backup):
    backup.write_bytes(backup.read_bytes()[:-100])
    result = speedbox("stats", backup)
    assert result.exit_code == 2 and f"{backup} is cut short" in result.output


@pytest.mark.parametrize("command", ["emulate", "run"])
def test_playing_on_the_file_itself_says_what_to_do(backup, command):
    result = speedbox(command, backup)
    assert result.exit_code == 2 and f"into a new folder as {BACKUP_NAME}" in result.output


def test_renamed_it_is_a_database(backup):
    backup.rename(backup.with_name("speedbox.db"))
    assert saved(backup.parent, hand()).saved.notice is None
    assert speed(opened(backup.parent)).wins == (2, 1)


def test_restore_adds_and_the_same_file_twice_changes_nothing(backup, tmp_path):
    saved(state := tmp_path / "other", hand())
    assert "Added 2 hands, 1 name: ANN" in speedbox("restore", state, backup).output
    before = files_in(state)
    result = speedbox("restore", state, backup)
    assert (result.exit_code, files_in(state)) == (0, before) and "Nothing new" in result.output
    assert hands_of(database.read(state)) == 3


@pytest.mark.parametrize("content", [None, b"", b"a shopping list"])
def test_restore_refuses_a_bad_file_and_creates_nothing(tmp_path, content):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    assert speedbox("restore", tmp_path / "state", tmp_path / "file").exit_code == 2
    assert not (tmp_path / "state").exists()


@pytest.mark.parametrize(("flag", "hands"), [("--same-box", 15), ("--other-box", 23)])
def test_restore_names_the_flags_for_old_totals(tmp_path, flag, hands):
    state = shutil.copytree(FIXTURES / "database-2-family", tmp_path / "state")
    old = FIXTURES / "release-1.0/speedbox.db"
    result = speedbox("restore", state, old)
    assert result.exit_code == 2 and flag in result.output
    assert hands_of(database.read(state)) == 15
    assert speedbox("restore", state, old, flag).exit_code == 0
    assert "Nothing new" in speedbox("restore", state, old).output
    assert hands_of(database.read(state)) == hands


def test_backup_replaces_only_a_backup_of_which_it_has_everything(backup, tmp_path):
    saved(tmp_path / "box", hand())
    assert "3 hands" in speedbox("backup", tmp_path / "box", backup).output
    saved(other := tmp_path / "other", *[hand()] * 9)
    (notes := backup.with_name("notes.db")).write_text("a shopping list")
    for file in (backup, notes, other / "speedbox.db"):
        before = file.read_bytes()
        assert (speedbox("backup", other, file).exit_code, file.read_bytes()) == (2, before)
    assert speedbox("backup", tmp_path / "nowhere", tmp_path / "new.db").exit_code == 2
