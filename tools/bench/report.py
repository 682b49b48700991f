"""What a measure hands back: tables of figures, and findings, some of which have a target."""

from statistics import median, quantiles
from typing import NamedTuple

MARK = "<!-- make bench ARGS=--record -->"
PLOT = "![Histograms of the latencies on SPI and on I2C](images/latency.png)\n"


class Finding(NamedTuple):
    """One line of the summary. With no target, it is only reported."""

    name: str
    wanted: str
    found: str
    met: bool | None

    @property
    def verdict(self):
        return {True: "met", False: "MISSED", None: ""}[self.met]


def reported(name, found):
    return Finding(name, "none", found, None)


def beside_baseline(name, ours, baseline):
    """This ratio depends on the processor, so it has no target."""
    return reported(name, f"the baseline takes {median(baseline) / median(ours):.1f}x as long")


def within(name, ours, other, what, wanted):
    ratio = median(ours) / median(other)
    return Finding(name, f"within {wanted}x of {what}", f"{ratio:.2f}x", ratio <= wanted)


class Table(NamedTuple):
    title: str
    headings: tuple
    rows: dict  # the cells, by name

    def markdown(self):
        rows = [(self.title, *self.headings), ("---",) * (1 + len(self.headings))]
        rows += [(name, *cells) for name, cells in self.rows.items()]
        return "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)


printed = []


def print_table(title, headings, rows):
    printed.append(Table(title, headings, rows))
    for name, cells in ((title, headings), *((f"  {name}", row) for name, row in rows.items())):
        print(f"{name:<48}" + "".join(f"{cell:>10}" for cell in cells))


def print_times(title, samples):
    """`samples` has a list of seconds for each name."""
    rows = {}
    for name, seconds in samples.items():
        percentiles = [0, *quantiles(seconds, n=100, method="inclusive"), max(seconds)]
        figures = (percentiles[rank] * 1000 for rank in (50, 25, 75, 95, 100))
        rows[name] = len(seconds), *(f"{ms:.{2 if ms < 10 else 1}f}" for ms in figures)
    print_table(f"{title}, ms", ("count", "median", "p25", "p75", "p95", "max"), rows)


def with_results(page, machine, findings, tables):
    """Return the page with these figures in place of those between its two marks."""
    before, _, after = page.split(MARK)
    verdicts = "| Measure | Finding | Found | |\n| --- | --- | --- | --- |\n" + "".join(
        f"| {each.name} | {each.wanted} | {each.found} | {each.verdict} |\n" for each in findings
    )
    results = "\n".join([f"{machine}\n", verdicts, PLOT, *map(Table.markdown, tables)])
    return f"{before}{MARK}\n\n{results}\n{MARK}{after}"
