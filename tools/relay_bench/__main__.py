"""`make bench-relay`: how soon a play reaches a friend's screen, and what a table costs a relay."""

import argparse
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from rig.site.friends import DISTANT, meet
from rig.site.relay import bare_page, hosting_with, nats
from rig.site.visit import FAR, NEAR, Visit
from rig.web.browser import DEVICES, chromium
from rig.web.player import Player, fits

TIMES_AT_MOST = 1.3
PRESS_BYTES, SCREEN_BYTES = 100, 1500
PAUSE = 0.1  # seconds after each measure, so that the next starts from rest
LONGEST = 60  # seconds of measuring
ONWARD = "Ready|Deal|Go on|Rematch|Resume"


class Table:
    """Two players, each of whose plays is timed to the other's screen."""

    def __init__(self, *seats):
        """Each seat is a visit, and which of its page's seats."""
        self._seats = [(visit.page, seat, Player(visit.screen, seat)) for visit, seat in seats]
        self._turns = cycle((0, 1))
        self.times = [], []  # of each seat's plays, in milliseconds
        self.touches = 0

    def take_a_turn(self):
        turn = next(self._turns)
        (page, _, player), (other_page, other_seat, _) = self._seats[turn], self._seats[1 - turn]
        if not player.look().piles:
            player.choose(ONWARD)
            return
        places = [sum(fits(card, pile) for pile in player.piles) for card in player.hand]
        # A card with two places is chosen only as the finger lifts, so it is played but not timed.
        self.touches += any(places)
        if 1 not in places:
            player.play()
            return
        card = player.hand[places.index(1)]
        other_page.evaluate("awaitLanding", [other_seat, card.name])
        player.screen.touch(card.centre)
        landed_at = other_page.evaluate("landed")
        if landed_at:
            self.times[turn].append(landed_at - page.evaluate("touchedAt"))
        player.screen.lift()


def new_profile(browser):
    context = browser.new_context(**DEVICES["phone"] | {"device_scale_factor": 1})
    context.add_init_script(path=Path(__file__).with_name("probes.js"))
    return context


def start_echo(browser, site, relay):
    """Returns a page whose `echo()` times a round trip to another."""
    library = next(site.folder.rglob("libraries/mqtt.js")).relative_to(site.folder).as_posix()
    for end in "far", "near":
        page = bare_page(new_profile(browser), site)
        page.evaluate("startEcho", [f"./{library}", relay.url, end, PRESS_BYTES, SCREEN_BYTES])
    return page


def totals(relay, visits):
    """Returns the seconds, packets, bytes and the broker's processor seconds so far."""
    sent = [visit.page.evaluate("traffic") for visit in visits]
    threads = Path(f"/proc/{relay.process.pid}/task").glob("*/schedstat")
    processor = sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
    packets, size = (sum(each[what] for each in sent) for what in ("packets", "bytes"))
    return time.monotonic(), packets, size, processor


def show(name, times):
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{name:32} median {median(times):5.1f} ms, 95th percentile {slow:5.1f}, of {len(times)}")


def measure(browser, site, relay, plays):
    host, friend = meet(new_profile(browser), new_profile(browser), site.address)
    distant = Table((host, DISTANT), (friend, DISTANT))
    shared = Visit(new_profile(browser), site.address).choose("Two players")
    local = Table((shared, NEAR), (shared, FAR))
    echoer, echoes = start_echo(browser, site, relay), []

    before = totals(relay, [host, friend])
    while min(map(len, distant.times)) < plays and time.monotonic() < before[0] + LONGEST:
        distant.take_a_turn()
        time.sleep(PAUSE)
        local.take_a_turn()
        time.sleep(PAUSE)
        echoes.append(echoer.evaluate("echo()"))
    after = totals(relay, [host, friend])
    seconds, packets, size, processor = (b - a for a, b in zip(before, after, strict=True))

    steps = [*local.times[0], *local.times[1]]
    show("a bare echo", echoes)
    show("the app's step", steps)
    ratios = []
    for name, times in zip(("the host's play", "the friend's play"), distant.times, strict=True):
        show(name, times)
        ratios.append(median(times) / (median(echoes) + median(steps)))
        print(f"{'':32} {ratios[-1]:.2f} times those two (target: {TIMES_AT_MOST} or less)")
    print(
        f"a table, at {distant.touches / seconds:.1f} plays a second: "
        f"{packets / seconds:.1f} packets and {size / seconds / 1000:.1f} KB a second"
    )
    per_packet = processor / (packets + 2 * len(echoes))
    print(f"the broker's processor time: {per_packet * 1e6:.0f} µs a packet")
    return max(ratios) <= TIMES_AT_MOST


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=int, default=40, help="from each seat")
    asked = parser.parse_args()
    with nats() as relay, hosting_with(relay.url) as site, chromium() as browser:
        is_met = measure(browser, site, relay, asked.plays)
    sys.exit(not is_met)
