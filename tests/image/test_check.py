"""A card that has just been written, in a box that was built carelessly."""

from functools import partial
from random import Random

from firmware.app.wiring import PLACES, button_name
from hal.emulator import crossed
from hal.emulator.controller import Controller
from hal.events import Button
from hal.wiring import Wiring
from tests.vm import screens
from tests.vm.waiting import wait_for

REPORT, ERROR = "speedbox-report.txt", "speedbox-error.txt"
BUILT = crossed(Wiring(), Random(0))  # seat 1 has an SH1106, and seat 2 is upside down
DEAD = 9  # seat 2's card 3


def power_on(box):
    box.wiring = BUILT
    box.power_on()
    displays = (seat.display for seat in BUILT.seats)
    box.panels.controllers = [Controller(display.driver, display.rotate) for display in displays]


def answer(box, seat, words, button):
    box.wait_to_show(words, seats=[seat])
    screens.answer(box, seat, button)


def test_a_new_box_mends_its_wiring_and_reports_what_it_cannot(new_box, new_image, record_property):
    box = new_box(card=new_image)
    power_on(box)
    for asking in ("Press", "Again:"):
        for place in PLACES:
            seat, button = divmod(place, len(Button))
            box.wait_to_show(f"{asking} {button_name(place)}", seats=[seat])
            if place != DEAD:
                screens.answer(box, seat, button)

    answer(box, 0, "Press the way it points", Button.LEFT)
    answer(box, 0, "Which is yours?", Button.ROW2)
    answer(box, 0, "Upright, with four edges?", Button.ROW5)
    box.wait_to_show("Seat 2: screen", seats=[0])
    screens.answer(box, 1, Button.RIGHT)
    answer(box, 1, "Which is yours?", Button.ROW4)
    answer(box, 1, "Upright, with four edges?", Button.ROW5)
    answer(box, 0, str(button_name(DEAD)), Button.ROW1)
    answer(box, 0, "Did you hear it?", Button.RIGHT)
    answer(box, 0, "Deutsch", Button.ROW5)
    screens.wait_for_home(box)

    box.wait_for_a_report()
    box.wait_for_the_figures()
    box.cut_power()
    report = box.card.text(REPORT)
    record_property("the report", report)
    assert "Time to home: " in report
    assert "Under-voltage: none reported" in report
    assert "learnt seat2.display.speed_hz = 4000000" in report
    assert "Seat 2 card 3. No answer on header pin " in box.card.text(ERROR)
    box.card.check_boot_partition()

    power_on(box)  # it checks again, since it found a fault
    screens.leave_the_check(box)
    wait_for(partial(screens.at_home, box), "home, upright and whole")
    screens.deal(box)
    box.wait_for_the_figures()
    assert ERROR not in box.card.names()
