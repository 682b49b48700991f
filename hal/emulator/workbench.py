"""The whole box on a virtual clock, with no threads and no sleeping: for tests and soaks."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from math import inf

from hal.board import Board, Showing, Tone
from hal.clock import Job, Message, Worker
from hal.emulator.connections import Cable
from hal.emulator.controller import Controller
from hal.emulator.parts import EmulatedParts
from hal.events import Button, Signal
from hal.frame import Frame
from hal.gpio_board import GpioBoard
from hal.wiring import Wiring

TONES_KEPT = 256
# With nothing else ahead, background jobs get this long: a lost panel would be retried for ever.
_PATIENCE = 60.0


class _InlineWorker:
    def __init__(self, job: Job) -> None:
        self._job = job
        self.wake()

    def wake(self) -> None:
        due = self._job()
        self.due = inf if due is None else due

    hurry = wake

    def stop(self) -> None:
        self._job()
        self.due = inf


class VirtualClock:
    """A `Clock` that jumps to whatever is due next, and runs jobs on the caller's thread."""

    def __init__(self) -> None:
        self.stop_at: float | None = None
        self._now = 0.0
        self._messages: list[Message] = []
        self._agenda: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._workers: list[_InlineWorker] = []

    def now(self) -> float:
        return self._now

    def put(self, message: Message) -> None:
        self._messages.append(message)

    def start(self, name: str, job: Job) -> Worker:
        self._workers.append(_InlineWorker(job))
        return self._workers[-1]

    def call_at(self, at: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._agenda, (at, next(self._order), action))

    def take(self, deadline: float | None) -> list[Message]:
        until = inf if deadline is None else deadline
        give_up_at = self._now + _PATIENCE
        while not self._messages:
            outside = min(until, self._agenda[0][0] if self._agenda else inf)
            due = min(outside, *[worker.due for worker in self._workers])
            if self.stop_at is not None and due > self.stop_at:
                self._now = max(self._now, self.stop_at)
                return [Signal.QUIT]
            if self.stop_at is None and outside == inf and due > give_up_at:
                return [Signal.QUIT]
            self._run_until(due)
            if self._now >= until:
                break
        return self.drain()

    def drain(self) -> list[Message]:
        messages, self._messages = self._messages, []
        return messages

    def stall(self, seconds: float) -> None:
        """Let time pass while the program is not running, so that edges queue up."""
        until = self._now + seconds
        while self._agenda and self._agenda[0][0] < until:
            self._run_until(self._agenda[0][0])
        self._now = until

    def _run_until(self, due: float) -> None:
        self._now = max(self._now, due)
        while self._agenda and self._agenda[0][0] <= self._now:
            heapq.heappop(self._agenda)[2]()
        for worker in self._workers:
            if worker.due <= self._now:
                worker.wake()


class Workbench:
    """An emulated box for tests: schedule edges, then run a program on `board` from time 0.

    `board.wait` returns `Signal.QUIT` rather than pass `stop_at` or wait for ever.
    """

    def __init__(
        self,
        wiring: Wiring = Wiring(),
        held: Iterable[tuple[int, Button]] = (),
        unplugged: Iterable[int] = (),
        cable: Callable[[Controller], Cable] = Cable,
        desktop: bool = False,
        built: Wiring | None = None,
    ) -> None:
        """`held` buttons are down, and `unplugged` seats have no panel, as the board starts.

        On a `desktop` the board is a `SharedScreen`, and keeps its `showing`. `built` is how the
        parts are really connected, if that is not as the board is told.
        """
        self.tones: list[Tone] = []
        self.parts = parts = EmulatedParts(built or wiring, cable)
        self.panels = parts.panels
        self._clock = VirtualClock()
        for seat, button in held:
            parts.set_switch(seat, button, True, 0.0)
        for seat in unplugged:
            self.unplug(seat)
        kind = _OverheardDesktop if desktop else _OverheardBoard
        board = kind(wiring, parts.pins, parts.serials, self._clock)
        board.heard = [] if wiring.piezo is None else self.tones
        self.board: Board = board

    @property
    def stop_at(self) -> float | None:
        return self._clock.stop_at

    @stop_at.setter
    def stop_at(self, at: float | None) -> None:
        self._clock.stop_at = at

    def call_at(self, at: float, action: Callable[[], None]) -> None:
        """Do something, such as pulling a wire, while the program is waiting."""
        self._clock.call_at(at, action)

    def stall(self, seconds: float) -> None:
        self._clock.stall(seconds)

    def edge(self, seat: int, button: Button, closed: bool, at: float) -> None:
        self.call_at(at, partial(self.parts.set_switch, seat, button, closed, at))

    def tap(self, seat: int, button: Button, at: float, hold: float = 0.04) -> None:
        self.edge(seat, button, True, at)
        self.edge(seat, button, False, at + hold)

    def frame(self, seat: int) -> Frame:
        return self.panels[seat].frame()

    def unplug(self, seat: int) -> None:
        self.parts.cables[seat].unplug()

    def plug(self, seat: int) -> None:
        self.parts.cables[seat].plugged = True


class _OverheardBoard(GpioBoard):
    heard: list[Tone]

    def play(self, tones: Sequence[Tone]) -> None:
        self.heard.extend(tones)
        del self.heard[:-TONES_KEPT]
        super().play(tones)


class _OverheardDesktop(_OverheardBoard):
    showing = Showing()

    def describe(self, showing: Showing) -> None:
        self.showing = showing
