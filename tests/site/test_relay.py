"""The relay's scripts in Chromium, under the built site's policy, through a real nats-server."""

import pytest

from deploy.site.relay import parse_relay
from rig.site.hosting import SITE
from rig.site.relay import bare_page, hosting_with, nats, needs_nats
from rig.site.visit import until
from rig.web.browser import needs_chromium

pytestmark = [
    needs_chromium,
    needs_nats,
    pytest.mark.slow,
    pytest.mark.skipif(not (SITE / "sw.js").exists(), reason="needs `make site`"),
]

START = """([how, secret]) => {
    window.told = [];
    relay[how](secret, {
        onStatus: (status) => told.push(status),
        onConnection(opened) {
            window.connection = opened;
            opened.onmessage = (text) => told.push(text);
            opened.onclose = (why) => told.push(why);
        },
    });
}"""


@pytest.fixture(scope="module")
def relay():
    with nats() as relay:
        yield relay


@pytest.fixture(scope="module")
def site(relay):
    with hosting_with(relay.url) as site:
        yield site


def is_told(page, word):
    until(lambda: word in page.evaluate("told"), 20)
    page.evaluate("word => told.splice(0, told.indexOf(word) + 1)", word)


def test_two_pages_meet_and_outlive_a_restart_of_the_relay(device, relay, site):
    host, friend = bare_page(device(), site), bare_page(device(), site)
    secret = host.evaluate("relay.newSecret()")
    friend.evaluate(START, ["connect", secret])
    is_told(friend, "alone")
    host.evaluate(START, ["listen", secret])
    for page in host, friend:
        is_told(page, "together")
    friend.evaluate("connection.send('Zoë 🂡')")
    is_told(host, "Zoë 🂡")

    relay.stop()
    is_told(host, "unreachable")
    relay.start()
    for page in host, friend:
        is_told(page, "together")
    host.evaluate("connection.send('again')")
    is_told(friend, "again")

    friend.goto("about:blank")
    is_told(host, "closed")  # and not "silent", five seconds later


def test_a_page_loads_no_library_until_it_is_needed_and_reaches_no_other_origin(device, site):
    site.asked.clear()
    page = bare_page(device(), site)
    assert page.evaluate("relay.hasRelay()")
    assert not [path for path in site.asked if "/libraries/" in path]
    assert page.evaluate("qr.drawCode('https://a.test/#b').then(svg => svg.viewBox.baseVal.width)")

    with nats() as other:
        refused = page.evaluate(
            """address => new Promise((done) => {
                addEventListener("securitypolicyviolation", (event) => done(event.blockedURI));
                new WebSocket(address, "mqtt").onopen = () => done(null);
            })""",
            other.url,
        )
        assert refused == other.url


def test_a_library_that_failed_to_download_is_tried_again(device, site):
    page = bare_page(device(), site)
    page.route("**/mqtt.js", lambda route: route.abort())
    page.evaluate(START, ["listen", "a" * 22])
    is_told(page, "unreachable")
    is_told(page, "alone")


def test_there_is_no_relay_unless_one_is_named_and_the_page_is_secure(device, host, site):
    assert not bare_page(device(), host).evaluate("relay.hasRelay()")
    assert "connect-src 'self';" in (SITE / "index.html").read_text()

    with hosting_with("wss://ann:p%40ss@relay.test/mqtt") as plain:
        page = (plain.folder / "index.html").read_text()
        assert f"connect-src 'self' {parse_relay('wss://relay.test').origin};" in page
        plain.address = plain.address.replace("127.0.0.1", "box.test")
        assert not bare_page(device(), plain).evaluate("relay.hasRelay()")


def test_the_shipped_configuration_carries_large_packets_on_our_topics_only(device, relay, site):
    library = next(site.folder.rglob("libraries/mqtt.js")).relative_to(site.folder).as_posix()
    outcomes = bare_page(device(), site).evaluate(
        """async ([library, address]) => {
            const { connectAsync } = await import(library);
            const client = await connectAsync(address, { timerVariant: "native" });
            const read = (name) => client.subscribeAsync(name).then(() => "taken", () => "refused");
            const publish = (bytes) => new Promise((then) => {
                client.once("message", () => then("taken")).once("close", () => then("refused"));
                client.publish("speedbox/a/b", "x".repeat(bytes));
            });
            return [await read("other/a/b"), await read("speedbox/a/b"), await publish(61_000)];
        }""",
        [f"./{library}", relay.url],
    )
    assert outcomes == ["refused", "taken", "taken"]
