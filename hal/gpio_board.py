"""The one board class. The Pi and the emulator differ only in the parts that they hand it."""

from collections.abc import Sequence
from contextlib import ExitStack
from math import inf
from operator import attrgetter
from typing import Any

from hal.board import BoardError, ButtonHealth, Tone
from hal.buttons.bank import ButtonBank
from hal.buttons.pins import ButtonPin
from hal.buzzer import Buzzer
from hal.clock import Clock, Edge, Message
from hal.display.buses import Serial
from hal.display.pair import PanelPair
from hal.events import Button, ButtonEvent, Event
from hal.frame import Frame
from hal.wiring import Wiring

_STAMP = attrgetter("at")


class GpioBoard:
    """The `Board` on gpiozero's pins and luma's serial interfaces, real or emulated."""

    def __init__(
        self,
        wiring: Wiring,
        pins: Any,
        serials: Sequence[Serial],
        clock: Clock,
        resources: ExitStack | None = None,
    ) -> None:
        """`pins` is a gpiozero factory. `resources` is closed with the board, or if it fails."""
        self.wiring = wiring
        self._clock = clock
        with resources or ExitStack() as stack:
            self._pins = [
                [
                    ButtonPin(pins.pin(number), seat, button, clock.put)
                    for button, number in enumerate(seat_wiring.pins)
                ]
                for seat, seat_wiring in enumerate(wiring.seats)
            ]
            for pin in (*self._pins[0], *self._pins[1]):
                stack.callback(pin.release)
            rest, width = wiring.debounce_ms / 1000, wiring.noise_ms / 1000
            self._buttons = ButtonBank(self._pins, rest, width, clock.now())

            self._panels = PanelPair([seat.display for seat in wiring.seats], serials, clock)
            stack.callback(self._panels.close)
            if not self._panels.any_working:
                raise BoardError(_no_panel_message(wiring))

            self._buzzer = None
            if wiring.piezo is not None:
                self._buzzer = Buzzer(pins.pin(wiring.piezo), clock)
                stack.callback(self._buzzer.close)
            self._resources = stack.pop_all()

    def rewire(self, wiring: Wiring) -> None:
        pins = self.wiring.button_pins
        self._buttons.reorder([pins.index(pin) for pin in wiring.button_pins])
        self._panels.refit([seat.display for seat in wiring.seats])
        self.wiring = wiring

    def now(self) -> float:
        return self._clock.now()

    def wait(self, deadline: float | None) -> list[Event]:
        until, buttons = inf if deadline is None else deadline, self._buttons
        while True:
            wake_at = min(until, buttons.deadline)
            messages = self._clock.take(None if wake_at == inf else wake_at)
            now = self._clock.now()
            messages += self._clock.drain()  # however long we stalled, no timer overtakes an edge
            moves: list[ButtonEvent] = []
            posted = self._sort_out(messages, moves) if messages else []
            if now >= buttons.deadline:
                buttons.advance(now, moves)
            if moves or posted or now >= until:
                return [*sorted(moves, key=_STAMP), *posted]

    def _sort_out(self, messages: list[Message], moves: list[ButtonEvent]) -> list[Event]:
        """Give the edges to the buttons, and return what was posted."""
        edges: list[Edge] = []
        posted: list[Event] = []
        for message in messages:
            if isinstance(message, Edge):
                edges.append(message)
            elif isinstance(message, Exception):
                raise message
            else:
                posted.append(message)
        edges.sort(key=_STAMP)
        for edge in edges:
            self._buttons.edge(edge, moves)
        return posted

    def post(self, event: Event) -> None:
        self._clock.put(event)

    def show(self, frames: tuple[Frame, Frame], pressed_at: float | None = None) -> None:
        self._panels.show(frames, pressed_at)

    def set_contrast(self, contrast: int) -> None:
        self._panels.set_contrast(contrast)

    def set_awake(self, awake: bool) -> None:
        self._panels.set_awake(awake)

    def reinitialise(self) -> None:
        self._panels.reinitialise()

    def play(self, tones: Sequence[Tone]) -> None:
        if self._buzzer:
            self._buzzer.play(tones)

    def health(self, seat: int, button: Button) -> ButtonHealth:
        return self._buttons.health(seat, button)

    def latencies(self) -> Sequence[float]:
        return self._panels.latencies()

    def close(self) -> None:
        self._resources.close()


def _no_panel_message(wiring: Wiring) -> str:
    places = " or ".join(
        f"I2C bus {display.port} address 0x{display.address:02X}"
        if display.bus == "i2c"
        else f"spidev{display.port}.{display.chip_select}"
        for display in (seat.display for seat in wiring.seats)
    )
    return (
        f"No panel answers at {places}.\n"
        "Check their power and wires. On I2C, `i2cdetect -y BUS` lists the addresses that answer."
    )
