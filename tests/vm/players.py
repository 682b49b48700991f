"""Fingers on a machine's switches, and eyes on its panels."""

from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random

from hal.wiring import Wiring
from rig.screen_reader import read_table, shows
from tests.vm import screens
from tests.vm.waiting import wait_for

LONGEST_BOUNCE = 0.004
HOLD = 0.025
# Moving a switch takes the guest some microseconds more, and the filter's promise is 200.
SPIKE_WIDTHS = (5e-6, 20e-6, 60e-6, 150e-6)
SPIKE_GAP = 0.006  # long enough for the game to run in between

# Waiting means looking at the same frame again and again, on a core that the guest could use.
_shows, _read_table = lru_cache(shows), lru_cache(read_table)


class Players:
    """For a machine that has `panels`, and can `start` the command `contacts` and `finish` it."""

    wiring = Wiring()  # as it was built

    @cached_property
    def _rng(self):
        return Random(0)

    def edges(self, seat, button, at=0.0, hold=HOLD):
        """One press and release of a bouncing switch, as (seconds, pin, closed)."""
        pin = self.wiring.seats[seat].pins[button]
        for start, closed in ((at, True), (at + hold, False)):
            bounces = (
                self._rng.uniform(0, LONGEST_BOUNCE) for _ in range(self._rng.choice((2, 6)))
            )
            for count, delay in enumerate((0, *sorted(bounces))):
                yield start + delay, pin, closed == (count % 2 == 0)

    def spikes(self, pins, at=0.0):
        """Noise: one brief closure of each of these lines, in a random order."""
        for count, pin in enumerate(self._rng.sample(pins, len(pins))):
            start = at + count * SPIKE_GAP
            yield start, pin, True
            yield start + self._rng.choice(SPIKE_WIDTHS), pin, False

    def move_switches(self, edges):
        """Returns at once, while the switches are still moving."""
        steps = pairwise([(0,), *sorted(edges)])
        words = [f"{(at - last) * 1e6:.0f}:{pin}:{shut:d}" for (last, *_), (at, pin, shut) in steps]
        return self.start("contacts", *words)

    def press(self, seat, *buttons):
        """The pause between presses keeps a slot from being taken for a double tap."""
        presses = (self.edges(seat, key, 0.06 * (n + 1)) for n, key in enumerate(buttons))
        self.finish(self.move_switches(edge for press in presses for edge in press))

    def shows(self, words, seats=screens.SEATS):
        frames = self.panels.frames()
        return all(_shows(frames[seat], words) for seat in seats)

    def wait_to_show(self, words, seats=screens.SEATS):
        wait_for(lambda: self.shows(words, seats), f"{words!r} on the panels")

    def tables(self):
        return [_read_table(frame) for frame in self.panels.frames()]

    def wait_for_cards(self):
        wait_for(lambda: all(all(seen.slots + seen.tops) for seen in self.tables()), "the cards")
        return self.tables()
