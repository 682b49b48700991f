"""One program writes a state folder, keeps it private, and says what it could not save."""

import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.hosts import launch
from firmware.hosts.box.loop import MainLoop
from firmware.storage import database, location
from firmware.storage.backups.policy import Backups
from firmware.storage.lock import claimed
from hal import emulator
from hal.emulator.workbench import Workbench
from hal.wiring import Wiring
from rig.hands import hand, play, saved


def speedbox(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture(autouse=True)
def own_signals(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)


def test_a_second_writer_is_refused_and_readers_are_not_until_the_first_dies(tmp_path):
    saved(state := tmp_path / "state", hand())
    command = [sys.executable, "-m", "firmware", "serve", "--json", "--port", "0", "--state", state]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as first:
        try:
            assert b"seats" in first.stdout.readline()
            assert speedbox("stats", "--state", state).exit_code == 0
            assert speedbox("backup", tmp_path / "copy.db", "--state", state).exit_code == 0
            for second in (["emulate"], ["run"], ["serve"], ["restore", tmp_path / "copy.db"]):
                result = speedbox(*second, "--state", state)
                assert result.exit_code == 2 and "--state DIR" in result.output
        finally:
            first.kill()
    assert speedbox("restore", tmp_path / "copy.db", "--state", state).exit_code == 0


def test_a_folder_that_cannot_be_made_needs_no_lock(tmp_path):
    (tmp_path / "file").touch()
    with claimed(state := tmp_path / "file" / "state"):
        assert saved(state, hand()).saved.notice


@pytest.mark.parametrize("whose", ["new", "default", "shared", "service"])
def test_only_the_services_state_is_open_to_others(tmp_path, monkeypatch, whose):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    state = location.own_directory() if whose == "default" else tmp_path / "state"
    monkeypatch.setenv("STATE_DIRECTORY", str(state) * (whose == "service"))
    umask = os.umask(0o022)
    try:
        if whose != "new":
            saved(state, hand())
            (state / "speedbox.db").chmod(0o644)
        with claimed(state):
            Backups(saved(state, hand())).write(None)
    finally:
        os.umask(umask)
    assert bool(state.stat().st_mode & 0o077) == (whose in ("shared", "service"))
    assert [bool(path.stat().st_mode & 0o044) for path in state.glob("*.db")] == [
        whose == "service"
    ] * 2


@pytest.mark.parametrize(("hands", "status"), [(0, 0), (1, 2)])
def test_results_that_are_still_unsaved_at_the_exit_are_told(tmp_path, monkeypatch, hands, status):
    monkeypatch.setattr(database, "can_write", lambda directory: False)
    monkeypatch.setattr(emulator, "run", lambda _, __, play, *___: play(Workbench(Wiring()).board))
    monkeypatch.setattr(MainLoop, "run", lambda loop: play(loop._store, *[hand()] * hands))
    result = speedbox("emulate", "--state", tmp_path, "--players", "ann,bob")
    assert (result.exit_code, "read-only" in result.output) == (status, bool(hands))


@pytest.mark.parametrize(
    ("model", "is_set", "is_known"),
    [("Raspberry Pi 3", False, False), ("Raspberry Pi 3", True, True), ("Laptop", False, True)],
)
def test_a_pi_knows_the_date_only_from_the_network(tmp_path, monkeypatch, model, is_set, is_known):
    (tmp_path / "model").write_text(model)
    monkeypatch.setattr(location, "BOARD_MODEL", tmp_path / "model")
    monkeypatch.setattr(launch, "CLOCK_IS_SET", tmp_path / ("model" if is_set else "absent"))
    assert (launch.known_date() is not None) == is_known
