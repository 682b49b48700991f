"""Time, the main loop's queue and background work: all that differs on virtual time."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple, Protocol

from hal.events import Event

# CLOCK_MONOTONIC is what Linux stamps edges with. On Windows, before Python 3.13, `monotonic`
# ticks every 15.6 ms, which would make a toss of every close race.
_now = time.perf_counter if sys.platform == "win32" else time.monotonic


class Edge(NamedTuple):
    """A raw change on a button's pin."""

    at: float
    seat: int
    button: int
    closed: bool


Message = Edge | Event | Exception  # an exception is a background job's crash
Job = Callable[[], float | None]  # does what is due, and returns when to run again unasked


class Worker(Protocol):
    """The handle on a background job."""

    def wake(self) -> None:
        """Have the job run soon."""

    def hurry(self) -> None:
        """Run the job on the caller's thread, or soon if it is already running."""

    def stop(self) -> None:
        """Run the job one last time, and wait for it."""


class Clock(Protocol):
    """The time, the main loop's queue and background jobs, whether real or virtual."""

    def now(self) -> float: ...

    def put(self, message: Message) -> None: ...

    def take(self, deadline: float | None) -> list[Message]:
        """Sleep until a message or the deadline, then return every waiting message."""

    def drain(self) -> list[Message]:
        """Return every waiting message, without sleeping."""

    def start(self, name: str, job: Job) -> Worker:
        """Run the job once now, and from then on in the background."""


class RealClock:
    """A `Clock` on the system's time, with a thread for each job."""

    def __init__(self) -> None:
        # Unlike Queue, SimpleQueue is safe to put to from a signal handler.
        self._messages: SimpleQueue[Message] = SimpleQueue()

    def now(self) -> float:
        return _now()

    def put(self, message: Message) -> None:
        self._messages.put(message)

    def take(self, deadline: float | None) -> list[Message]:
        messages = []
        with suppress(Empty):
            messages.append(self._messages.get(timeout=seconds_until(deadline)))
        return messages + self.drain()

    def drain(self) -> list[Message]:
        messages = []
        while not self._messages.empty():
            messages.append(self._messages.get())
        return messages

    def start(self, name: str, job: Job) -> Worker:
        return _ThreadWorker(name, job, self.put)


class _ThreadWorker:
    _STOP_PATIENCE = 2.0  # a hung bus must not keep the process from exiting

    def __init__(self, name: str, job: Job, report: Callable[[Exception], None]) -> None:
        self._job = job
        self._report = report
        self._running = threading.Lock()
        self._carry_on: SimpleQueue[bool] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, args=(job(),), name=name, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        if self._carry_on.empty():
            self._carry_on.put(True)

    def hurry(self) -> None:
        if self._running.acquire(blocking=False):
            try:
                if self._job() is None:
                    return
            finally:
                self._running.release()
        self.wake()  # only the job's own thread keeps its deadline

    def stop(self) -> None:
        self._carry_on.put(False)
        self._thread.join(self._STOP_PATIENCE)

    def _run(self, due: float | None) -> None:
        carry_on = True
        try:
            while carry_on:
                with suppress(Empty):
                    carry_on = self._carry_on.get(timeout=seconds_until(due))
                with self._running:
                    due = self._job()
        except Exception as crash:
            self._report(crash)


def seconds_until(deadline: float | None) -> float | None:
    if deadline is None:
        return None
    return min(max(0.0, deadline - _now()), threading.TIMEOUT_MAX)


def shorten_thread_turns() -> None:
    """Make Python switch between threads more often.

    By default a busy thread keeps an edge, or a panel's writer, waiting for up to 5 ms.
    """
    sys.setswitchinterval(0.0005)
