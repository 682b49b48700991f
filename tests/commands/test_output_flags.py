"""No output flag replaces an input, a database or a file of another kind."""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.cli import main
from firmware.errors import Refusal
from firmware.storage.outputs import FileKind, OutputFile
from firmware.storage.record_files import RecordFile
from rig.box import CASES
from rig.fixtures import FIXTURES

TESTS = Path(__file__).parents[1]
RECORD = CASES / "speed-opening.speed"
DATABASE = FIXTURES / "release-1.0/speedbox.db"
GIF, PLAY = f"replay {RECORD.name} --gif", "emulate --state state --record"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RECORD, ".")
    shutil.copy(DATABASE, "speedbox-scores.db")
    shutil.copy(DATABASE, "scores.gif")
    Path("notes.speed").write_text("Dear diary: speedbox-record 1\n")
    Path("old.gif").write_text("GIF89a")
    Path("empty.toml").touch()
    Path("link").symlink_to(RECORD.name)
    return tmp_path


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def keep(path, record="speedbox-record 1\n"):
    file = RecordFile(Path(path))
    file.keep(record)
    file.close()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (f"{GIF} speedbox-scores.db", "not a GIF"),
        (f"{GIF} scores.gif", "not a GIF"),
        (f"{GIF} link", "reads that file"),
        (f"{GIF} speedbox.db-journal", "database"),
        (f"{GIF} .", "not an ordinary file"),
        (f"{PLAY} speedbox-scores.db", "not a record"),
        (f"{PLAY} notes.speed", "not a record"),
        (f"{PLAY} old.gif", "not a record"),
        (f"{PLAY} speedbox.db", "database"),
        (f"{PLAY} {RECORD.name} --deck {RECORD.name}", "reads that file"),
        (f"{PLAY} link --deck {RECORD.name}", "reads that file"),
        (f"{PLAY} empty.toml --config empty.toml", "reads that file"),
    ],
)
def test_a_slip_in_the_name_costs_nothing(folder, args, cause):
    before = files_in(folder)
    result = CliRunner().invoke(main, args.split(), catch_exceptions=False)
    assert result.exit_code == 2 and cause in result.output
    assert files_in(folder) == before


@pytest.mark.parametrize("name", ["old.gif", "empty.toml", "new.gif"])
def test_a_gif_replaces_a_gif_or_an_empty_file(folder, name):
    assert CliRunner().invoke(main, [*GIF.split(), name]).exit_code == 0
    assert Path(name).read_bytes().startswith(b"GIF8") and Path(name).stat().st_size > 1000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_replaces_one_that_was_edited_on_windows(folder, encoding):
    Path("r.speed").write_text(
        f"# Zo\u00eb\n\n{RECORD.read_text().upper()}", encoding, None, "\r\n"
    )
    keep("r.speed")
    assert Path("r.speed").read_text() == "speedbox-record 1\n"


def test_a_file_that_appears_during_play_is_left(folder):
    file = RecordFile(Path("later"))
    shutil.copy(DATABASE, "later")
    file.keep(RECORD.read_text())
    with pytest.raises(Refusal, match="not a record"):
        file.close()
    assert Path("later").read_bytes() == DATABASE.read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="needs modes")
def test_only_the_content_changes(folder):
    Path(RECORD.name).chmod(0o600)
    Path(f"{RECORD.name}.new").write_text("mine")
    before = files_in(folder)
    keep("link")
    assert files_in(folder) == before | dict.fromkeys(("link", RECORD.name), b"speedbox-record 1\n")
    assert Path("link").is_symlink() and Path(RECORD.name).stat().st_mode & 0o777 == 0o600


def test_ctrl_c_leaves_the_old_file_and_no_draft(folder):
    def parts():
        yield b"GIF89a, half of a new one"
        raise KeyboardInterrupt

    before = files_in(folder)
    with pytest.raises(KeyboardInterrupt):
        OutputFile(Path("old.gif"), FileKind("a GIF", lambda _: True)).write(parts())
    assert files_in(folder) == before
