"""How a person's rating and reaction time have moved, in a size that does not grow."""

from typing import NamedTuple

MOST_SAMPLES = 24


class Sample(NamedTuple):
    """A person as they stood after one of their hands."""

    hands: int
    rating: int
    reaction: int  # in milliseconds, or 0 if it was not yet known


Trend = tuple[Sample, ...]  # evenly spaced, from their first hand on


def extended(trend: Trend, latest: Sample) -> Trend:
    """Add a sample if one is due. A full trend drops every second one, and so spaces them wider."""
    if len(trend) > 1 and latest.hands - trend[-1].hands < trend[1].hands - trend[0].hands:
        return trend
    trend = (*trend, latest)
    return trend[::2] if len(trend) > MOST_SAMPLES else trend
