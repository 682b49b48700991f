import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from firmware.errors import Refusal
from firmware.storage.record_files import RecordFile
from rig.box import CASES
from rig.hands import hand, opened, play

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's /dev/full")

RECORD = str(CASES / "speed-opening.speed")
MAIN = "from firmware.cli import main; main()"
# Permissions do not stop root. Every import comes first, as the clone may be closed to nobody.
AS_A_USER = """
import importlib, os, pkgutil, firmware, platformdirs
if os.getuid() == 0:
    for module in pkgutil.walk_packages(firmware.__path__, "firmware."):
        importlib.import_module(module.name)
    os.setuid(65534)
"""
SMALL_DISK = """
import resource, sys
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))
"""


def speedbox(*args, first="", redirect="", env=(), **options):
    command = ["sh", "-c", f'exec "$@" {redirect}', "sh", sys.executable, "-c", first + MAIN, *args]
    usual = {"PYTHONPATH": str(CASES.parents[1]), "PYTHONUNBUFFERED": ""}
    options = {"stdout": subprocess.PIPE, "env": os.environ | usual | dict(env)} | options
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **options)


def assert_refused(result, cause):
    assert result.returncode == 2, result.stderr
    assert result.stderr.startswith("Error: ") and result.stderr.count("\n") == 1
    assert cause in result.stderr


@pytest.mark.parametrize(
    "args",
    [
        "--help",
        "--version",
        "run --help",
        "replay hand.speed",
        "simulate --hands 1 --json",
        "stats --state .",
        "stats --state . --record 1",
        "check-config empty.toml",
        "wiring --config empty.toml",
        "doctor --config empty.toml --state .",
    ],
)
def test_output_to_a_full_disk(tmp_path, args):
    play(opened(tmp_path), hand(), record="#" * 50_000)
    shutil.copy(RECORD, tmp_path / "hand.speed")
    (tmp_path / "empty.toml").touch()
    assert_refused(speedbox(*args.split(), redirect=">/dev/full", cwd=tmp_path), "No space left")


def test_output_that_is_unbuffered_closed_or_a_broken_pipe():
    unbuffered = speedbox("--version", redirect=">/dev/full", env={"PYTHONUNBUFFERED": "1"})
    assert_refused(unbuffered, "No space left")
    assert_refused(speedbox("--version", redirect=">&-"), "Bad file descriptor")
    reader, writer = os.pipe()
    os.close(reader)
    assert_refused(speedbox("--version", stdout=writer), "Broken pipe")
    os.close(writer)


@pytest.mark.parametrize("args", [["--version"], ["replay", "absent"]])
def test_the_status_is_2_even_if_the_message_cannot_be_written(args):
    assert speedbox(*args, redirect=">/dev/full 2>&1").returncode == 2


def test_a_name_that_the_output_cannot_encode_is_escaped(tmp_path):
    (tmp_path / "\u901f.toml").touch()
    result = speedbox("check-config", tmp_path / "\u901f.toml", env={"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, "\\u901f.toml is valid" in result.stdout) == (0, True)


@pytest.mark.parametrize("mode", [0o000, 0o555], ids=oct)
@pytest.mark.parametrize("args", ["replay /dev/stdin --gif", "emulate --record", "run --record"])
def test_a_folder_that_is_closed_to_the_user(tmp_path, args, mode):
    (tmp_path / "closed").mkdir(mode)
    tmp_path.chmod(0o755)
    with Path(RECORD).open() as record:
        result = speedbox(*args.split(), "closed/out", first=AS_A_USER, cwd=tmp_path, stdin=record)
    assert_refused(result, "cannot be written")
    (tmp_path / "closed").rmdir()


@pytest.mark.parametrize("files", [{}, {"a.gif": "GIF89a, an old one"}], ids=["new", "old"])
def test_a_gif_that_does_not_fit_leaves_the_folder_as_it_was(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = speedbox("replay", RECORD, "--gif", tmp_path / "a.gif", first=SMALL_DISK)
    assert_refused(result, "File too large")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_record_that_could_not_be_written_during_play_is_reported_at_the_end(tmp_path):
    file = RecordFile(tmp_path / "hand.speed")
    (tmp_path / "hand.speed").mkdir()
    file.keep("a record\n")
    with pytest.raises(Refusal, match=r"hand\.speed: this is not an ordinary file"):
        file.close()
    assert [path.name for path in tmp_path.iterdir()] == ["hand.speed"]


def test_a_record_with_too_long_a_name_is_refused(tmp_path):
    with pytest.raises(Refusal, match="too long"):
        RecordFile(tmp_path / ("n" * 999))
