"""The real clock and its threads, but able to skip the waits between one press and the next."""

import time
from collections import deque
from threading import Event

from hal.clock import RealClock
from hal.events import Signal

PATIENCE = 30


class SkippingClock(RealClock):
    def __init__(self):
        super().__init__()
        self.ahead = 0.0
        self._errands = deque()
        self._after_this_turn = []
        self._workers = []

    def now(self):
        return time.monotonic() + self.ahead

    def take(self, deadline):
        while self._after_this_turn:
            self._after_this_turn.pop().set()
        messages = super().take(self._real(deadline))
        if self._errands and Signal.WAKE in messages:
            errand, done = self._errands.popleft()
            errand()
            self._after_this_turn.append(done)
            while not self._messages.empty():  # whatever was put before the errand belongs here
                messages.append(self._messages.get())
        return messages

    def start(self, name, job):
        waiting = deque()

        def watched_job():
            done = waiting.popleft() if waiting else None
            due = job()
            if done:
                done.set()
            return self._real(due)

        worker = super().start(name, watched_job)
        self._workers.append((worker, waiting))
        return worker

    def turn(self, errand=lambda: None):
        """Have the main loop run the errand and take a turn, and wait for that."""
        done = Event()
        self._errands.append((errand, done))
        self.put(Signal.WAKE)
        _wait_for(done)

    def finish_jobs(self):
        """Wait until the panels have been sent all that they are owed."""
        for worker, waiting in self._workers:
            waiting.append(done := Event())
            worker.wake()
            _wait_for(done)

    def skip(self, seconds):
        self.ahead += seconds
        self.turn()
        self.finish_jobs()

    def _real(self, deadline):
        return None if deadline is None else deadline - self.ahead


def _wait_for(done):
    if not done.wait(PATIENCE):
        raise TimeoutError("the program has stopped answering")
