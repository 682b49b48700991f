"""The virtual clock's rules, and the board on real threads. Timeouts only guard against hangs."""

import runpy
import sys
from contextlib import closing
from queue import SimpleQueue
from threading import Event, current_thread

import pytest

from hal.clock import RealClock
from hal.emulator.parts import EmulatedParts
from hal.emulator.workbench import VirtualClock, Workbench
from hal.events import Button, ButtonEvent, Signal
from hal.gpio_board import GpioBoard
from hal.wiring import Wiring
from tests.hal.support import Traffic, wired

PATIENCE = 20


def test_the_virtual_clock_jumps_to_deadlines_and_stops_where_told():
    box = Workbench()
    box.stop_at = 10
    box.tap(0, Button.ROW1, 11)
    assert (box.board.wait(3), box.board.now()) == ([], 3)
    box.board.post(Signal.WAKE)
    assert (box.board.wait(5), box.board.now()) == ([Signal.WAKE], 3)
    assert (box.board.wait(12), box.board.now()) == ([Signal.QUIT], 10)


def test_with_nothing_to_wait_for_the_virtual_box_quits():
    box = Workbench()
    assert (box.board.wait(None), box.board.now()) == ([Signal.QUIT], 0)


def threaded(wiring):
    traffic = Traffic()
    parts = EmulatedParts(wiring, traffic.cable)
    board = GpioBoard(wiring, parts.pins, parts.serials, RealClock())
    traffic.clear()
    return board, parts, traffic


def after_data(cable, action):
    carry = cable.carry

    def carry_then_act(is_data, payload):
        delivered = carry(is_data, payload)
        if is_data:
            action(bytes(payload))
        return delivered

    cable.carry = carry_then_act


def test_a_slow_panel_blocks_nobody_and_gets_the_newest_frame_not_a_backlog():
    board, parts, traffic = threaded(Wiring())
    stalled, free, newest = Event(), Event(), Event()

    def stall(payload):
        stalled.set()
        free.wait(PATIENCE)
        if payload == bytes([99]):
            newest.set()

    after_data(parts.cables[0], stall)
    with closing(board):
        board.show((1, 0))
        assert stalled.wait(PATIENCE)
        for frame in range(2, 100):
            board.show((frame, 0))
        free.set()
        assert newest.wait(PATIENCE)
        assert traffic.data() == [(0, bytes([1])), (0, bytes([99]))]
    assert not parts.panels[0].on


def test_a_hung_bus_does_not_hold_up_a_panel_on_another():
    first, second = wired(bus="i2c", port=1).seats[0], wired(bus="i2c", port=4).seats[1]
    board, parts, _ = threaded(Wiring(seats=(first, second)))
    free, shown = Event(), Event()
    after_data(parts.cables[0], lambda _: free.wait(2 * PATIENCE))
    after_data(parts.cables[1], lambda _: shown.set())
    with closing(board):
        board.show((1, 1))
        assert shown.wait(PATIENCE)
        free.set()


def test_a_writers_crash_reaches_the_main_loop():
    board, parts, _ = threaded(Wiring())
    after_data(parts.cables[0], lambda _: 1 / 0)
    with closing(board), pytest.raises(ZeroDivisionError):
        board.show((1, 0))
        board.wait(board.now() + PATIENCE)


def test_an_idle_worker_runs_only_when_asked():
    clock, runs = RealClock(), []
    worker = clock.start("test", lambda: runs.append(None))
    assert clock.take(clock.now() + 0.05) == []
    assert len(runs) == 1
    worker.stop()
    assert len(runs) == 2


@pytest.mark.parametrize(("bus", "by_the_caller"), [("spi", True), ("i2c", False)])
def test_only_on_spi_is_a_play_sent_with_no_change_of_thread(bus, by_the_caller):
    board, parts, _ = threaded(wired(bus=bus))
    senders = SimpleQueue()
    after_data(parts.cables[0], lambda _: senders.put(current_thread()))
    with closing(board):
        board.show((1, 0), pressed_at=board.now())
        assert (senders.get(timeout=PATIENCE) is current_thread()) is by_the_caller


def test_a_play_never_cuts_into_a_write_that_is_under_way():
    board, parts, traffic = threaded(Wiring())
    stalled, free, played = Event(), Event(), Event()
    after_data(parts.cables[0], lambda _: (stalled.set(), free.wait(PATIENCE)))
    after_data(parts.cables[1], lambda _: played.set())
    with closing(board):
        board.show((1, 0))
        assert stalled.wait(PATIENCE)
        board.show((1, 2), pressed_at=board.now())
        assert traffic.data() == [(0, bytes([1]))]
        free.set()
        assert played.wait(PATIENCE)


def test_a_deadline_from_a_hurried_run_is_kept():
    clock, runs, due = RealClock(), [], Event()

    def job():
        runs.append(None)
        if len(runs) == 3:
            due.set()
        return clock.now() if len(runs) == 2 else None

    worker = clock.start("test", job)
    worker.hurry()
    assert due.wait(PATIENCE)
    worker.stop()


@pytest.mark.parametrize(("platform", "now"), [("win32", 2.0), ("linux", 1.0)])
def test_windows_gets_the_fine_clock_and_linux_the_kernels(monkeypatch, platform, now):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        patch.setattr("time.monotonic", lambda: 1.0)
        patch.setattr("time.perf_counter", lambda: 2.0)
        clock = runpy.run_path(sys.modules["hal.clock"].__file__)
    assert (clock["RealClock"]().now(), clock["seconds_until"](5)) == (now, 5 - now)


def test_a_press_that_comes_just_after_the_sleep_ends_is_not_overtaken_by_the_deadline():
    parts = EmulatedParts(Wiring())

    class Stalling(VirtualClock):
        def take(self, deadline):
            messages = super().take(deadline)
            parts.set_switch(0, Button.ROW1, True, 0.9)
            return messages

    board = GpioBoard(Wiring(), parts.pins, parts.serials, Stalling())
    assert board.wait(1) == [ButtonEvent(0, Button.ROW1, True, 0.9)]
