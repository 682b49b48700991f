"""Many races, and a control: without the timeline's reordering, some must be misjudged."""

import os
from collections import Counter
from contextlib import ExitStack

from tools.bench.machine import Machine
from tools.bench.report import Finding, print_table

FAULTS = ("misjudged", "mistold", "lost", "extra")
FEWEST_CONTROLS = 50


def measure(races, others):
    cores = len(os.sched_getaffinity(0))
    tallies = {
        "Speedbox": _race_speedbox("plain", races, 2 * cores),
        "Speedbox, beside a spinning thread": _race_speedbox("spinning", others, 2 * cores),
        "Speedbox without reordering": _race_speedbox("unordered", max(others, FEWEST_CONTROLS), 1),
    }
    columns = ("count", "reversed", *FAULTS)
    rows = {name: [tally[column] for column in columns] for name, tally in tallies.items()}
    print_table("Races", columns, rows)
    plain, spinning, control = tallies.values()
    found = f"{control['misjudged']} in {control['count']}"
    return [
        _faultless("Races", plain),
        _faultless("Races, busy", spinning),
        Finding(
            "Races, control", "some misjudged with no reordering", found, control["misjudged"] > 0
        ),
    ]


def _faultless(name, tally):
    faults = sum(tally[fault] for fault in FAULTS)
    found = f"{faults} in {tally['count']}, of which {tally['reversed']} came reversed"
    return Finding(name, "none misjudged, mistold, lost or extra", found, not faults)


def _race_speedbox(variant, count, boxes):
    with ExitStack() as stack:
        machines = [stack.enter_context(Machine()) for _ in range(boxes)]
        for seed, machine in enumerate(machines):
            share = len(range(seed, count, boxes))
            machine.start("-m", "tools.bench.programs.racing", variant, seed, share)
        return sum((machine.answer() for machine in machines), Counter())
