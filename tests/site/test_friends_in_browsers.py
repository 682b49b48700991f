"""Two people with a browser each, and a real broker between them."""

import os

import pytest

from rig.site.friends import DISTANT, deal, finish_the_hand, give_name, invitation, join, meet
from rig.site.hosting import SITE
from rig.site.relay import bare_page, hosting_with, nats, needs_nats
from rig.site.visit import WHOLE, Visit, until
from rig.web.browser import needs_chromium
from rig.web.player import Player

pytestmark = [
    needs_chromium,
    needs_nats,
    pytest.mark.skipif(not (SITE / "sw.js").exists(), reason="needs `make site`"),
]
long = pytest.mark.skipif("ALL_BROWSERS" not in os.environ, reason="run by `make test-site`")


@pytest.fixture
def relay():
    with nats() as relay:
        yield relay


@pytest.fixture
def address(relay):
    with hosting_with(relay.url) as host:
        yield host.address


def errors_of(*visits):
    """Chromium logs the way in which nats-server answers a socket's close, which is no fault."""
    return [each for visit in visits for each in visit.errors if "broken close frame" not in each]


def first_to_one(visit):
    visit.choose("Rules", within="#distant")
    visit.choose("Previous: First to", "Back", within="#distant").says("First to 1")


def play_the_match(*visits, by="Ready"):
    """Until both are at its trophy. Returns how many hands it took."""
    for hands in range(1, 20):
        players = deal(*visits, by=by)
        assert finish_the_hand(*players) == "Saved"
        by = until(lambda player=players[0]: player.sees(r"\b(Deal|Go on)\b"))[1]
        if by == "Go on":
            for visit in visits:
                visit.choose("Go on").says("Rematch")
            return hands
    raise AssertionError("nobody won")


def history_of(visit):
    visit.choose("Home", "Scores", "History")
    return until(lambda: Player(visit.screen).sees(r"(?s)History.* beat .*"))[0]


def test_two_strangers_play_a_match_and_each_keeps_it(device, address):
    context, sockets = device(), []
    context.on("page", lambda page: page.on("websocket", lambda socket: sockets.append(socket)))
    ann = Visit(context, address).says("Invite a friend")
    assert not sockets
    link = invitation(ann)
    ann.page.get_by_role("img", name="QR code").locator("svg").wait_for()
    assert ann.violations() == []
    give_name(ann.choose("Your name"), "<b>Ann")
    bob = join(device("small phone"), link.replace("#", "?from=chat#"), "Bob")
    assert "#" not in bob.page.url
    first_to_one(bob)
    play_the_match(ann, bob)
    for visit in (ann, bob):
        assert "<b>Ann" in (listed := history_of(visit)) and "Bob" in listed
    assert errors_of(ann, bob) == []


def test_a_key_is_proved_for_one_end_of_one_link_and_outlasts_a_reload(device, relay):
    tries = """async script => {
        const { prove, check } = await import(script);
        const ann = await prove("ann", "friend", "one"), cy = await prove("cy", "friend", "one");
        const checks = [
            check(ann, "friend", "one"),
            check(ann, "friend", "two"),
            check(ann, "host", "one"),
            check({ ...cy, key: ann.key }, "friend", "one"),
        ];
        return [ann.key, ...await Promise.all(checks.map((each) => each.catch(() => null)))];
    }"""
    with hosting_with(relay.url) as host:
        script = next(host.folder.glob("app-*/hosts/site/scripts/identity.js"))
        context, address = device(), f"./{script.relative_to(host.folder).as_posix()}"
        key, *checked = bare_page(context, host).evaluate(tries, address)
        assert checked == [key, None, None, None]
        assert bare_page(context, host).evaluate(tries, address)[0] == key


@long
def test_a_whole_match_outlives_reloads_and_a_restart_of_the_relay(device, address, relay):
    ann, bob = visits = meet(device(), device(), address)
    held = [[card.name for card in player.hand] for player in deal(ann, bob)]

    def resume():
        for visit in visits:
            visit.choose("Resume", within="#distant")
        players = [visit.dealt(DISTANT) for visit in visits]
        assert [[card.name for card in player.hand] for player in players] == held

    bob.hide()
    ann.says("Bob is away")
    bob.hide(False)
    resume()
    bob.page.reload()
    resume()
    ann.page.reload()
    resume()
    relay.stop()
    ann.says("No connection")
    bob.says("No connection")
    relay.start()
    assert play_the_match(ann, bob, by="Resume") >= 3
    for visit in visits:
        visit.page.reload()
    deal(ann, bob)  # each still knows the other's key, so nobody is asked


@long
def test_a_pasted_link_needs_the_hosts_leave_once_a_friend_has_joined(device, address):
    ann = Visit(device(), address)
    link = invitation(ann)
    bob = join(device(), link).says("Player 1")
    cy = Visit(device(), address).choose("Invite a friend", "Paste a link")
    cy.page.get_by_role("textbox", name="Your friend's link").fill(link)
    give_name(cy.choose("Go on", "Join"), "Cy").says("must let you in")
    ann.says("Cy wants to play").choose("Let them in")
    bob.says("Someone else is playing")
    cy.says("Player 1")
    ann.choose("Back", "Invite a friend", "End this link", "Yes")
    cy.says("This link has ended").choose("Home")
    cy.page.goto(link)  # only the fragment changes
    cy.says("this link is old")
    assert errors_of(ann, bob, cy) == []


@long
def test_two_releases_say_so(device, relay, address):
    ann = Visit(device(), address)
    link, older = invitation(ann), device(service_workers="block")
    older.route("**/scripts/friends.js", _as_another_release)
    Visit(older, link).says("You have different versions")
    ann.says("another version")


def _as_another_release(route):
    script = route.fetch().text().replace("const RELEASE = ", 'const RELEASE = "older" + ')
    route.fulfill(body=script, content_type="text/javascript")


@long
@pytest.mark.parametrize(("engine", "invites"), [("firefox", False), ("webkit", True)])
def test_a_hand_between_chromium_and_another_browser(device, address, engine, invites):
    from tests.web import other_browsers

    with getattr(other_browsers, engine)() as window:
        if invites:
            home = Player(window.open(address), WHOLE)
            until(lambda: home.choose("Invite a friend"))
            link = until(lambda: window.run("() => document.querySelector('input.link')?.value"))
            chromium = join(device(), link)
        else:
            chromium = Visit(device(), address)
            home = Player(window.open(invitation(chromium)), WHOLE)
            for name in ("Join", "Skip"):
                until(lambda name=name: home.choose(name))
        other = Player(window, DISTANT)
        until(lambda: other.choose("Ready"))
        (own,) = deal(chromium)
        assert finish_the_hand(own, other) == "Saved"
        until(lambda: other.sees(r"\bSaved\b"))
        assert window.errors == chromium.errors == []
