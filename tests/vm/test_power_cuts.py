"""Twenty power cuts: ten on each bus, each in a hand of its own, each followed by a real boot."""

import time
from collections import Counter

import pytest

from rig.screen_reader import shows
from tests.vm import quick_hand, screens
from tests.vm.waiting import wait_for

# Seconds after the last press, writes to the card (a save makes about nine), or seconds after
# the result is shown as saved. The save begins with the last card, so only a cut at the press
# itself comes before it.
AIMS = {
    "spi": "write:5 saved:0 press:0 write:1 write:3 saved:0 write:7 write:9 saved:0.3 saved:0",
    "i2c": "write:7 saved:0 press:0 write:2 write:4 saved:0 write:6 write:8 saved:0.1 write:9",
}


def on_either_panel(box, words):
    return any(shows(frame, words) for frame in box.panels.frames())


def finish_the_hand_and_cut(box, aim):
    """Returns how the cut fell, going by the last bytes that reached the panels."""
    moment, amount = aim.split(":")
    box.run("sleep 2")  # for the checkpoint of the plays before
    writes = box.slow_card()
    box.move_switches(box.edges(0, quick_hand.LAST_PRESS))

    def is_time():
        saving = moment == "write" and box.card_writes() >= writes + int(amount)
        return moment == "press" or saving or on_either_panel(box, screens.SAVED)

    wait_for(is_time, "the moment to cut", interval=0.005)
    time.sleep(0 if moment == "write" else float(amount))
    has_written = box.card_writes() > writes
    box.cut_power()
    return "after" if on_either_panel(box, screens.SAVED) else "during" if has_written else "before"


@pytest.mark.parametrize("bus", AIMS)
def test_ten_power_cuts_lose_no_result_that_was_shown_as_saved(boot, bus, record_property):
    box = boot(f"{bus}-stacked")
    hands, outcomes = [], Counter()
    for aim in AIMS[bus].split():
        quick_hand.play_all_but_the_last_card(box)
        fell = finish_the_hand_and_cut(box, aim)
        box.power_on()
        is_offered = screens.is_match_offered(box)

        earlier, hands = hands, box.saved_hands()
        is_kept = len(hands) > len(earlier)
        print(aim, fell, is_kept)
        assert hands[is_kept:] == earlier, f"the cut at {aim} changed earlier results"
        assert is_kept or fell != "after", f"the cut at {aim} lost a result shown as saved"
        assert is_kept or is_offered, f"the cut at {aim} lost both the result and the match"
        assert "damaged" not in box.run("ls /var/lib/speedbox")
        outcomes[fell, "kept" if is_kept else "not kept"] += 1
        screens.go_to_home(box)

    tally = (f"{count} {fell} the save and {fate}" for (fell, fate), count in outcomes.items())
    record_property(f"power cuts on {bus}", ", ".join(tally))
    assert {fell for fell, _ in outcomes} == {"before", "during", "after"}
