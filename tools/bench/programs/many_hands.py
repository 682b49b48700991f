"""The real command line, played hand after hand through its pins, telling its size as it goes."""

import re
import sys
import time
from pathlib import Path
from random import Random

from firmware.cli import main
from firmware.hosts.box import loop
from firmware.modes.play.results import HandResults
from firmware.storage.saves import SaveStatus
from game.play.referee import COUNTDOWN
from hal.events import Signal
from tools.bench.contacts import HOLD, Edge, line_of
from tools.bench.players import THINKING, next_press
from tools.bench.programs import tell
from tools.bench.programs.skipping import SkippingClock


def resident():
    """In KiB: all of it and the heap, which are counted page by page, and the most so far."""
    text = Path("/proc/self/smaps_rollup").read_text() + Path("/proc/self/status").read_text()
    fields = "Rss", "Anonymous", "VmHWM"
    return [int(re.search(rf"^{field}:\s*(\d+)", text, re.MULTILINE)[1]) for field in fields]


class PlayingClock(SkippingClock):
    """Where the main loop would sleep, a player presses a button and time skips on."""

    rng = Random(0)
    hands = 0
    between_hands = False

    def take(self, deadline):
        over = isinstance(self.app.stacks.front(0), HandResults)
        if over and not self.between_hands:
            # People take long enough over the result for the hand to be saved.
            if self.app.context.saved.status is SaveStatus.SAVING:
                return super().take(None)
            self._count_the_hand()
        self.between_hands = over
        if press := next_press(self.app, self.rng):
            line = line_of(*press[:2])
            self.world.add([Edge(0, line, 0), Edge(HOLD, line, 1)], self.now())
        self.world.skip(THINKING + self.rng.random() if press else COUNTDOWN)
        return super().take(0) if self.checkpoints else [Signal.QUIT]

    def _count_the_hand(self):
        assert self.app.context.saved.status is SaveStatus.SAVED
        self.hands += 1
        if self.hands == self.checkpoints[0]:
            time.sleep(0.1)  # for the other threads to finish
            sys._clear_type_cache()  # it keeps up to 4,096 names alive
            tell((*resident(), sys.getallocatedblocks()))
            del self.checkpoints[0]


class WatchedLoop(loop.MainLoop):
    def run(self):
        PlayingClock.app = self.app
        super().run()


if __name__ == "__main__":
    PlayingClock.checkpoints = [int(count) for count in sys.argv[1].split(",")]
    PlayingClock.install()
    loop.MainLoop = WatchedLoop
    main(sys.argv[2:])
