"""Two people who come and go: what each is told of the other, and asked."""

from game.play.referee import COUNTDOWN
from rig.box import BACK, LEFT, RIGHT, Rig
from rig.people import FAMILY
from tools.gallery.picture import picture


def two_people(state):
    """Coming and going"""
    settings = {"name-1": "MUM", "name-2": "KIM"}
    rig = Rig(state, people=FAMILY, settings=settings).to_home()
    yield picture("home-names", "Home shows the match that a card button deals.", rig)
    yield picture("news", "Seat 2 has changed the game.", rig.menu("Game", seat=1))
    yield picture("invite", "Seat 2 is in a menu when seat 1 is ready.", rig.wait(5).tap(0))
    rig.look().tap(LEFT, seat=1).go_home(1).wait(5)
    yield picture("home-invited", "At home, a card button accepts.", rig)
    rig.tap(0, seat=1).wait(COUNTDOWN).pause(1).tap(RIGHT, seat=1)
    yield picture("left-for-later", "Seat 2 has paused, and gone home.", rig.tap(0))
    rig.tap(LEFT).agree()
    yield picture("home-match-over", "Seat 1 has quit.", rig)

    rig.wait(5).solo("CPU 1").tap(0).wait(COUNTDOWN).tap(0, seat=1)
    yield picture("asks-to-play", "Seat 2 asks to play, in the middle of a hand.", rig)
    yield picture("asked-in-a-pause", "The question waits for a pause.", rig.pause())
    yield picture("not-now", "Seat 1 says no.", rig.look().tap(LEFT))
    rig.go_home(1).wait(5).solo("CPU 2", seat=1).tap(0, seat=1)
    yield picture("one-match", "There is one match at a time.", rig)
    rig.tap(BACK, seat=1).go_home(1).solo("Sprint", seat=1)
    yield picture("sprint-beside", "A sprint can run beside it.", rig)

    settings |= {"dead-end": "reshuffle", "miss-lock": "off"}
    rig = Rig(state / "rules", people=FAMILY, settings=settings).to_home()
    yield picture("home-rules", "Home names any unusual rules.", rig)
    rig.menu("Players", "Your name", "New name", seat=1).spell("A", 1).menu("Game")
    yield picture("news-in-a-name", "News keeps clear of a name that is being entered.", rig)
