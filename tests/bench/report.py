"""What a measure hands back: lines of figures, and a verdict on each target."""

from statistics import median, quantiles
from typing import NamedTuple


class Target(NamedTuple):
    name: str
    wanted: str
    found: str
    met: bool


def times_lower(name, ours, baseline, wanted):
    ratio = median(baseline) / median(ours)
    return Target(name, f"at least {wanted}x below the baseline", f"{ratio:.2f}x", ratio >= wanted)


def within(name, ours, other, what, wanted):
    ratio = median(ours) / median(other)
    return Target(name, f"within {wanted}x of {what}", f"{ratio:.2f}x", ratio <= wanted)


def print_times(title, samples):
    """`samples` has a list of seconds for each name."""
    headings = "".join(
        f"{heading:>9}" for heading in ("count", "median", "p99", "p25", "p75", "max")
    )
    print(f"{title + ', ms':<44}{headings}")
    for name, seconds in samples.items():
        percentiles = [0, *quantiles(seconds, n=100, method="inclusive"), max(seconds)]
        figures = "".join(f"{percentiles[rank] * 1000:9.3f}" for rank in (50, 99, 25, 75, 100))
        print(f"  {name:<42}{len(seconds):9}{figures}")
