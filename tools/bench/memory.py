"""The resident memory of `speedbox run`, early and late in a very long session."""

from typing import NamedTuple

from tools.bench.machine import Machine
from tools.bench.report import Finding, print_table, reported

LIMIT_MB = 48
# Growth is a leak only once History and the cache of laid-out words are full.
CACHES_FILL_BY = 500  # hands
# The C heap creeps by a few pages for longer, as malloc's own caches fill.
HEAP_SETTLES_BY = 1000  # hands
SMALLEST_ALLOCATION = 16  # bytes. Any leak costs a hand at least this


class Size(NamedTuple):
    """In megabytes, but for Python's count of its live blocks."""

    resident: float
    heap: float  # the rest is mapped from files, and the kernel drops those pages as it likes
    most: float
    blocks: int


def measure(early, late):
    _play(1)  # fills the bytecode cache: a box does not compile its source
    first, last = _play(early, late)
    rows = {
        f"after {hands} hands": (f"{size.resident:.2f}", f"{size.heap:.2f}", size.blocks)
        for hands, size in ((early, first), (late, last))
    }
    print_table("Memory, MB", ("resident", "heap", "blocks"), rows)
    return judged(first, last, early, late)


def judged(first, last, early, late):
    """Judge the sizes after `early` and `late` hands, as far as the run was long enough."""
    most = max(first.resident, first.most, last.resident, last.most)
    heap, blocks, hands = (last.heap - first.heap) * 1e6, last.blocks - first.blocks, late - early
    found = f"{most:.1f} MB at most"
    findings = [Finding("Memory", f"under {LIMIT_MB} MB", found, most < LIMIT_MB)]
    if early >= CACHES_FILL_BY:
        wanted = "under one more Python block a hand"
        findings.append(Finding("Memory", wanted, f"{blocks:+} in {hands} hands", blocks < hands))
    else:
        findings.append(reported("Memory", "too few hands to judge its growth"))
    if early >= HEAP_SETTLES_BY:
        wanted = f"grows by under {SMALLEST_ALLOCATION} bytes a hand"
        found = f"heap {heap / 1000:+.0f} kB in {hands} hands"
        findings.append(Finding("Memory", wanted, found, heap < SMALLEST_ALLOCATION * hands))
    return findings


def _play(*checkpoints):
    """The sizes after each of these numbers of hands."""
    hands = ",".join(map(str, checkpoints))
    with Machine(instant_buses=True) as machine:
        run = *machine.run_arguments(), "--game", "speed", "--seed", 0
        machine.start("-m", "tools.bench.programs.many_hands", hands, *run)
        rows = [machine.answer() for _ in checkpoints]
    return [Size(*(kib * 1024 / 1e6 for kib in sizes), blocks) for *sizes, blocks in rows]
