"""What someone who has read nothing meets: the language, waiting, corrections and help."""

from rig.box import BACK, LEFT, OK, RIGHT, Rig, case
from rig.people import FAMILY, seats
from rig.sprinting import enter, go, play, to_the_figures
from tools.gallery.picture import picture


def newcomer(state):
    """The first five minutes"""
    rig = Rig(state).to_home().tap(LEFT, 1)
    yield picture("languages", "The globe leads to the languages.", rig)
    rig.go_home().tap(0, RIGHT)
    yield picture("alone", "Nobody answers at the other seat.", rig)
    rig.choose("How to play").look().solo("How to play", seat=1).look().tap(0).tap(RIGHT, seat=1)
    yield picture("lesson-corrected", "Each wrong press is corrected.", rig)
    rig = Rig(state / "numbers", settings={"numbers 1.": "on"}).to_home()
    rig.solo("How to play").solo("How to play", seat=1).look()
    for slot in (2, 4):
        rig.tap(slot).tap(slot, seat=1).wait(0.8)
    yield picture("lesson-numbers", "Seat 1 reads its cards as numbers.", rig)

    record = case("speed-out")
    rig = Rig(state / "rout", people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)
    yield picture("waiting", "It says whom it waits for.", rig.tap(0))
    yield picture("choosing", "And what they are doing.", rig.look().tap(RIGHT, seat=1))
    rig.tap(BACK, seat=1).tap(0, seat=1).win(0).to_the_figures()
    yield picture("lopsided", "After a lopsided hand.", rig)
    yield picture("evened-up", "RIGHT has evened the pair up.", rig.tap(RIGHT))

    rig = enter(Rig(state / "sprint").to_home(), 7)
    rig = to_the_figures(play(go(rig))).tap(LEFT).look().tap(0, seat=1).look()
    yield picture("sprint-deals", "The deals that have a ghost.", rig.tap(0))
    yield picture("sprint-alone", "RIGHT runs without the other.", rig.choose("Deal 7").tap(OK))
