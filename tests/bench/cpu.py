"""Processor time for one press, from the rules to packed bytes for both panels."""

from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import thread_time

from firmware.box import Box, Options
from firmware.loop import MainLoop
from firmware.storage import Store
from game.moves import SEATS
from hal.emulator.hardware import Hardware
from hal.emulator.virtual import VirtualClock
from hal.frame import from_image
from hal.wired import WiredBoard
from hal.wiring import Wiring
from tests.bench.baseline import Baseline, draw_table
from tests.bench.contacts import bouncing
from tests.bench.latency import ROUND
from tests.bench.live_box import HOLD
from tests.bench.panels import Panels, check_shows
from tests.bench.players import THINKING, next_press, play_card
from tests.bench.report import print_times, times_lower

WHOLE_PRESS = "Speedbox with bounce, release and effect"


class Collector:
    """A serial interface that only keeps the bytes."""

    def __init__(self, seat, transfers):
        self._seat = seat
        self._keep = transfers.append

    def command(self, *command):
        self._keep((0, self._seat, False, command))

    def data(self, data):
        self._keep((0, self._seat, True, data))


class TimedBoard(WiredBoard):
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


def measure(presses):
    times = {"Speedbox": [], "baseline": [], "baseline's Pillow redraw": [], WHOLE_PRESS: []}
    with TemporaryDirectory() as state, closing(Store(Path(state), threaded=False)) as store:
        plays, baseline = _speedbox_plays(store, times), _Baseline(times)
        for done in range(0, presses, ROUND):
            for play in [next(plays) for _ in range(min(ROUND, presses - done))]:
                baseline.time(*play)
    print_times("CPU for one press", times)
    return [times_lower("CPU for one press", times["Speedbox"], times["baseline"], 10)]


def _collectors():
    panels = Panels()
    return panels, [Collector(seat, panels.transfers) for seat in SEATS]


def _speedbox_plays(store, times):
    rng, clock, hardware = Random(0), VirtualClock(), Hardware(Wiring())
    panels, serials = _collectors()
    board = TimedBoard(Wiring(), hardware.pins, serials, clock)
    box = Box(board, store, Options(0, "speed"))
    loop = MainLoop(box)

    def schedule(seat, button, closing, at):
        for edge in bouncing(rng, seat, button, closing, at):
            pin = hardware.pins.pin(edge.line)
            clock.call_at(edge.at, lambda pin=pin, edge=edge: pin.drive(not edge.level, edge.at))

    while True:
        seat, button, plays = next_press(box, rng) or (None, None, False)
        before = box.scene.hand.referee.table.copy() if plays else None
        if seat is not None:
            schedule(seat, button, True, clock.now())
            schedule(seat, button, False, clock.now() + HOLD)
        clock.stop_at = clock.now() + THINKING
        began = thread_time()
        loop.run()
        if plays:
            times[WHOLE_PRESS].append(thread_time() - began)
            (seconds, frames), board.answer = board.answer, None
            times["Speedbox"].append(seconds)
            after = before.copy()
            play_card(after, seat, button)
            check_shows(frames, after)
            panels.time_of(frames)
            yield before, after, seat, button
        panels.catch_up()


class _Baseline:
    def __init__(self, times):
        self._times = times
        self._panels, serials = _collectors()
        self._box = Baseline(serials)

    def time(self, before, after, seat, slot):
        self._box.table = before
        began = thread_time()
        self._box.pressed(seat, slot)
        shown = thread_time()
        images = [draw_table(after, viewer) for viewer in SEATS]
        self._times["baseline's Pillow redraw"].append(thread_time() - shown)
        self._times["baseline"].append(shown - began)
        self._panels.time_of(tuple(map(from_image, images)))
