"""The whole program behind pages, on virtual time: what they are sent, and their limits."""

import json

import pytest

from firmware.app import sounds
from firmware.hosts.seating.limits import BURST_SECONDS, LONGEST_MESSAGE, MESSAGES_A_SECOND, Goodbye
from firmware.hosts.seating.visit import AWAY_AFTER, CLOSE_AFTER, MOST_UNANSWERED
from firmware.page.render import render
from game.play.verdicts import Call, Verdict
from game.tables.cards import parse_card
from hal.board import Tone
from hal.events import ButtonEvent
from rig.box import LEFT, RIGHT
from rig.web.host import press
from rig.web.tables import two_places
from rig.web.virtual import VirtualHost, VirtualPage


@pytest.fixture
def host(tmp_path):
    return VirtualHost(tmp_path)


@pytest.fixture
def pages(host):
    return host.go_on(host.join(0), host.join(1, round_trip=0.04))


@pytest.fixture
def idle(tmp_path):
    return VirtualHost(tmp_path, game=None)


def tunes(page):
    return [tuple(Tone(*tone) for tone in said["tones"]) for said in page.all_of("tune")]


def test_a_dragged_king_lands_on_the_ace_though_the_queen_is_aimed(host, pages):
    host.wait(3)
    table = host.app.fronts[0].hand.referee.table
    table.arrange(two_places().referee.table.slots[0], tuple(map(parse_card, ("QS", "AD"))))
    pages[0].say(press(1, onto=RIGHT), press(1, False))
    host.wait(0.1)
    names = [pile["name"] for pile in pages[0].screen["piles"]]
    assert names == ["Left pile, Queen of spades", "Right pile, King of clubs"]


def test_through_a_whole_hand_a_page_gets_its_own_screen_and_only_when_it_changes(host, pages):
    while host.sees == "table":
        for page in pages:
            host.play(page)
    host.wait(10)
    assert host.app.context.saved.last_record
    for seat, page in enumerate(pages):
        assert [json.loads(each)["type"] for each in page.wire[:3]] == ["hello", "words", "screen"]
        screens = page.all_of("screen")
        assert len(screens) > 30 and all(map(dict.__ne__, screens, screens[1:]))
        assert page.screen == render(host.host.screens[seat], "en")


def test_a_miss_is_heard_only_by_the_seat_that_made_it_and_a_play_by_both(host, pages):
    while not pages[0].playable():
        host.play(pages[1])
    for page in pages:
        page.wire.clear()
    pages[0].tap(min({*range(5)} - {*pages[0].playable()}))
    host.wait(3)
    host.play(pages[0])
    miss, played = (sounds.for_verdict(Verdict(call, 0, 0)) for call in (Call.MISSED, Call.PLAYED))
    assert list(map(tunes, pages)) == [[miss, played], [played]]


@pytest.mark.parametrize("seconds", [0, 60, 300, 3600])
def test_a_link_opens_at_home_however_long_after_the_start(idle, seconds):
    idle.wait(seconds)
    page = idle.join(0)
    assert [each["screen"]["kind"] for each in page.all_of("screen")] == ["home"]
    idle.pick(page, "Menu")
    assert page.screen["kind"] == "list"


def test_a_pause_stays_on_the_page(host, pages):
    pages[0].choose("pause")
    host.wait(1)
    pages[0].wire.clear()
    host.wait(600)
    assert not pages[0].all_of("screen") and pages[0].shows("Paused")


LEAVING = {
    "closed": VirtualPage.hang_up,
    "hidden": VirtualPage.hide,
    "silent": VirtualPage.stop_reading,
}


@pytest.mark.parametrize("how", LEAVING)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_page_that_leaves_pauses_and_can_come_back(host, pages, seat, how):
    gone, other = pages[seat], pages[1 - seat]
    hand = gone.hand
    LEAVING[how](gone)
    host.wait(AWAY_AFTER + 1 if how == "silent" else 0.5)
    assert other.shows(f"Player {seat + 1} is away") and other.status["other"] == "away"
    host.wait(95)
    back = host.join(seat, returning=True)
    assert back.shows("Paused") and not back.news
    host.go_on(back, other)
    assert back.hand == hand


@pytest.mark.parametrize("how", [*LEAVING, "taken over"])
def test_a_page_that_leaves_lets_go(host, pages, how):
    events, step = [], host.app.step
    host.app.step = lambda given, now: events.extend(given) or step(given, now)
    pages[0].say(press(LEFT))
    host.wait(0.3)
    LEAVING.get(how, lambda page: host.join(0, id="b"))(pages[0])
    host.wait(AWAY_AFTER + 1)
    presses = [(each.button, each.down) for each in events if isinstance(each, ButtonEvent)]
    assert presses == [(LEFT, True), (LEFT, False)]


def test_a_page_that_stops_reading_gets_the_newest_screen_and_no_backlog(idle):
    stalled, busy = idle.join(0), idle.join(1)
    idle.pick(stalled, "Menu", "Rules")
    idle.pick(busy, "Menu", "Rules")
    stalled.stop_reading()
    stalled.wire.clear()
    busy.wire.clear()
    for _ in range(41):
        busy.choose("next", "First to")
        idle.wait(0.1)
    stalled.read_on()
    idle.wait(0.5)
    assert len(busy.all_of("screen")) > 35
    assert 1 < len(stalled.all_of("screen")) <= MOST_UNANSWERED + 1
    assert stalled.screen == render(idle.host.screens[0], "en") and not idle.app.context.away


def test_presses_from_before_a_long_gap_do_not_act_on_the_pause(host, pages):
    pages[0].stop_reading()
    host.wait(AWAY_AFTER + 2)
    pages[0].tap(LEFT)
    pages[0].read_on()
    host.wait(1)
    assert host.sees == "pause"


def test_a_page_that_never_answers_again_is_closed(host, pages):
    pages[0].stop_reading()
    host.wait(CLOSE_AFTER + 1)
    assert [page.goodbye for page in pages] == [Goodbye.SILENT, None]


def test_a_second_page_takes_over_and_the_first_cannot_drift_back(host, pages):
    first, second = pages[0], host.join(0, id="b")
    assert first.goodbye is Goodbye.TAKEN and second.screen == first.screen
    first.choose("pause")
    first.hang_up()
    drifter = host.join(0, returning=True)
    assert (drifter.goodbye, drifter.wire, second.goodbye) == (Goodbye.TAKEN, [], None)
    assert host.sees == "table"


@pytest.mark.parametrize("seed", range(4))
def test_presses_that_the_network_bunches_up_keep_their_order(tmp_path, seed):
    host = VirtualHost(tmp_path, seed=seed)
    page, _ = host.go_on(host.join(0), host.join(1))
    for way in page.ways:
        way.seconds = 0
    for last in (RIGHT, LEFT, RIGHT):
        for button in (LEFT, RIGHT, LEFT, RIGHT, LEFT + RIGHT - last, last):
            page.tap(button)
        host.wait(0.3)
        assert host.host.screens[0].view.aim == last - LEFT


def test_mashing_is_within_the_rate_and_a_flood_is_not(host, pages):
    for turn in range(400):
        pages[0].tap(turn % 5)
        host.wait(1 / 40)
    assert pages[0].goodbye is None
    pages[0].say(*[press(0, False)] * (2 * MESSAGES_A_SECOND * BURST_SECONDS))
    host.wait(0.5)
    assert [page.goodbye for page in pages] == [Goodbye.TOO_FAST, None]


def test_a_new_connection_gets_no_new_allowance(host, pages):
    steps, step = [], host.app.step
    host.app.step = lambda events, now: steps.append(now) or step(events, now)
    for number in range(68):
        page = VirtualPage(host.seats, host.clock, 0, id=str(number))
        for _ in range(140):
            page.tap(RIGHT)
        host.wait(26 / 68)
    assert len(steps) < (26 + BURST_SECONDS) * MESSAGES_A_SECOND
    host.wait(1)
    steps.clear()
    host.wait(10)
    assert not steps and pages[1].goodbye is None
    assert host.go_on(host.join(0), pages[1])


def test_connections_alone_use_up_the_allowance_and_one_too_many_unseats_nobody(host, pages):
    callers = [VirtualPage(host.seats, host.clock, 0, id=str(n)) for n in range(100)]
    goodbyes = [page.goodbye for page in callers]
    assert goodbyes.count(Goodbye.TOO_FAST) > 60 and goodbyes.count(None) == 1


NONSENSE = [
    "",
    "ack",
    "{}",
    "[" * LONGEST_MESSAGE,
    press(7),
    press(-1),
    press(1, onto=7),
    press(1, onto=[5]),
    press(1).encode(),
    '{"type": "press", "button": 1.0, "down": true}',
    '{"type": "press", "button": 1}',
    '{"type": "key", "key": "tab"}',
    '{"type": "key", "key": ["up"]}',
    '{"type": "choose", "action": "ready"}',
    '{"type": "choose", "action": "ready", "tag": 0, "value": 7}',
]


@pytest.mark.parametrize("words", NONSENSE, ids=lambda words: str(words[:50]))
def test_nonsense_closes_only_its_own_page(host, words):
    pages = host.join(0), host.join(1)
    pages[1].say(words, words, words)
    host.wait(0.5)
    assert [page.goodbye for page in pages] == [None, Goodbye.NONSENSE]


@pytest.mark.parametrize("action", ["", "put_aside", "home", "resume", "__class__"])
def test_an_action_that_the_screen_lacks_does_nothing(host, pages, action):
    before = pages[0].screen
    pages[0].choose(action)
    host.wait(0.5)
    assert pages[0].screen == before and pages[0].goodbye is None


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Zoë", "Zoë"),
        ("小明" * 6,) * 2,
        ("👨‍👩‍👧‍👦" * 12,) * 2,
        ("Al\ud83d", "Al"),
        ("<b>x</b>",) * 2,
    ],
    ids=["accent", "Chinese", "emoji", "half an emoji", "markup"],
)
def test_a_typed_name_fits_a_message_and_is_kept(host, typed, kept):
    page, said = host.join(0), []
    host.pick(page, "Your name", "New name")
    say, page.say = page.say, lambda message: said.append(message) or say(message)
    page.choose("done", typed)
    host.wait(1)
    assert len(said[0].encode()) <= LONGEST_MESSAGE
    assert list(host.store.saved.standings.names.values()) == [kept]
