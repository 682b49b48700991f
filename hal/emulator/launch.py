"""Runs a program on the emulated board, with a front end on the main thread."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from typing import Protocol

from hal.board import Board, BoardError, Showing
from hal.clock import RealClock, shorten_thread_turns
from hal.emulator.fingers import Fingers
from hal.emulator.parts import EmulatedParts
from hal.emulator.side_channel import SideChannel
from hal.events import Signal
from hal.gpio_board import GpioBoard
from hal.keymap import KeyMap
from hal.wiring import Wiring


class FrontEnd(Protocol):
    """What a person plays the emulated board through: the window or the terminal."""

    def step(self) -> bool:
        """Wait a few milliseconds for input, and draw what changed. False asks to quit."""

    def close(self) -> None: ...


class _DesktopBoard(GpioBoard):
    """Implements `SharedScreen` too."""

    def __init__(
        self, wiring: Wiring, parts: EmulatedParts, clock: RealClock, channel: SideChannel
    ) -> None:
        super().__init__(wiring, parts.pins, parts.serials, clock)
        self._channel = channel

    def describe(self, showing: Showing) -> None:
        self._channel.showing = showing


def run(
    wiring: Wiring,
    keys: KeyMap,
    program: Callable[[Board], None],
    terminal: bool,
    built: Wiring | None = None,
) -> None:
    """Run a program on an emulated board, in a window or a terminal.

    Returns when `program` does, and raises what it raised.

    `built` is how the parts are really connected, if that is not as the board is told.
    """
    clock = RealClock()
    parts = EmulatedParts(built or wiring)
    fingers = Fingers(parts, clock.now, wiring.debounce_ms / 1000, wiring.noise_ms / 1000)
    channel = SideChannel(fingers, clock.now, clock.put)
    shorten_thread_turns()
    with ExitStack() as stack:
        front_end = stack.enter_context(closing(_open(parts, fingers, channel, keys, terminal)))
        board = stack.enter_context(closing(_DesktopBoard(wiring, parts, clock, channel)))
        # macOS allows windows only on the main thread, so it is the program that moves.
        running = stack.enter_context(ThreadPoolExecutor(1, "program")).submit(program, board)
        stack.callback(board.post, Signal.QUIT)  # in case the front end fails
        while not running.done():
            if not front_end.step():
                board.post(Signal.QUIT)
            fingers.advance()
    running.result()


def _open(
    parts: EmulatedParts, fingers: Fingers, channel: SideChannel, keys: KeyMap, terminal: bool
) -> FrontEnd:
    no_window = ""
    if not terminal:
        try:
            return _open_window(parts, fingers, channel, keys)
        except BoardError as error:
            no_window = f"{error} "
    try:
        return _open_terminal(parts, fingers, channel, keys)
    except BoardError as error:
        raise BoardError(f"{no_window}{error}") from None


def _open_window(
    parts: EmulatedParts, fingers: Fingers, channel: SideChannel, keys: KeyMap
) -> FrontEnd:
    signs_of_a_display = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, signs_of_a_display)):
        raise BoardError("There is no display.")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # An input method shows its own candidates, and what is being composed.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_IME_INTERNAL_EDITING", "1")
    try:
        from hal.emulator.window.front_end import Window
    except ImportError:
        raise BoardError("The window needs pygame-ce (pip install pygame-ce).") from None
    return Window(parts, fingers, channel, keys)


def _open_terminal(
    parts: EmulatedParts, fingers: Fingers, channel: SideChannel, keys: KeyMap
) -> FrontEnd:
    if not (os.isatty(0) and os.isatty(1)):
        raise BoardError(
            "There is no terminal to play in.\n"
            "Start Speedbox on a desktop or in a terminal; over SSH, use `ssh -t`."
        )
    try:
        from hal.emulator.terminal.front_end import Terminal
    except ImportError:
        raise BoardError(
            "This Python has no curses to draw in a terminal with.\n"
            "Use the window, or on Windows: pip install windows-curses"
        ) from None
    return Terminal(parts, fingers, channel, keys)
