"""Seats for pages that are at a distance: presence, limits and the matched delay. No I/O."""
