"""`emulate` and `run` as real processes, and the real window on a virtual X server."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from firmware.storage.saves import SaveSettings
from firmware.storage.store import Store
from game import parse_record
from game.tables.moves import Play
from hal.keymap import DEFAULT_KEYS
from rig.box import CASES

DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
HEADLESS = {name: value for name, value in os.environ.items() if name not in DISPLAYS}
SPEEDBOX = (sys.executable, "-m", "firmware")


def refusal(tmp_path, *args):
    done = subprocess.run(
        [*SPEEDBOX, *args, "--state", tmp_path],
        env=HEADLESS,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 2 and len(done.stderr.splitlines()) <= 2, done.stderr
    return done.stderr


@pytest.mark.skipif(Path("/proc/device-tree/model").exists(), reason="this may be a Pi")
def test_run_off_a_pi_points_to_the_emulator(tmp_path):
    assert "speedbox emulate" in refusal(tmp_path, "run")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_and_no_terminal_it_says_so(tmp_path):
    assert "no terminal" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("emulate", "--game", "snap"), "'snap' is not a game"),
        (("serve", "--language", "xx"), "Choose from en (English), es ("),
        (("emulate", "--crossed", "--game", "speed"), "--game skips the wiring check"),
        (("run", "--language", "ja"), "'ja' is only on the pages"),
        (("run", "--deck", CASES / "refused-speed-early-flip.speed"), "line 11"),
        (("emulate", "--record", "/no/such/folder/r.speed"), "folder does not exist"),
        (("run", "--config", "/no/such.toml"), "no such file"),
    ],
)
def test_bad_flags_are_refused_before_anything_starts(tmp_path, args, cause):
    assert cause in refusal(tmp_path, *args)


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield HEADLESS | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


@pytest.mark.slow
def test_a_hand_is_played_in_the_real_window(tmp_path, display):
    # Seat 1 holds A to 5 and has given its stock away, bar 6 to 10: ten presses in a row win.
    stock, hand = [f"{rank}C" for rank in range(6, 11)], ["AC", "2C", "3C", "4C", "5C"]
    tops = ["KD", "KH"]
    ranks = ["A", *range(2, 11), "J", "Q", "K"]
    rest = [f"{r}{s}" for s in "CDHS" for r in ranks if f"{r}{s}" not in stock + hand + tops]
    deck = " ".join(stock + rest[:35] + hand + rest[35:] + tops)
    (tmp_path / "deck.speed").write_text(
        f"speedbox-record 1\ngame speed\nhead-start 1 15\ndeck {deck}\n"
    )
    written = tmp_path / "hand.speed"
    flags = ["--game", "speed", "--deck", tmp_path / "deck.speed", "--record", written]
    subprocess.run(["xdotool", "mousemove", "640", "400"], env=display, check=True)
    # With no miss lock, it does not matter where in the round of keys the countdown ends.
    Store(tmp_path, threaded=False).save([SaveSettings({"miss-lock": "off"})])
    command = [*SPEEDBOX, "emulate", *flags, "--state", tmp_path]
    with subprocess.Popen(command, env=display | {"SDL_AUDIODRIVER": "dummy"}) as emulator:
        try:
            give_up_at = time.monotonic() + 120
            keys = [*DEFAULT_KEYS[0][:5], DEFAULT_KEYS[1][0]]
            while not written.exists():
                assert emulator.poll() is None and time.monotonic() < give_up_at
                subprocess.run(["xdotool", "key", "--delay", "60", *keys], env=display, check=True)
        finally:
            emulator.send_signal(signal.SIGTERM)
    assert emulator.returncode == 0
    record = parse_record(written.read_text())
    assert record.ending().result == (0, "out")
    assert sum(isinstance(move, Play) and move.seat == 0 for _, move in record.entries) >= 5
