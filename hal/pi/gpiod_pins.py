"""A gpiozero pin factory on libgpiod. It has no thread: whoever waits on it delivers the edges."""

import errno
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from select import select
from time import monotonic
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero.exc import PinSetInput
from gpiozero.pins import local
from gpiozero.pins.pi import PiFactory, PiPin

CONSUMER = "speedbox"
_EDGES_KEPT = 1024  # the most that the kernel will hold for a reader that has stalled

_FUNCTIONS = {"input": Direction.INPUT, "output": Direction.OUTPUT}
_PULLS = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_EDGES = {"none": Edge.NONE, "rising": Edge.RISING, "falling": Edge.FALLING, "both": Edge.BOTH}
_LEVELS = (Value.INACTIVE, Value.ACTIVE)
_RISING = gpiod.EdgeEvent.Type.RISING_EDGE


class LineBusy(Exception):
    """Another program or a driver holds a pin that is needed."""

    def __init__(self, number: int, holder: str) -> None:
        super().__init__(number, holder)
        self.number = number
        self.holder = holder


class _Lines:
    """One request to the kernel, which forgets the settings of a line that a change leaves out."""

    def __init__(self, chip: Path, numbers: Sequence[int], settings: gpiod.LineSettings) -> None:
        self.settings = dict.fromkeys(numbers, settings)
        with gpiod.Chip(str(chip)) as device:
            try:
                self.request = device.request_lines(
                    {tuple(numbers): settings}, CONSUMER, _EDGES_KEPT
                )
            except OSError as error:
                if error.errno == errno.EBUSY:
                    for number in numbers:
                        if (line := device.get_line_info(number)).used:
                            raise LineBusy(number, line.consumer) from error
                raise

    def change(self, number: int, **changes: Any) -> None:
        if any(getattr(self.settings[number], name) != new for name, new in changes.items()):
            self.settings[number] = replace(self.settings[number], **changes)
            self.request.reconfigure_lines(dict(self.settings.items()))


class GpiodFactory(PiFactory):  # type: ignore[misc]
    """Makes gpiozero pins from one GPIO chip's lines, and delivers their edges."""

    def __init__(self, chip: Path, buttons: Sequence[int]) -> None:
        """The buttons share one request, so that their edges come as one stream.

        Any other line is taken, as an input, when its pin is first asked for.
        """
        super().__init__()
        self.pin_class = GpiodPin
        self.listeners: dict[int, Callable[[float, int], None]] = {}
        self._chip = chip
        watched = gpiod.LineSettings(Direction.INPUT, Edge.BOTH, Bias.PULL_UP)
        self._buttons = _Lines(chip, buttons, watched)
        self._taken = [self._buttons]
        self._by_name: dict[object, Any] = {}
        self._descriptor = self._buttons.request.fd

    def pin(self, name: object) -> Any:
        if name not in self._by_name:
            self._by_name[name] = super().pin(name)
        return self._by_name[name]

    def adopt(self, number: int, pin: Any) -> None:
        """Hand out this pin for that number, and never take its line."""
        self._by_name[number] = pin

    def take(self, number: int) -> _Lines:
        if number in self._buttons.settings:
            return self._buttons
        self._taken.append(_Lines(self._chip, [number], gpiod.LineSettings(Direction.INPUT)))
        return self._taken[-1]

    def fileno(self) -> int:
        """Return a descriptor that is readable while the kernel holds edges."""
        return self._descriptor

    def deliver(self) -> None:
        """Call the pins' `when_changed` for every edge that the kernel holds."""
        count = 0
        while select((self._descriptor,), (), (), 0)[0]:
            for edge in self._buttons.request.read_edge_events():
                count += 1
                if listener := self.listeners.get(edge.line_offset):
                    listener(edge.timestamp_ns / 1e9, edge.event_type is _RISING)
        # Only a full queue drops edges. Sequence numbers tell nothing: bounce skips and swaps them.
        if count >= _EDGES_KEPT:
            for pin in self.pins.values():
                pin.catch_up()

    def close(self) -> None:
        super().close()
        while self._taken:
            self._taken.pop().request.release()

    def ticks(self) -> float:
        return monotonic()

    def ticks_diff(self, later: float, earlier: float) -> float:
        return later - earlier

    def _get_revision(self) -> Any:
        return local.get_pi_revision()


class GpiodPin(PiPin):  # type: ignore[misc]
    """One line as a gpiozero pin. It has no `bounce`, which would stamp the last contact."""

    def __init__(self, factory: GpiodFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._lines = factory.take(self._number)
        self._reported = 1

    def catch_up(self) -> None:
        """Report the level, if its edge was among those that the kernel had no room for."""
        now = monotonic()  # first, so that an edge after the reading is also stamped after it
        if self._number in self._factory.listeners and self.state != self._reported:
            self._changed(now, 1 - self._reported)

    def close(self) -> None:
        self.when_changed = None

    def _name_of(self, setting: str, names: dict[str, Any], otherwise: str) -> str:
        value = getattr(self._lines.settings[self._number], setting)
        return next((name for name in names if names[name] is value), otherwise)

    def _get_function(self) -> str:
        return self._name_of("direction", _FUNCTIONS, "input")

    def _set_function(self, function: str) -> None:
        self._lines.change(self._number, direction=_FUNCTIONS[function])

    def _get_pull(self) -> str:
        return self._name_of("bias", _PULLS, "floating")

    def _set_pull(self, pull: str) -> None:
        self._lines.change(self._number, bias=_PULLS[pull])

    def _get_edges(self) -> str:
        return self._name_of("edge_detection", _EDGES, "none")

    def _set_edges(self, edges: str) -> None:
        self._lines.change(self._number, edge_detection=_EDGES[edges])

    def _get_state(self) -> int:
        return int(self._lines.request.get_value(self._number) is Value.ACTIVE)

    def _set_state(self, state: int) -> None:
        if self._lines.settings[self._number].direction is not Direction.OUTPUT:
            raise PinSetInput(f"cannot set the state of {self!r}, which is an input")
        self._lines.request.set_values({self._number: _LEVELS[bool(state)]})

    def _enable_event_detect(self) -> None:
        self._reported = self.state
        self._factory.listeners[self._number] = self._changed

    def _disable_event_detect(self) -> None:
        del self._factory.listeners[self._number]

    def _changed(self, ticks: float, state: int) -> None:
        self._reported = state
        self._call_when_changed(ticks, state)
