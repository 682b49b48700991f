"""From starting `speedbox run` to the logo on both panels, against just importing its drivers."""

import time
from statistics import median

from firmware.panel.logo import draw_logo
from hal.pi.board import RESET_LOW_SECONDS, RESET_RECOVERY_SECONDS
from tools.bench.machine import Machine
from tools.bench.report import Finding, print_times

IMPORTS = """
import gpiozero, luma.oled.device, time
imported_at = time.monotonic()
from tools.bench.programs import tell
tell(imported_at)
"""
RESET = RESET_LOW_SECONDS + RESET_RECOVERY_SECONDS


def measure(starts):
    # The first pair fills the bytecode cache.
    _, *pairs = [(_time_speedbox(), _time_imports()) for _ in range(starts + 1)]
    ours, imports = zip(*pairs, strict=True)
    print_times("Start-up", {"Speedbox, to first pixels": ours, "the imports alone": imports})
    allowed = 1.5 * median(imports) + RESET
    wanted = f"1.5x the imports + the reset: {allowed * 1000:.0f} ms"
    found = f"{median(ours) * 1000:.0f} ms"
    return [Finding("Start to first pixels", wanted, found, median(ours) <= allowed)]


def _time_imports():
    with Machine() as machine:
        return machine.start("-c", IMPORTS).answer() - machine.started_at


def _time_speedbox():
    logos = draw_logo(), draw_logo()
    with Machine() as machine:
        machine.start_speedbox()
        time.sleep(0.4)  # decoding the transfers any sooner would take its processor
        return machine.time_of(logos.__eq__) - machine.started_at
