"""A process for memory.py: the real command line, played hand after hand through its pins."""

import re
import sys
import time
from collections import deque
from pathlib import Path
from random import Random

from tests.bench.kernel import Kernel


def resident():
    """Kilobytes now, counted page by page, and at the most."""
    now = re.search(r"Rss:\s*(\d+)", Path("/proc/self/smaps_rollup").read_text())
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return now[1], peak[1]


def play(kernel, checkpoints, arguments):
    from firmware import loop
    from firmware.cli import main
    from firmware.scenes.results import HandOver
    from firmware.storage import SaveStatus
    from game.referee import COUNTDOWN
    from hal import pi
    from hal.events import Signal
    from hal.wiring import Wiring
    from tests.bench.contacts import Edge, deliver_at_once
    from tests.bench.players import THINKING, next_press
    from tests.bench.skipping import SkippingClock

    rng = Random(0)

    class PlayingClock(SkippingClock):
        """Where the main loop would sleep, a player presses a button and time skips on."""

        box = None
        hands = 0
        between_hands = False

        def take(self, deadline):
            self._count_hands()
            press, start = next_press(self.box, rng), self.now()
            self.ahead += THINKING if press else COUNTDOWN
            if press:
                seat, button, _ = press
                line = Wiring().seats[seat].pins[button]
                edges = [Edge(0, line, 0), Edge(0.05, line, 1)]
                deliver_at_once(kernel.lgpio, edges, start)
            self.put(Signal.WAKE if checkpoints else Signal.QUIT)
            return super().take(deadline)

        def _count_hands(self):
            over = isinstance(self.box.scene, HandOver)
            self.hands += over and not self.between_hands
            self.between_hands = over
            if checkpoints and self.hands == checkpoints[0]:
                self.finish_jobs()
                while self.box.store.status is SaveStatus.SAVING:
                    time.sleep(0.01)
                assert self.box.store.status is SaveStatus.SAVED
                print(checkpoints.pop(0), *resident())

    class WatchedLoop(loop.MainLoop):
        def __init__(self, box):
            PlayingClock.box = box
            super().__init__(box)

    pi.RealClock, loop.MainLoop = PlayingClock, WatchedLoop
    main(arguments)


if __name__ == "__main__":
    devices, hands, *arguments = sys.argv[1:]
    kernel = Kernel(Path(devices))
    kernel.transfers = deque(maxlen=0)
    play(kernel, [int(count) for count in hands.split(",")], arguments)
