"""The review, a paused replay, a person's graphs, and today's deal."""

from game.contest.pace import Pace
from game.contest.ratings import Rating
from game.ledger.people import Person
from game.ledger.trend import Sample
from rig.box import LEFT, NOON, OK, RIGHT, Rig
from rig.sprinting import go, play, to_the_figures
from tools.gallery.picture import picture

SHORTCUT = 1
_TREND = tuple(Sample(1 + 4 * n, 980 + 9 * n - n * 7 % 5 * 14, 1900 - 41 * n) for n in range(20))
IMPROVING = Person(80, 47, Rating(1172), Pace(1.09, 300), trend=_TREND)


def reviews(state):
    """Getting better"""
    rig = Rig(state, people={"KIM": IMPROVING}, settings={"name-1": "KIM"}, date=lambda: NOON)
    rig.to_home().solo().point_at("Sprint")
    yield picture("today-offered", "Where the date is known, button 2 is today's deal.", rig)
    play(go(rig.tap(SHORTCUT)), 3)
    to_the_figures(play(play(rig, 1, pace=3), 21))
    yield picture("sprint-more", "RIGHT after a sprint.", rig.tap(RIGHT))
    yield picture("review", "What cost most comes first.", rig.choose("Review"))
    yield picture("review-slow", "The table as it was.", rig.tap(OK))
    rig.tap(LEFT).choose("Longer run")
    yield picture("review-run", "Only the cards that were in sight count.", rig)
    rig.tap(*range(5), then=0.1).wait_until(lambda: rig.shows("▼"))
    yield picture("review-answer", "The answer plays itself.", rig.wait(1.3))
    rig.tap(LEFT).tap(SHORTCUT).wait(3).tap(2)
    yield picture("replay-paused", "A card button pauses a replay.", rig)
    rig.tap(LEFT).tap(LEFT).look().tap(LEFT)
    yield picture("today", "Your best today, and your days.", rig)
    rig.go_home().menu("Scores", "1. KIM", "Rating")
    yield picture("rating-graph", "From a person's page.", rig)
    yield picture("reaction-graph", "Higher is quicker.", rig.tap(LEFT).choose("Reaction time"))
