"""Contacts that bounce, and their edges as lgpio delivers them."""

import time
from math import inf
from typing import NamedTuple

from hal.wiring import Wiring

LONGEST_BOUNCE = 0.004
MOST_REBOUNDS = 4
DELIVERY = 0.0007  # lgpio holds an edge for 0.5 ms to sort it, and looks every 0.5 ms
_LEAD = 0.001  # lets every thread fall asleep before first contact


class Edge(NamedTuple):
    at: float
    line: int
    level: int


def bouncing(rng, seat, button, closing=True, at=0.0):
    """The edges of one press or release, from first contact."""
    line, lasts = Wiring().seats[seat].pins[button], rng.uniform(0, LONGEST_BOUNCE)
    between = sorted(rng.uniform(0, lasts) for _ in range(2 * rng.randint(1, MOST_REBOUNDS) - 1))
    return [
        Edge(at + after, line, (index + (not closing)) % 2)
        for index, after in enumerate((0, *between, lasts))
    ]


def reported(edges, debounce):
    """What lgpio reports, in order. `debounce` is in microseconds, by line.

    As xDebWatEvt in its lgPthAlerts.c has it, a debounced line reports a level only once it has
    lasted for the whole period, and stamps it at the end of that period.
    """
    reports = []
    for line in {edge.line for edge in edges}:
        own = sorted(edge for edge in edges if edge.line == line)
        period, level = debounce.get(line, 0) / 1e6, 1 - own[0].level
        for edge, next_at in zip(own, [*(edge.at for edge in own[1:]), inf], strict=True):
            if next_at - edge.at >= period and edge.level != level:
                level = edge.level
                reports.append(edge._replace(at=edge.at + period))
    return sorted(reports)


def deliver(lgpio, edges, ahead=0.0):
    """Be lgpio's callback thread for these edges. Returns the real time of first contact.

    The program's clock is `ahead` of the real one by so many seconds.
    """
    reports = reported(edges, lgpio.debounce)
    start = time.monotonic() + _LEAD
    for edge in reports:
        if (early := start + edge.at + DELIVERY - time.monotonic()) > 0:
            time.sleep(early)
        _call_back(lgpio, edge, start + ahead)
    return start


def deliver_at_once(lgpio, edges, start):
    """For edges that fall in skipped time. They keep their stamps."""
    for edge in reported(edges, lgpio.debounce):
        _call_back(lgpio, edge, start)


def _call_back(lgpio, edge, start):
    lgpio.callbacks[edge.line](0, edge.line, edge.level, round((start + edge.at) * 1e9))
