"""Races in the real main loop, each on a fresh deal. Only the waits between them are skipped."""

import os
import sys
from collections import Counter
from contextlib import closing
from math import inf, isclose
from pathlib import Path
from random import Random
from threading import Thread

from firmware.app.guard import DEAF_FOR
from firmware.hosts.box.loop import MainLoop
from firmware.modes.start import Options
from firmware.storage.saves import SaveCheckpoint
from firmware.storage.store import Store
from game.play.referee import COUNTDOWN
from game.play.timeline import Timeline
from game.play.verdicts import Call
from game.records.record import Record
from game.tables.moves import SEATS
from hal.events import ButtonEvent, Signal
from hal.pi import board as pi
from hal.wiring import Wiring
from tools.bench.contacts import HOLD, Edge, line_of
from tools.bench.players import THINKING
from tools.bench.programs import tell
from tools.bench.programs.skipping import SkippingClock
from tools.bench.race import NOISE_LEADS_BY, make_race

LEAD = 0.0005  # lets the main loop fall asleep before first contact


class StoppingClock(SkippingClock):
    stop_at = inf

    def take(self, deadline):
        messages = super().take(min(self.stop_at, inf if deadline is None else deadline))
        return [*messages, Signal.QUIT] if self.now() >= self.stop_at else messages


def run_races(board, store, rng, count):
    world, tally, heard = StoppingClock.world, Counter(), _overhear_presses(board)
    for _ in range(count):
        race = make_race(rng)
        loop = _open_on(race.table, board, store)
        heard.clear()

        contact = world.now() + NOISE_LEADS_BY + LEAD
        world.add(race.edges + race.releases, contact)
        world.skip(NOISE_LEADS_BY)
        _run(loop, contact + max(race.edges).at + LEAD)
        _skip(loop, 2 * HOLD)

        hand = loop.app.stacks.front(0).hand
        won_rightly = [entry.move for entry in hand.referee.entries] == [race.winning]
        tally += race.tally(heard, won_rightly)
        tally["mistold"] += won_rightly and not _loser_is_told_the_gap(race, hand)
    return tally


def _open_on(table, board, store):
    """Both seats say that they are ready, and the countdown passes."""
    store.save([SaveCheckpoint(None)])  # or the last race's match would be asked about
    deck = Record(table.name, table.rules, table.head_start, table.deck)
    loop, world = MainLoop(board, store, Options(0, table.name, deck)), StoppingClock.world
    lines = [line_of(seat, 2) for seat in SEATS]
    edges = [Edge(level * HOLD, line, level) for line in lines for level in (0, 1)]
    world.add(edges, world.now() + DEAF_FOR)
    _skip(loop, DEAF_FOR + 2 * HOLD)
    _skip(loop, COUNTDOWN + THINKING)
    return loop


def _run(loop, until):
    StoppingClock.stop_at = until
    loop.run_until_quit()


def _skip(loop, seconds):
    StoppingClock.world.skip(seconds)
    _run(loop, 0)


def _overhear_presses(board):
    heard, wait = [], board.wait

    def overheard(deadline):
        events = wait(deadline)
        heard.extend(event[:2] for event in events if isinstance(event, ButtonEvent) and event.down)
        return events

    board.wait = overheard
    return heard


def _loser_is_told_the_gap(race, hand):
    verdict = hand.view(race.losing.seat).verdict
    if verdict is None:  # the winning card may leave the table stuck, and a countdown is deaf
        return not any(map(hand.referee.table.can_move, SEATS))
    return verdict.call is Call.BEATEN and isclose(verdict.margin, race.stamped_gap, abs_tol=1e-6)


def _spin():
    while True:
        pass


def _remove_the_reordering():
    put = Timeline.put
    Timeline.put = lambda self, given: put(self, given._replace(at=max(given.at, self.hand.now)))


def main(variant, seed, count):
    if variant == "spinning":
        Thread(target=_spin, daemon=True).start()
    elif variant == "unordered":
        _remove_the_reordering()
    StoppingClock.install()
    state = Path(os.environ["FAKE_ROOT"], "state")
    with closing(pi.open_board(Wiring())) as board, closing(Store(state)) as store:
        tell(run_races(board, store, Random(int(seed)), int(count)))


if __name__ == "__main__":
    main(*sys.argv[1:])
