"""The deal of each day. People compare times on it, so no release may change it."""

# It shares no factor with 999, so every deal has its day before any comes again.
_STRIDE = 377


def deal_of(day: int) -> int:
    """Return a day's deal. `day` is the local date, as `date.toordinal` counts it."""
    return day * _STRIDE % 999 + 1
