"""What a host has. Modes ask for one of these, and never for which host they are on."""

from typing import NamedTuple


class Features(NamedTuple):
    """Lists what a host has. The defaults are those of a box."""

    # Each seat has a page, with a labelled button for every action and room for whole phrases.
    # Without it, each has seven buttons and a panel.
    touch: bool = False
    # The two seats are within sight and reach of each other, and of whatever holds the scores.
    # They share a speaker, and whoever is there may remove, reset or restore.
    one_table: bool = True
    # One person holds the only screen. The second seat is there only for a game for two.
    one_screen: bool = False
    hardware: bool = True  # buttons and panels to test and dim, and the power to shut down
    links: bool = False  # a link can be sent to someone who is not here
    owner: bool = False  # it is somebody's own, and keeps their results before they give a name
    # It holds the scores, and so can tell of a rating or a best. A distant table does not.
    scores: bool = True


BOX = Features()
PHONES = Features(touch=True, one_table=False, hardware=False)
DISTANT = PHONES._replace(scores=False)
BROWSER = Features(touch=True, one_screen=True, hardware=False, links=True, owner=True)
