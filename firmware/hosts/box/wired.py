"""What a box tells its app of its wiring, and its maker of its figures."""

import os
from collections.abc import Iterator
from pathlib import Path

from firmware import __version__
from firmware.app.effects import Readings
from firmware.app.wiring import Wired, button_name
from firmware.config.learnt import Learnt
from firmware.config.pins import panel_pins
from firmware.modes.home import logo
from firmware.storage.files import write_durably
from hal.pi.header import HEADER_OF_BCM
from hal.wiring import Wiring

REPORT_NAME = "speedbox-report.txt"


def wired_as(learnt: Learnt) -> Wired:
    configured = learnt.config.wiring
    panels = panel_pins(configured, 0), panel_pins(configured, 1)
    return Wired(learnt.findings, configured, HEADER_OF_BCM, panels)


def write_report(learnt: Learnt, readings: Readings, ready_at: float) -> None:
    """Write the maker's report of the box's figures. Raises OSError.

    On the SD card's image, a service then copies it to the boot partition.
    """
    if learnt.state:
        folder = Path(os.environ.get("SPEEDBOX_REPORT_DIR") or learnt.state)
        lines = _figures(learnt.findings.wiring, readings, ready_at)
        write_durably(folder / REPORT_NAME, "".join(f"{line}\n" for line in lines))


def _figures(wiring: Wiring, readings: Readings, ready_at: float) -> Iterator[str]:
    yield f"Speedbox {__version__}: figures since it last started"
    yield ""
    # A Pi's board keeps the kernel's time, which starts at zero.
    logo_seconds = logo.STEP * logo.STEPS
    yield (
        f"Time to home: {ready_at + logo_seconds:.1f} s from the kernel's start,"
        f" with {logo_seconds} s of logo"
    )
    if readings.latencies:
        median, nearly_all, worst = (readings.latency(share) * 1000 for share in (0.5, 0.99, 1))
        yield (
            f"Latency: median {median:.1f} ms, 99th percentile {nearly_all:.1f} ms,"
            f" worst {worst:.1f} ms, over {len(readings.latencies)} plays"
        )
    else:
        yield "Latency: no plays yet. Play a hand, then choose Settings > Tests > Write report"
    yield ""
    yield "Button         Header pin  Presses  Longest bounce  Glitches"
    buttons = (*readings.buttons[0], *readings.buttons[1])
    for place, (pin, health) in enumerate(zip(wiring.button_pins, buttons, strict=True)):
        yield (
            f"{button_name(place)!s:<15}{HEADER_OF_BCM[pin]:>10}{health.presses:>9}"
            f"{health.bounce * 1000:>13.1f} ms{health.glitches:>10}"
        )
