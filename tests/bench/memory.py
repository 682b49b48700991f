"""The resident memory of `speedbox run`, early and late in a very long session."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.processes import python, speedbox_run
from tests.bench.report import Target

LIMIT_MB = 45


def measure(early, late):
    with TemporaryDirectory() as name:
        folder = Path(name)
        _play(folder, 1)  # fills the bytecode cache: a box does not compile its source
        (first, _), (last, peak) = _play(folder, early, late)
    print("Resident memory")
    print(
        f"  {first:.3f} MB after {early} hands, {last:.3f} MB after {late}, {peak:.3f} MB at most"
    )
    growth = f"{(last - first) * 1000:+.0f} kB"
    return [
        Target("Memory", f"under {LIMIT_MB} MB", f"{peak:.1f} MB", peak < LIMIT_MB),
        Target("Memory", f"no higher after {late} hands than {early}", growth, last <= first),
    ]


def _play(folder, *checkpoints):
    """(resident, the most so far) in megabytes, after each of these numbers of hands."""
    hands = ",".join(map(str, checkpoints))
    run = *speedbox_run(folder), "--game", "speed", "--seed", 0
    printed = python(folder, "-m", "tests.bench.many_hands", folder, hands, *run)
    sizes = ([int(kib) * 1024 / 1e6 for kib in line.split()[1:]] for line in printed.splitlines())
    return [(now, max(now, peak)) for now, peak in sizes]
