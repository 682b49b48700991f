"""The resident memory of `speedbox run`, early and late in a very long session."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.bench.processes import python, speedbox_run
from tests.bench.report import Target

LIMIT_MB = 45
# The heap creeps by a few pages as malloc's caches fill. Any leak costs a hand at least this.
SMALLEST_ALLOCATION = 16


class Size(NamedTuple):
    """In megabytes, but for Python's count of its live blocks."""

    resident: float
    heap: float  # the rest is mapped from files, and the kernel drops those pages as it likes
    most: float
    blocks: int


def measure(early, late):
    with TemporaryDirectory() as name:
        folder = Path(name)
        _play(folder, 1)  # fills the bytecode cache: a box does not compile its source
        first, last = _play(folder, early, late)
    print(f"{'Memory, MB':<44}{'resident':>10}{'heap':>10}{'blocks':>10}")
    for hands, size in ((early, first), (late, last)):
        print(
            f"  {f'after {hands} hands':<42}{size.resident:10.3f}{size.heap:10.3f}{size.blocks:10}"
        )
    most = max(first.resident, first.most, last.resident, last.most)
    growth = (last.heap - first.heap) * 1e6
    level = growth < SMALLEST_ALLOCATION * (late - early)
    found = f"heap {growth / 1000:+.0f} kB, {last.blocks - first.blocks:+} blocks"
    return [
        Target("Memory", f"under {LIMIT_MB} MB", f"{most:.1f} MB at most", most < LIMIT_MB),
        Target("Memory", f"grows by under {SMALLEST_ALLOCATION} bytes a hand", found, level),
    ]


def _play(folder, *checkpoints):
    """The sizes after each of these numbers of hands."""
    hands = ",".join(map(str, checkpoints))
    run = *speedbox_run(folder), "--game", "speed", "--seed", 0
    printed = python(folder, "-m", "tests.bench.many_hands", folder, hands, *run)
    rows = (map(int, line.split()) for line in printed.splitlines())
    return [Size(*(kib * 1024 / 1e6 for kib in sizes), blocks) for *sizes, blocks in rows]
