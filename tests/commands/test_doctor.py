import re

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.config import load_for_box
from firmware.storage import location
from rig.hands import files_in, hand, run_sql, saved


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "MOUNT_TABLE", tmp_path / "mountinfo")
    mount_root("ext4")
    (tmp_path / "a.toml").touch()
    saved(tmp_path / "state", hand())
    return tmp_path / "state"


def mount_root(filesystem, mode="rw"):
    location.MOUNT_TABLE.write_text(f"26 1 0:23 / / {mode} - {filesystem} root {mode}\n")


def doctor(state):
    """The whole report, after checking that failures have fixes and set the exit status."""
    options = ["--config", str(state.parent / "a.toml"), "--state", str(state)]
    result = CliRunner().invoke(main, ["doctor", *options], catch_exceptions=False)
    failures = len(re.findall("^FAIL", result.output, re.MULTILINE))
    assert len(re.findall(r"^ +Fix: \S", result.output, re.MULTILINE)) == failures
    assert result.exit_code == (1 if failures else 0)
    return " ".join(result.output.split())


def test_a_sound_config_and_state_pass_and_nothing_changes(state):
    before = files_in(state)
    report = doctor(state)
    for passed in ("config", "state directory", "state after a reboot kept", "saved scores 1 hand"):
        assert f"ok {passed}" in report
    assert files_in(state) == before


def test_a_broken_config_checks_the_board_only_with_a_last_good_one(state):
    config = state.parent / "a.toml"
    config.write_text("seat1.lfet = 5")
    assert re.search("FAIL config .* Fix: Did you mean left.* was not checked", doctor(state))
    config.write_text("")
    load_for_box(config, state)
    config.write_text("seat1.lfet = 5")
    assert "checked with the last good config" in doctor(state)


@pytest.mark.parametrize(
    ("filesystem", "mode", "pattern"),
    [
        ("overlay", "rw", "FAIL state after a reboot .*recurse=0"),
        ("tmpfs", "rw", "FAIL state after a reboot .*on a disk"),
        ("ext4", "ro", "FAIL state directory .*mounted read-only"),
    ],
)
def test_a_mount_that_keeps_nothing_fails(state, filesystem, mode, pattern):
    mount_root(filesystem, mode)
    assert re.search(pattern, doctor(state))


def test_the_boxs_directory_is_judged_for_its_owner(state, monkeypatch):
    monkeypatch.setattr(location, "BOX_DIRECTORY", state)
    assert "writable by the service" in doctor(state)
    (state / "speedbox.db").chmod(0o444)
    assert re.search("FAIL state directory the service cannot write .*chown", doctor(state))


def test_a_file_in_place_of_the_directory_fails(state):
    assert "a.toml is not a directory" in doctor(state.parent / "a.toml")


def test_a_damaged_database_fails(state):
    (state / "speedbox.db").write_bytes(b"garbage" * 99)
    assert re.search("FAIL saved scores .* is damaged", doctor(state))


def test_damage_to_a_result_that_a_start_would_not_read_fails(state):
    saved(state, *[hand()] * 150)
    run_sql(state, "UPDATE facts SET json = replace(json, '40.0', '4.0') WHERE arrival = 1")
    assert re.search("FAIL saved scores .* fails its checksum", doctor(state))
