"""A screen that nobody touches: count the bus traffic, and ask the kernel who woke up."""

import re
import socket
import time
from pathlib import Path
from random import Random

from game.play.referee import BOX_MOVES_AFTER, HINT_AFTER
from rig.screen_reader import read_table
from tools.bench.contacts import stroke
from tools.bench.machine import Machine
from tools.bench.report import Finding, print_table

MOST_WAKE_UPS = 5
WATCHDOG_SECONDS = 10  # as in the unit
SEED = 1  # deals both seats a move, so the box makes none for them
SETTLE = 1.0  # for the last tune and the last save to end


def measure(seconds):
    assert HINT_AFTER + SETTLE + seconds < BOX_MOVES_AFTER
    watched = _watch_speedbox(seconds)
    rows = {
        name: (sent, f"{wake_ups:.1f}", f"{busy:.1%}")
        for name, (sent, wake_ups, busy) in watched.items()
    }
    print_table(f"A still screen, for {seconds:g} s", ("transfers", "wakes/s", "CPU"), rows)
    sent, wake_ups, _ = map(max, *watched.values())
    wanted, found = f"under {MOST_WAKE_UPS} wake-ups a second", f"{wake_ups:.1f} a second"
    return [
        Finding("A still screen", "no bus traffic", f"{sent} transfers", sent == 0),
        Finding("A still screen", wanted, found, wake_ups < MOST_WAKE_UPS),
    ]


def _watch_speedbox(seconds):
    with Machine() as machine, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address := str(machine.root / "notify"))
        service = {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": f"{WATCHDOG_SECONDS}000000"}
        machine.start_speedbox("--game", "speed", "--seed", SEED, **service).time_of(all)
        ready = _watch(machine, seconds)
        machine.world.add(stroke(Random(0), 0, 2) + stroke(Random(1), 1, 2), time.monotonic())
        machine.time_of(lambda frames: all(read_table(frame).playable() for frame in frames))
        time.sleep(HINT_AFTER)  # the advice and the hint are changes, so they must come first
        return {"Speedbox, ready screen": ready, "Speedbox, in play": _watch(machine, seconds)}


def _watch(machine, seconds):
    time.sleep(SETTLE)
    machine.listen().catch_up()
    sleeps, cpu = _sleeps(machine), machine.cpu_seconds()
    time.sleep(seconds)
    sent = len(machine.listen().transfers)
    return sent, (_sleeps(machine) - sleeps) / seconds, (machine.cpu_seconds() - cpu) / seconds


def _sleeps(machine):
    """How often any thread has left the processor, which it does once for each wake-up."""
    texts = map(Path.read_text, Path(f"/proc/{machine.process.pid}/task").glob("*/status"))
    return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", "".join(texts))))
