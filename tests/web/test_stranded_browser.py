"""Nobody is stranded: real pages in Chromium, as the host stops, starts and refuses."""

import re
from contextlib import ExitStack

import pytest

from rig.web.browser import DEVICES, chromium, needs_chromium
from rig.web.host import PATIENCE, endpoint, serving
from tests.web.tunnel import Tunnel

pytestmark = needs_chromium

CARD = re.compile(r"^\w+ of (clubs|diamonds|hearts|spades)$")
COUNT_SOCKETS = """window.sockets = 0;
    window.WebSocket = class extends WebSocket {
        constructor(address) { super(address); window.sockets += 1; }
    };"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    errors = []

    def visit(link, script="", device="phone", **options):
        context = stack.enter_context(browser.new_context(**DEVICES[device], **options))
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.add_init_script(script)
        page.goto(link)
        return page

    with ExitStack() as stack:
        yield visit
    assert not errors


def says(page, words):
    page.locator(".frame").get_by_text(words).wait_for()


def go_on(pages, button):
    """Returns each hand."""
    for page in pages:
        page.get_by_role("button", name=button).wait_for()
    pages[0].wait_for_timeout(700)
    for page in pages:
        page.get_by_role("button", name=button).first.tap()
    cards = [page.get_by_role("button", name=CARD) for page in pages]
    for hand in cards:
        hand.nth(4).wait_for()
    return [[card.get_attribute("aria-label") for card in hand.all()] for hand in cards]


def test_after_a_restart_open_pages_come_back_to_their_own_hands(visit, tmp_path):
    with serving(tmp_path, "--game", "speed") as links:
        pages = [visit(link, COUNT_SOCKETS) for link in links]
        hands = go_on(pages, "Ready")
    for page in pages:
        says(page, "Speedbox has stopped")
    sockets = pages[0].evaluate("sockets")
    pages[0].wait_for_timeout(1600)
    assert pages[0].evaluate("sockets") == sockets  # each that failed would slow Firefox's return
    with serving(tmp_path):
        for page in pages:
            says(page, "Nothing was lost")
        assert go_on(pages, re.compile("Resume|Ready")) == hands


def test_new_links_tell_an_open_page_and_a_new_one_what_to_do(visit, tmp_path):
    with serving(tmp_path) as links:
        page = visit(links[0])
        says(page, "Play a friend")
    with serving(tmp_path, "--new-links"):
        says(page, "This link does not work")
        page = visit(links[0], device="small phone")
        advice = page.get_by_text("for a new link")
        assert advice.evaluate("p => parseFloat(getComputedStyle(p).fontSize)") >= 16
        assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [320, 320]


def test_a_page_that_loses_the_network_comes_back_and_is_told_what_happened(visit, tmp_path):
    with serving(tmp_path, "--game", "speed") as links, Tunnel(endpoint(links[1])) as tunnel:
        far_link = f"http://box.test:{tunnel.port}/{links[1].rsplit('/', 1)[1]}/"
        near, far = pages = visit(links[0]), visit(far_link)
        go_on(pages, "Ready")
        tunnel.cut()
        says(far, "Reconnecting")
        for button in ("Quit", "Yes"):
            near.get_by_role("button", name=button).wait_for()
            near.wait_for_timeout(700)
            near.get_by_role("button", name=button).tap()
        says(near, "Play a friend")
        tunnel.mend()
        says(far, "Player 1 left. The match is over.")


def test_a_page_whose_seat_is_taken_waits_to_be_asked(visit, tmp_path):
    with serving(tmp_path) as links:
        first = visit(links[0], COUNT_SOCKETS)
        says(first, "Play a friend")
        second = visit(links[0])
        says(first, "open somewhere else")
        sockets = first.evaluate("sockets")
        first.wait_for_timeout(1200)
        assert first.evaluate("sockets") == sockets
        first.get_by_role("button", name="Play here").tap()
        says(second, "open somewhere else")
        first.get_by_role("alert").wait_for(state="detached")


@pytest.mark.parametrize(
    "instead",
    ["super(String(address).replace(/[0-9a-f]{32}/, 'x'))", "throw new DOMException('No')"],
    ids=["refused", "forbidden"],
)
def test_a_socket_that_will_not_open_is_explained(visit, tmp_path, instead):
    broken = f"WebSocket = class extends WebSocket {{ constructor(address) {{ {instead} }} }}"
    with serving(tmp_path) as links:
        says(visit(links[0], broken), "cannot reach the game")


def test_a_page_takes_its_browsers_language(visit, tmp_path):
    with serving(tmp_path) as links:
        visit(links[0], locale="uk-UA").locator("html[lang=uk] .seat[data-kind=home]").wait_for()
        assert visit(links[0] + "0", locale="fr-CA").locator("html[lang=fr]").count() == 1
