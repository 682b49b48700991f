"""`make bench-friends`: the win rates in docs/performance.md. It fails if one misses its target.

One seat is the host's own, which has no round trip. The other is a friend's, through the relay.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

import click

from tools.page_bench.fairness import farther_seats_share

ROUND_TRIPS = (0.02, 0.1, 0.2)
FAIR_WITHIN = 0.04


@click.command()
@click.option("--hands", default=3000, help="Hands for each win rate.")
def main(hands):
    cases = [(seat, trip) for trip in ROUND_TRIPS for seat in (0, 1)]
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(farther_seats_share, seat, trip, hands, seed, near=0)
            for seed, (seat, trip) in enumerate(cases)
        ]
        for (seat, trip), job in zip(cases, jobs, strict=True):
            print(f"a friend in seat {seat + 1} at {trip * 1000:.0f} ms wins {job.result():.1%}")
    sys.exit(any(abs(job.result() - 0.5) > FAIR_WITHIN for job in jobs))


if __name__ == "__main__":
    main()
