"""The built site on hosts and devices that each have a way of their own."""

import json
from urllib.parse import urljoin

import pytest

from rig.site.hosting import PATH, SITE
from rig.site.visit import BACKUPS, Visit, until
from rig.web.browser import needs_chromium

pytestmark = [
    needs_chromium,
    pytest.mark.skipif(not (SITE / "sw.js").exists(), reason="needs `make site`"),
]

OPTIONAL = "gamepad", "screen-wake-lock", "keyboard-map", "web-share", "clipboard-write", "autoplay"
ON_AN_IPHONES_HOME_SCREEN = """
    Object.defineProperty(navigator, "userAgent", {value: "iPhone"});
    navigator.standalone = true;
    navigator.share = async ({files: [file]}) => {
        window.shared = [file.name, await file.slice(0, 6).text()];
    };
"""


def with_crlf(request, ending):
    if request.path.endswith(ending):
        content = (SITE / request.path.removeprefix(PATH)).read_bytes()
        return request.answer(200, content.replace(b"\n", b"\r\n"), content_type="text/css")
    return False


def test_it_plays_offline_from_a_host_that_refuses_folders_and_features(device, host):
    def quirk(request):
        return request.answer(403) if request.path == PATH else with_crlf(request, "licences.txt")

    host.quirk, host.policy = quirk, ", ".join(f"{feature}=()" for feature in OPTIONAL)
    start = urljoin(host.address, json.loads((SITE / "manifest.json").read_text())["start_url"])
    context = device()
    Visit(context, start).choose(*BACKUPS).says("ready to play with no network").page.close()

    host.is_down = True
    visit = Visit(context, f"{start}?deal=42")
    visit.choose("Go").dealt()


def test_it_starts_where_the_slash_is_dropped_and_says_that_no_copy_was_kept(device, host):
    def quirk(request):
        if request.path == f"{PATH}index.html":
            return request.answer(301, location=PATH[:-1])
        if request.path == PATH[:-1]:
            request.path = PATH
        return with_crlf(request, "styles.css")

    host.quirk = quirk
    visit = Visit(device(), f"{host.address}index.html")
    assert visit.page.url == host.address
    visit.choose(*BACKUPS).says("needs a network to start")


def test_a_host_that_insists_on_no_slash_is_named(device, host):
    def quirk(request):
        if request.path == PATH:
            return request.answer(302, location=PATH[:-1])
        if request.path == PATH[:-1]:
            request.path = PATH
        return False

    host.quirk = quirk
    visit = Visit(device(), host.address, wait=False)
    visit.page.wait_for_url("**#slash")
    visit.says("ends in a slash").page.wait_for_timeout(500)
    assert host.asked.count(PATH) == 2


def test_an_installed_iphone_shares_its_backup_and_a_waiting_tab_wakes(device, host):
    context = device(script=ON_AN_IPHONES_HOME_SCREEN)
    first = Visit(context, host.address)
    first.choose(*BACKUPS, "Download a backup").says("Save to Files")
    assert until(lambda: first.page.evaluate("window.shared")) == ["speedbox-scores.db", "SQLite"]

    second = Visit(context, host.address, wait=False).says("a sprint ends")
    second.choose("Play here").ready()
    first.says("open in another tab")
    second.page.close()
    first.button("Two players").wait_for()


@pytest.mark.parametrize("script", ["pyodide.js", "pyodide.asm.js"])
def test_the_pinned_pyodide_still_spares_ios_from_wasm_gc(script):
    assert "/iPad|iPhone|iPod/" in next(SITE.rglob(script)).read_text("utf-8")
