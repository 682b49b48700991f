"""`make bench-web`: the figures in docs/performance.md. Exit status 1 if one misses its target."""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

import click

from tools.page_bench.fairness import farther_seats_share
from tools.page_bench.latency import measure
from tools.page_bench.paint import paint

ROUND_TRIPS = (0.005, 0.04, 0.15)
FAIR_WITHIN = 0.04
SLOWER_AT_MOST = 1.3


def latency(plays):
    times = measure(plays)
    names = {"page": "a play to its screen", "echo": "a bare echo", "step": "the app's step"}
    for kind, name in names.items():
        middle, slow = median(times[kind]), quantiles(times[kind], n=20)[-1]
        print(f"{name:22} median {middle * 1000:.2f} ms, 95th percentile {slow * 1000:.2f} ms")
    ratio = median(times["page"]) / (median(times["echo"]) + median(times["step"]))
    print(f"ratio to echo plus step: {ratio:.2f} (target: {SLOWER_AT_MOST} or less)")
    return ratio <= SLOWER_AT_MOST


def _hands(hands, trip, matched):
    """The longest trip is nearest to its limit, and 1,000 hands are uncertain by 3 points."""
    return 3 * hands if matched and trip == max(ROUND_TRIPS) else hands


def fairness(hands):
    cases = [(seat, trip, True) for trip in ROUND_TRIPS for seat in (0, 1)]
    cases.append((1, max(ROUND_TRIPS), False))
    fair = True
    with ProcessPoolExecutor(len(cases)) as pool:
        shares = [
            pool.submit(
                farther_seats_share, seat, trip, _hands(hands, trip, matched), seed, matched
            )
            for seed, (seat, trip, matched) in enumerate(cases)
        ]
        for (seat, trip, matched), share in zip(cases, shares, strict=True):
            note = "" if matched else ", with no delay"
            print(f"seat {seat + 1} at {trip * 1000:.0f} ms wins {share.result():.1%}{note}")
            fair &= not matched or abs(share.result() - 0.5) <= FAIR_WITHIN
    return fair


@click.command()
@click.option("--plays", default=100, help="Plays to time; 0 for none.")
@click.option("--hands", default=1000, help="Hands for each win rate; 0 for none.")
@click.option("--screens", default=80, help="Tables to paint in Chromium; 0 for none.")
def main(plays, hands, screens):
    parts = (latency, plays), (paint, screens), (fairness, hands)
    met = [part(count) for part, count in parts if count]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
