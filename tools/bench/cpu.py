"""Processor time for one press, on virtual time and so with warm caches."""

from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep, thread_time

from firmware.hosts.box.loop import MainLoop
from firmware.modes.start import Options
from firmware.storage.store import Store
from game.tables.moves import SEATS
from hal.emulator.parts import EmulatedParts
from hal.emulator.workbench import VirtualClock
from hal.gpio_board import GpioBoard
from hal.wiring import Wiring
from tools.bench.contacts import stroke
from tools.bench.panels import Panels, check_shows
from tools.bench.players import THINKING, next_press, play_card
from tools.bench.programs.baseline import Baseline, frames_of
from tools.bench.report import beside_baseline, print_times

ROUND = 50


def measure(presses):
    with TemporaryDirectory() as state, closing(Store(Path(state))) as store:
        ours, baseline = _TimedSpeedbox(store), _TimedBaseline()
        for done in range(0, presses, ROUND):
            plays = ours.play(min(ROUND, presses - done))
            baseline.play(plays)
    times = {
        "Speedbox: bounce, play, release, effect": ours.whole_presses,
        "Speedbox: the play alone": ours.times,
        "baseline: the play alone": baseline.times,
    }
    print_times("CPU for one press, warm", times)
    return [beside_baseline("CPU for the play alone", ours.times, baseline.times)]


class _Collector:
    """A serial interface that only keeps the bytes."""

    def __init__(self, seat, panels):
        self._seat = seat
        self._keep = panels.transfers.append

    def command(self, *command):
        self._keep((0, self._seat, False, command))

    def data(self, data):
        self._keep((0, self._seat, True, data))


class _TimedBoard(GpioBoard):
    """Times the main loop from being handed a play to having shown it."""

    answer = None

    def wait(self, deadline):
        events = super().wait(deadline)
        self._woken_at = thread_time()
        return events

    def show(self, frames, pressed_at=None):
        super().show(frames, pressed_at)  # on a virtual clock, this also packs and sends
        if pressed_at is not None:
            self.answer = thread_time() - self._woken_at, frames


class _TimedSpeedbox:
    """Plays the real main loop and times each press. programs/probe.py uses it in any commit."""

    def __init__(self, store):
        self.times, self.whole_presses = [], []
        self._store = store
        self._rng, self._clock, self._panels = Random(0), VirtualClock(), Panels()
        self._pins = EmulatedParts(Wiring()).pins
        serials = [_Collector(seat, self._panels) for seat in SEATS]
        self._board = _TimedBoard(Wiring(), self._pins, serials, self._clock)
        self._loop = MainLoop(self._board, store, Options(0, "speed"))

    def play(self, count):
        """Returns each play as (the table before it, seat, slot, the table after it)."""
        app, plays, answers = self._loop.app, [], []
        while len(plays) < count:
            match next_press(app, self._rng):
                case None:
                    self._run()
                case seat, button, False:
                    self._tap(seat, button)
                case seat, slot, True:
                    before = app.stacks.front(0).hand.referee.table.copy()
                    self.whole_presses.append(self._tap(seat, slot))
                    play_card(after := before.copy(), seat, slot)
                    plays.append((before, seat, slot, after))
                    answers.append(self._board.answer)
        for (*_, after), (seconds, frames) in zip(plays, answers, strict=True):
            check_shows(frames, after)
            self._panels.time_of(frames)
            self.times.append(seconds)
        return plays

    def _tap(self, seat, button):
        now = self._clock.now() + 0.001  # at the instant of the last step, it would be late
        for after, line, level in stroke(self._rng, seat, button):
            at = now + after
            self._clock.call_at(at, partial(self._pins.pin(line).drive, not level, at))
        return self._run()

    def _run(self):
        self._clock.stop_at = self._clock.now() + THINKING
        began = thread_time()
        self._loop.run_until_quit()
        main_loop = thread_time() - began
        while self._store.unsaved:  # or virtual time would outrun the disk, and saves would merge
            assert not self._store.error
            sleep(0.001)
        return main_loop


class _TimedBaseline:
    def __init__(self):
        self.times = []
        self._panels = Panels()
        self._box = Baseline([_Collector(seat, self._panels) for seat in SEATS])

    def play(self, plays):
        for before, seat, slot, _ in plays:
            self._box.change_table(before)
            began = thread_time()
            self._box.pressed(seat, slot)
            self.times.append(thread_time() - began)
        for *_, after in plays:
            self._panels.time_of(frames_of(after))
