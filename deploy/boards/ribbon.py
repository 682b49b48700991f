# mypy: disable-error-code="import-not-found"
"""Simulates one ribbon in ngspice, from the hub's drivers to the display and the buttons.

The sixteen wires are a ladder of coupled inductors and capacitors, worked out from the ribbon's
geometry. The run clocks a byte while DC changes and cards 1 and 3 are pressed at the same instant,
on either side of card 2.
"""

import subprocess
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .netlist import Board, ohms

LENGTH = 0.5  # m
PITCH, RADIUS = 1.27, 0.18  # mm, of 28 AWG ribbon
DELAY = 4.6e-9  # s/m
RESISTANCE = 0.22  # ohm/m
SECTIONS = 8
SUPPLY = 3.3
EDGE = 2e-9
CYCLES = 4
# The buffer's output in ohms and the display's input in farads. Neither is in a datasheet.
CORNERS = ((15, 10e-12), (60, 40e-12))

# The SSD1309's thresholds, from table 12-1 of its datasheet.
LOW, HIGH = 0.2 * SUPPLY, 0.8 * SUPPLY


class Figure(NamedTuple):
    name: str
    value: float
    limit: float
    is_floor: bool

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.is_floor else self.value <= self.limit


def simulate(hub: Board, pad: Board, hertz: float, folder: Path) -> list[Figure]:
    """Each figure at its worse corner."""
    runs = []
    for driver, load in CORNERS:
        (folder / "ribbon.cir").write_text("\n".join(_deck(hub, pad, hertz, driver, load)))
        subprocess.run(["ngspice", "-b", "ribbon.cir"], cwd=folder, check=True, capture_output=True)
        runs.append(_figures(np.genfromtxt(folder / "ribbon.txt", names=True)))
    return [
        min(both, key=lambda figure: figure.value if figure.is_floor else -figure.value)
        for both in zip(*runs, strict=True)
    ]


def _deck(hub: Board, pad: Board, hertz: float, driver: float, load: float) -> Iterator[str]:
    period = 1 / hertz
    pull_up, guard, series = (ohms(hub.values[ref]) for ref in ("RN1", "RN3", "RN5"))
    press = 1.5 * period + 20e-9  # just after a rising edge, when a glitch would clock a bit

    def square(start: float, width: float) -> str:
        return f"PULSE(0 {SUPPLY} {start} {EDGE} {EDGE} {width - EDGE} {2 * width})"

    drives = {
        "SCK": square(period / 2, period / 2),
        "MOSI": square(period, period),
        "DC": square(2 * period, 2 * period),
        "CS": "0",
        "RES": str(SUPPLY),
    }
    yield "ribbon"
    yield f"Vrail rail 0 {SUPPLY}"
    yield f"Vpress press 0 PULSE(0 1 {press} 1n 1n 1 2)"
    yield ".model contact sw vt=0.5 ron=0.5 roff=1g"
    wires = [pin.net for pin in pad.pins_of("J1")][1:]  # the first, a ground, is the reference
    yield from _ladder(len(wires))
    for wire, net in enumerate(wires):
        near, far = f"n{wire}_0", f"n{wire}_{SECTIONS}"
        if net in drives:
            yield f"V{net} d{net} 0 {drives[net]}"
            yield f"R{net} d{net} {near} {driver + series}"
            yield f"Rpin{net} {far} {net} 1m\nC{net} {net} 0 {load}"
        elif net == "GND":
            yield f"Rnear{wire} {near} 0 10m\nRfar{wire} {far} 0 10m"
        elif net.startswith("+"):
            yield f"Rsupply {near} rail 0.1\nCsupply {far} 0 {pad.values['C8']}"
        else:
            yield f"Rup{net} {near} rail {pull_up}\nR{net} {near} {net} {guard}\nC{net} {net} 0 5p"
            yield f"Lpad{net} {far} s{net} 60n\nCpad{net} s{net} 0 {pad.values['C1']}"
            if net in ("CARD1", "CARD3"):
                yield f"S{net} s{net} 0 press 0 contact"
    yield f"Lreset RES reset 20n\nCreset reset 0 {pad.values['C9']}"
    yield f".control\ntran 0.25n {(CYCLES + 0.25) * period} 0 0.25n"
    yield "set wr_singlescale\nset wr_vecnames\nwrdata ribbon.txt sck mosi cs res card2\nquit"
    yield ".endc\n.end"


def _ladder(count: int) -> Iterator[str]:
    places = PITCH * np.arange(1, count + 1)
    apart = np.maximum(abs(places[:, None] - places), RADIUS)
    henries = 2e-7 * np.log(np.outer(places, places) / (apart * RADIUS))  # in each metre
    farads = DELAY**2 * np.linalg.inv(henries)
    step = LENGTH / SECTIONS
    for part in range(1, SECTIONS + 1):
        for a in range(count):
            name = f"{a}_{part}"
            yield f"Rw{name} n{a}_{part - 1} m{name} {RESISTANCE * step}"
            yield f"L{name} m{name} n{name} {henries[a, a] * step}"
            yield f"Cw{name} n{name} 0 {farads[a].sum() * step}"
        for a, b in combinations(range(count), 2):
            coupling = henries[a, b] / np.sqrt(henries[a, a] * henries[b, b])
            yield f"K{a}_{b}_{part} L{a}_{part} L{b}_{part} {coupling}"
            yield f"Cm{a}_{b}_{part} n{a}_{part} n{b}_{part} {-farads[a, b] * step}"


def _figures(run: Any) -> list[Figure]:
    """Against the SSD1309's table 13-4 and its ratings, and a Pi 4's input threshold."""

    def spans(inside: Any) -> Any:
        """In nanoseconds. The first and last are cut short by the run, and are left out."""
        turns = run["time"][1:][inside[1:] != inside[:-1]] * 1e9
        turns = turns[int(inside[0]) :]
        return turns[: len(turns) // 2 * 2].reshape(-1, 2)

    clock, data = run["sck"], run["mosi"]
    edges = spans((clock > LOW) & (clock < HIGH))
    changes = spans((data > LOW) & (data < HIGH))
    setups = [start - end for start in edges[::2, 0] for end in changes[:, 1] if end < start]
    return [
        Figure("Clock high, ns", np.diff(spans(clock > HIGH)).min(), 50, True),
        Figure("Clock low, ns", np.diff(spans(clock < LOW)).min(), 50, True),
        Figure("Clock rise or fall, ns", np.diff(edges).max(), 40, False),
        Figure("False clock edges", len(edges) - 2 * CYCLES, 0, False),
        Figure("Data set-up, ns", min(setups), 15, True),
        Figure("Clock overshoot, V", max(clock.max() - SUPPLY, -clock.min()), 0.3, False),
        Figure("CS while low, V", run["cs"].max(), LOW, False),
        Figure("RES while high, V", run["res"].min(), HIGH, True),
        Figure("An open button at the Pi, V", run["card2"].min(), 2.0, True),
    ]
