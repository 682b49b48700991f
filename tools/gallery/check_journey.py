"""The wiring check of a box with every kind of fault."""

from firmware.app.wiring import PLACES
from firmware.modes.check.script import MOST_ROUNDS
from hal.events import Button
from hal.wiring import Wiring
from rig.box import LEFT, Rig
from rig.maker import Maker
from tools.gallery.picture import picture


def wiring_check(state):
    """The wiring check"""
    maker = Maker(state / "good", Wiring().with_display(1, driver="sh1106", rotate=180))
    caption = "A new box asks for each button. Nobody has said yet which way is up."
    yield picture("check-buttons", caption, maker.answer().answer())
    yield picture("check-arrow", "Which way is up?", maker.answer_until("arrow"))
    yield picture("check-builds", "Which build is it?", maker.answer())
    yield picture("check-frame", "Only the lit button keeps this picture.", maker.answer())
    yield picture("check-sound", "The sound.", maker.answer_until("sound"))
    maker.push(0, LEFT)

    maker = Maker(state / "faulty", held=[(1, Button.ROW3)])
    yield picture("check-shorted", "A button is down at the start.", maker)
    maker.dead = {(0, Button.ROW2)}
    maker.closes = dict.fromkeys(joined := [(1, Button.LEFT), (1, Button.RIGHT)], joined)
    maker.bench.unplug(1)
    maker.answer_until("buttons").answer_until("fault").answer()
    yield picture("check-fault", "A dead button.", maker, dark=1)
    yield picture("check-joined", "Two buttons that answer together.", maker.answer(), dark=1)
    yield picture("check-dark", "A panel that nobody answered.", maker.answer(), dark=1)

    maker = Maker(state / "bare")
    maker.wait_until(lambda: maker.asking[1] == "fault", limit=200)
    yield picture("check-ground", "No button has answered.", maker)
    maker = Maker(state / "careless")
    for first in range(1, MOST_ROUNDS + 1):
        for place in (*PLACES[first:], *PLACES[:first]):
            maker.push(place // len(Button), Button(place % len(Button)))
    yield picture("check-disagree", "No two rounds agreed.", maker)
    rig = Rig(state / "busy").to_home().solo(seat=1).menu("Settings", "Tests")
    rig.choose("CPU 1", seat=1).choose("Wiring check")
    yield picture("check-busy", "The check waits for the other seat.", rig)
