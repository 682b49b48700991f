"""The course: its map, stars, and the ways on after a win and when stuck."""

from rig import sprinting
from rig.box import LEFT, OK, RIGHT, Rig
from rig.course import follow_lesson, lose, point_at, win
from rig.people import FAMILY
from tools.gallery.picture import picture


def course(state):
    """The course"""
    rig = follow_lesson(Rig(state).to_home().tap(RIGHT).look(), "speed")
    yield picture("lesson-stars", "A newcomer's lesson is the first challenge.", rig)
    yield picture("lesson-faces", "The second teaches the picture cards.", rig.tap(0).look())
    win(follow_lesson(rig, "faces").tap(0)).wait_until(lambda: rig.sees == "result")
    yield picture("stars", "A win earns stars.", rig.wait(1.1))
    yield picture("stars-figures", "A card button plays the next.", rig.to_the_figures())
    sprinting.play(rig.tap(0), pace=2).wait(2)
    yield picture("stars-sprint", "A sprint against par.", rig)
    yield picture("course-map", "The map. No challenge is locked.", rig.tap(LEFT).look())
    lose(point_at(rig, "win5").tap(OK)).to_the_figures()
    lose(rig.tap(0)).to_the_figures()
    yield picture("course-stuck", "After two tries, it offers help or another challenge.", rig)
    yield picture("home-stars", "Home shows the stars.", rig.tap(LEFT).go_home())

    rig = Rig(state / "named", people=FAMILY, settings={"name-1": "MUM"}).to_home().tap(RIGHT)
    yield picture("course-known", "What someone has already beaten counts.", rig)
