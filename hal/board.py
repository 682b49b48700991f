"""The board as the program sees it. Only `wait` and `close` ever block."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from hal.events import Button, Event
from hal.frame import Frame
from hal.wiring import Wiring


class BoardError(Exception):
    """The board cannot start. The message says what is wrong and how to fix it."""


class Tone(NamedTuple):
    """One note of a tune."""

    hertz: float  # 0 is a rest
    seconds: float


class ButtonHealth(NamedTuple):
    """How one button has behaved, for the service menu's button test."""

    down: bool
    presses: int
    bounce: float  # the longest seen, in seconds
    glitches: int
    stuck: bool  # held or chattering for so long that it is being ignored


class Board(Protocol):
    """The buttons, panels and buzzer of two seats: all that the program asks of hardware."""

    @property
    def wiring(self) -> Wiring: ...

    def rewire(self, wiring: Wiring) -> None:
        """Take another order of the same button pins, and each panel's driver, speed and way up."""

    def now(self) -> float:
        """Return the time, on the clock that stamps the presses."""

    def wait(self, deadline: float | None) -> list[Event]:
        """Sleep until an event or the deadline, then return every waiting event.

        A press is reported once it has outlasted noise, so one that bounced can come in a later
        call than a press with a later stamp.
        """

    def post(self, event: Event) -> None:
        """Queue an event, from any thread or a signal handler."""

    def show(self, frames: tuple[Frame, Frame], pressed_at: float | None = None) -> None:
        """Send what changed. A slow panel gets the newest frame, not a backlog.

        With `pressed_at`, the frames answer a press: the other panel leads than last time, and
        the time from that stamp to the last byte is added to `latencies`.
        """

    def set_contrast(self, contrast: int) -> None:
        """Set both panels' contrast, from 0 to 255."""

    def set_awake(self, awake: bool) -> None:
        """Turn both panels on or off."""

    def reinitialise(self) -> None:
        """Set both panels up again and resend in full, to mend a fault that went unreported.

        SPI reports none, and I2C misses a panel that lost power between two writes.
        """

    def play(self, tones: Sequence[Tone]) -> None:
        """Start a tune in place of any that is playing."""

    def health(self, seat: int, button: Button) -> ButtonHealth: ...

    def latencies(self) -> Sequence[float]:
        """Return the most recent press-to-wire times, in seconds."""

    def close(self) -> None:
        """Blank the panels and free the pins."""


class Captions(NamedTuple):
    """The words round the panels, already in the players' language."""

    title: str = ""
    seats: tuple[str, str] = ("", "")
    arrows: tuple[str, str] = ("", "")
    pause: str = ""
    gamepad: str = ""  # what its buttons do
    hints: tuple[str, str] = ("", "")  # two lines
    notice: str = ""  # stands across both panels


class Showing(NamedTuple):
    """What a shared screen must know beyond the pixels."""

    captions: Captions = Captions()
    alone: int | None = None  # the only seat to show
    typist: int | None = None  # the seat whose text the keyboard is entering
    tags: tuple[int, int] = (0, 0)  # each comes back with a click on that seat's panel


@runtime_checkable
class SharedScreen(Protocol):
    """A board that shows both seats on one screen, with one keyboard and perhaps a mouse."""

    def describe(self, showing: Showing) -> None:
        """Say what the latest frames are."""
