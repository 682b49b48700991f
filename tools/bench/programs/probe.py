"""Times whichever tree is on PYTHONPATH, which may be an earlier commit's. Run it by its path."""

import os
import pickle
import sys
from pathlib import Path
from time import monotonic, process_time, sleep

REST = 0.004  # from one press to the next, in real time


def tell(answer):
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def time_presses():
    """With the tree's own benchmark, as only that knows how to play its app."""
    from statistics import mean, median
    from tempfile import mkdtemp

    from firmware.storage.store import Store
    from tools.bench.cpu import _TimedSpeedbox

    store = Store(Path(mkdtemp(dir=".")))
    box = _TimedSpeedbox(store)
    run = box._run

    def run_and_rest():
        """Ours sleeps while its store writes, which cools the caches. So all rest equally long."""
        rested_at, seconds = monotonic() + REST, run()
        sleep(max(0, rested_at - monotonic()))
        return seconds

    box._run = run_and_rest
    while True:
        box.play(count := pickle.load(sys.stdin.buffer))
        # Only some presses bring a checkpoint, which a median could leave out.
        alone, whole = median(box.times[-count:]), mean(box.whole_presses[-count:])
        tell({"The play alone": alone, "A whole press": whole})


def time_start():
    from firmware.cli import main
    from hal.gpio_board import GpioBoard

    costs, show = {}, GpioBoard.show

    def timed_show(*arguments, **options):
        show(*arguments, **options)
        costs.setdefault("Start to first pixels", process_time())

    def wait(*_):
        tell(costs | {"Start to ready": process_time()})
        os._exit(0)

    GpioBoard.show, GpioBoard.wait = timed_show, wait
    main(sys.argv[1:])


if __name__ == "__main__":
    if sys.argv[1] == "press":
        time_presses()
    else:
        time_start()
