"""From first contact to the last byte of the frame that shows the play on both panels.

`speedbox run` is played as people play it, by reading its panels. The limit and the baselines
answer the same bouncing contact soon after, so that a busy spell on the machine falls on all.
"""

import time
from collections import defaultdict, deque
from contextlib import ExitStack
from random import Random
from statistics import median
from typing import NamedTuple

from firmware.panel.piles import SHOWN_FOR
from game.play.verdicts import Call
from game.tables.games import deal
from game.tables.moves import SEATS
from game.tables.rules import Rules
from game.tables.table import HeadStart
from hal.wiring import Wiring
from rig.screen_reader import read_table
from tools.bench.contacts import HOLD, PAUSE, line_of, stroke
from tools.bench.machine import PATIENCE, Machine
from tools.bench.players import play_card
from tools.bench.programs.baseline import DEBOUNCED, DEBOUNCES, frames_of
from tools.bench.report import beside_baseline, print_times, within

EFFECT = SHOWN_FOR[Call.PLAYED]  # its end is the next change after a play
# A silence this long ends a frame. Another can follow soon, as when a run's counter goes out.
FRAMES_APART = 0.015
BACKLOG = 4  # the others fall behind by so many plays, to have work during a countdown


class Play(NamedTuple):
    edges: list
    sent: list  # (seat, is_data, payload)


def measure(presses):
    """`presses` has a count for each bus. Returns the findings, and times by bus and contender."""
    findings, samples = [], {}
    for bus, count in presses.items():
        with ExitStack() as stack:
            contest = _Contest(stack, bus)
            plays = contest.play(count)
        samples[bus] = contest.times
        size = median(sum(len(payload) for *_, payload in play.sent) for play in plays)
        print_times(f"Latency on {bus} ({size:.0f} bytes a play)", contest.times)
        ours, name = contest.times["Speedbox"], f"Latency on {bus}"
        least = [seconds + Wiring().noise_ms / 1000 for seconds in contest.times["limit"]]
        findings.append(within(name, ours, least, "the limit + the filter", 2))
        findings.append(beside_baseline(name, ours, contest.times[DEBOUNCED]))
    return findings, samples


class _Contest:
    def __init__(self, stack, bus):
        self.times = defaultdict(list)
        self._rng = Random(0)
        names = "Speedbox", "limit", *DEBOUNCES
        self._machines = machines = {name: stack.enter_context(Machine()) for name in names}
        machines["limit"].start("-m", "tools.bench.programs.limit", bus).answer()
        for name in DEBOUNCES:
            machines[name].start("-m", "tools.bench.programs.baseline", bus, name).answer()
            machines[name].freeze()
        machines["Speedbox"].start_speedbox("--game", "speed", "--seed", 0, bus=bus).time_of(all)

    def play(self, count):
        plays, backlog, played_at = [], deque(), time.monotonic()
        while len(plays) < count or backlog:
            assert time.monotonic() < played_at + PATIENCE, "Speedbox offers no card to play"
            wanted = len(plays) < count and len(backlog) < BACKLOG
            if wanted and (choices := self._playable()):
                plays.append(self._time_speedbox(*self._rng.choice(choices)))
                backlog.append(plays[-1])
                played_at = time.monotonic()
            elif backlog:
                self._time_limit(play := backlog.popleft())
                for name in DEBOUNCES:
                    self._time_baseline(name, play)
            else:
                self._ask_for_a_hand()
        return plays

    def _look(self):
        panels = self._machines["Speedbox"].listen()
        panels.catch_up()
        return [read_table(frame) for frame in panels.frames]

    def _playable(self):
        seen = self._look()
        if not all(seen[0].tops) or seen[0].tops != seen[1].tops[::-1]:
            return []  # a countdown, or an update half sent
        if not all(any(each.slots) for each in seen):
            return []  # somebody is out
        return [(seat, slot) for seat in SEATS for slot in seen[seat].playable()]

    def _ask_for_a_hand(self):
        if not any(any(each.slots) for each in self._look()):
            edges = stroke(self._rng, 0, 2) + stroke(self._rng, 1, 2)
            self._machines["Speedbox"].world.add(edges, time.monotonic())
        time.sleep(PAUSE)

    def _press(self, name, edges, lasts):
        """Returns the time of first contact, after sleeping through the whole press."""
        contact = time.monotonic() + PAUSE
        self._machines[name].world.add(edges, contact)
        time.sleep(PAUSE + lasts)
        return contact

    def _time_speedbox(self, seat, slot):
        machine, card = self._machines["Speedbox"], self._look()[seat].slots[slot]
        edges, sent = stroke(self._rng, seat, slot), []
        contact = self._press("Speedbox", edges, EFFECT + 0.03)
        panels = machine.panels
        for at, *transfer in machine.transfers():
            if at > contact:
                sent.append(transfer)
            seen = [read_table(frame) for frame in panels.frames]
            on_both = all(card in each.tops for each in seen)
            answered = not panels.transfers or panels.transfers[0][0] > at + FRAMES_APART
            if answered and on_both and seen[seat].slots[slot] != card:
                self.times["Speedbox"].append(at - contact)
                return Play(edges, sent)
        raise AssertionError

    def _time_limit(self, play):
        machine = self._machines["limit"]
        machine.ask(play.sent)
        contact = self._press("limit", play.edges, HOLD + 0.01)
        for expected, (at, *transfer) in zip(play.sent, machine.transfers(), strict=False):
            assert transfer == expected
            ended_at = at
        self.times["limit"].append(ended_at - contact)

    def _time_baseline(self, name, play):
        """On a deal of its own, since it redraws and resends everything whatever the cards."""
        while not (move := next((table := self._deal()).moves(0), None)):
            pass
        edges = [edge._replace(line=line_of(0, move.slot)) for edge in play.edges]
        machine = self._machines[name]
        with machine.thawed():
            machine.ask(table)
            machine.listen().catch_up()
            contact = self._press(name, edges, HOLD + 0.015)
            play_card(table, 0, move.slot)
            self.times[name].append(machine.time_of(frames_of(table).__eq__) - contact)
            machine.ask(None)

    def _deal(self):
        return deal("speed", Rules(), HeadStart(), self._rng)
