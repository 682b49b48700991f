import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hal import emulator
from hal.board import BoardError
from hal.events import Signal
from hal.keymap import DEFAULT_KEYS
from hal.wiring import Wiring

PATIENCE = 30
# Lights the first panel, and the second once a button is pressed.
PROGRAM = """
import signal
from hal import Wiring, emulator
from hal.events import Signal
from hal.keymap import DEFAULT_KEYS

boards = []
signal.signal(signal.SIGTERM, lambda *_: boards[0].post(Signal.QUIT))

def program(board):
    boards.append(board)
    board.show((1, 0))
    while Signal.QUIT not in board.wait(None):
        board.show((1, (1 << 8192) - 1))

emulator.run(Wiring(), DEFAULT_KEYS, program, terminal=False)
"""


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    interval = sys.getswitchinterval()
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    yield
    sys.setswitchinterval(interval)


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    return pytest.importorskip("pygame")


def test_closing_the_window_asks_the_program_to_quit(pygame):
    events = []

    def program(board):
        pygame.event.post(pygame.Event(pygame.QUIT))
        events.extend(board.wait(board.now() + PATIENCE))

    emulator.run(Wiring(), DEFAULT_KEYS, program, terminal=False)
    assert events == [Signal.QUIT]


def test_what_the_program_raises_is_raised_after_the_window_closes(pygame):
    with pytest.raises(ZeroDivisionError):
        emulator.run(Wiring(), DEFAULT_KEYS, lambda board: 1 / 0, terminal=False)
    assert not pygame.display.get_init()


def test_with_no_window_and_no_terminal_it_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    monkeypatch.setattr(os, "isatty", lambda _: False)
    with pytest.raises(BoardError, match=r"window.*no terminal"):
        emulator.run(Wiring(), DEFAULT_KEYS, print, terminal=False)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_plays_in_the_terminal_and_restores_it_on_sigterm():
    import termios

    keyboard, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    before = termios.tcgetattr(terminal)

    def await_text(text):
        seen = b""
        while text.encode() not in seen:
            assert select.select([keyboard], [], [], PATIENCE)[0], seen
            seen += os.read(keyboard, 65536)

    child = subprocess.Popen(
        [sys.executable, "-c", PROGRAM],
        stdin=terminal,
        stdout=terminal,
        cwd=Path(__file__).parents[2],
        env={**os.environ, "TERM": "xterm", "LC_ALL": "C"},
    )
    try:
        await_text("⠁")
        assert termios.tcgetattr(terminal) != before
        os.write(keyboard, DEFAULT_KEYS[1][0].upper().encode())
        await_text("⣿")
        child.send_signal(signal.SIGTERM)
        await_text("\x1b[?1049l")  # back from the alternate screen
        assert child.wait(PATIENCE) == 0
        assert termios.tcgetattr(terminal) == before
    finally:
        child.kill()
        os.close(keyboard)
        os.close(terminal)
