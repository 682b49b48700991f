"""A box with six names on it, where a party is about to start."""

from rig.box import Rig
from rig.people import SIX, seats


def party_of(state, *seated, settings=None, **options):
    """At home. Hands are played to the last card, so that a test can pick the winner."""
    settings = {"dead-end": "reshuffle", **(settings or {})}
    players = seats(*seated) or None
    return Rig(state, settings=settings, people=SIX, players=players, **options).to_home()
