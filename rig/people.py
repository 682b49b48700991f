"""A household to start from, and hands that end as a test needs them to."""

from game.contest.pace import Pace
from game.contest.ratings import Rating
from game.contest.seats import Seat
from game.ledger.people import Person
from game.ledger.scores import Bests
from game.play.referee import COUNTDOWN


def _person(hands, wins, rating, find, bests=None, against=None):
    bests = {"speed": Bests({"": bests[0]}, *bests[1:])} if bests else {}
    return Person(hands, wins, Rating(*rating), Pace(find, 200), bests, against or {})


FAMILY = {
    "MUM": _person(40, 26, (1180, 90), 0.9, (48.2, 4, 3), {"KIM": (14, 5)}),
    "DAD": _person(31, 17, (1172, 120), 1.1, (55.0, 3, 2)),
    "KIM": _person(22, 6, (870, 110), 2.2, against={"MUM": (5, 14)}),
}
SIX = FAMILY | dict.fromkeys(("ZOE", "WILLEM", "B0B5"), Person())


def seats(*players):
    """As --players gives them."""
    return tuple(each if each.isupper() else Seat.parse(each) for each in players)


def play_a_match(rig, winner):
    """From a screen that waits for both seats, through a match of one hand."""
    return rig.look().both_ready().wait(COUNTDOWN).win(winner).to_the_figures().both_ready()
