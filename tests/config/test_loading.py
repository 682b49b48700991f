import subprocess
import sys

import pytest

from firmware.config import Config, ConfigError, load, load_for_box, loading

GOOD = "[seat1]\nleft = 14\n"
BROKEN = "[seat1]\nlfet = 14\n"


@pytest.fixture
def places(tmp_path, monkeypatch):
    folders = [tmp_path / "boot", tmp_path / "etc", tmp_path / "user"]
    for folder in folders:
        folder.mkdir()
    monkeypatch.setattr(loading, "SYSTEM_FOLDERS", folders[:2])
    monkeypatch.setattr("platformdirs.user_config_path", lambda *_, **__: folders[2])
    return [folder / "speedbox.toml" for folder in folders]


def test_the_first_of_the_usual_places_wins(places):
    assert load(None) == Config()
    for path in reversed(places):
        path.write_text(GOOD)
        assert load(None).path == path


def test_a_broken_file_is_not_passed_over(places):
    places[0].write_text(BROKEN)
    places[1].write_text(GOOD)
    with pytest.raises(ConfigError, match="lfet"):
        load(None)


def test_the_box_runs_on_the_last_good_config(config_file, tmp_path):
    state = tmp_path / "new" / "state"
    good, error = load_for_box(config_file(GOOD.encode("utf-16")), state)
    assert (good.wiring.seats[0].left, error) == (14, None)
    fallback, error = load_for_box(config_file(BROKEN), state)
    assert fallback.wiring == good.wiring
    assert error == "speedbox.toml line 2: seat1.lfet: unknown key. Did you mean left?"


def test_running_with_no_file_makes_the_defaults_the_last_good(places, tmp_path):
    assert load_for_box(None, tmp_path) == (Config(), None)
    places[0].write_text(BROKEN)
    assert load_for_box(None, tmp_path)[0].wiring == Config().wiring


@pytest.mark.parametrize("last_good", [None, b"", b"\0\0\0", b"[seat"])
def test_the_box_never_guesses(config_file, tmp_path, last_good):
    if last_good is not None:
        (tmp_path / "last-good.toml").write_bytes(last_good)
    with pytest.raises(ConfigError, match="lfet"):
        load_for_box(config_file(BROKEN), tmp_path)


def test_the_copy_is_written_only_when_it_changes(config_file, tmp_path):
    def copy_after(text):
        load_for_box(config_file(text), tmp_path)
        return (tmp_path / "last-good.toml").stat().st_ino

    first = copy_after(GOOD)
    assert copy_after(GOOD) == first
    assert copy_after(GOOD + "right = 15") != first


def test_failing_to_keep_a_copy_is_harmless(config_file):
    path = config_file(GOOD)
    assert load_for_box(path, path / "not a folder") == (load(path), None)


def test_importing_the_reader_is_light():
    code = "import sys, firmware.config; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"json", "platformdirs", "sqlite3", "tomllib", "PIL"} & set(modules)
