import json
import re
from itertools import cycle

import pytest

from hal.events import Button
from tests.vm import quick_hand
from tests.vm.waiting import PATIENCE, wait_for


def play_one_card(box, seat):
    """If the seat's panel shows one that fits. Waits until both panels show it on a pile."""
    seen = box.tables()[seat]
    if not (slots := seen.playable()):
        return None
    card = seen.slots[slots[0]]
    box.press(seat, Button(slots[0]))

    def landed():
        tables = box.tables()
        on_both = all(card in table.tops for table in tables) and card not in tables[seat].slots
        # After the last possible play, the countdown or the result soon hides the piles.
        return on_both or not any(tables[seat].tops)

    wait_for(landed, f"{card} on a pile")
    box.run("sleep 0.15")  # or the next press of this slot would be a double tap
    return slots[0]


@pytest.mark.parametrize(("bus", "seed"), [("spi", 1), ("i2c", 2)])
def test_a_whole_hand_from_pixels_through_bouncing_contacts(boot, bus, seed, record_property):
    box = boot(bus)
    box.run_with(f"--seed {seed}")
    box.deal()
    pressed = []
    seats = cycle((0, 1))

    def take_a_turn():
        seat = next(seats)
        if (slot := play_one_card(box, seat)) is not None:
            pressed.append((str(seat + 1), str(slot + 1)))
        return box.shows("Saved")

    wait_for(take_a_turn, "the end of the hand", patience=3 * PATIENCE)

    record = box.run_as("maker", "speedbox stats --record 1 | tee /tmp/hand.speed")
    assert re.findall(r"^\S+ play (\d) (\d)", record, re.MULTILINE) == pressed
    assert "miss" not in record
    assert {seat for seat, _ in pressed} == {"1", "2"}
    final = json.loads(box.run("speedbox replay --json /tmp/hand.speed"))
    (saved,) = box.saved_hands()
    assert saved["winner"] == final["result"]["winner"]
    assert box.shows("You {}  Opp {}".format(*(seat["left"] for seat in final["seats"])), [0])
    assert box.panels.buses_used == {bus}
    record_property(f"hand over {bus}", f"{len(pressed)} plays, ending {final['result']}")


@pytest.mark.parametrize("first", [0, 1])
def test_first_contact_wins_a_race_of_one_millisecond(boot, first):
    box = boot("spi-stacked")
    box.deal()
    race = [*box.edges(first, Button.ROW1), *box.edges(1 - first, Button.ROW1, at=0.001)]
    box.finish(box.move_switches(race))
    box.run("sleep 0.5")
    aces = quick_hand.RUN[0], quick_hand.RIVAL_ACE
    tables = box.tables()
    assert tables[0].tops[0] == aces[first]
    assert tables[1 - first].slots[0] == aces[1 - first]
