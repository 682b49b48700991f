"""The built site in Chromium. `make test-site` adds the long tests."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from deploy.site import assemble
from deploy.site.parts import WORK
from firmware.hosts.site.words import words_by_language
from firmware.languages import speaking
from firmware.storage.backups.backup_file import LARGEST
from firmware.storage.store import Store
from firmware.words import _
from game import parse_record
from game.sprint.shared import SharedSprint, format_shared
from game.tables.moves import Play
from rig.box import CASES, Rig
from rig.fixtures import FIXTURES
from rig.site.hosting import PATH, SITE
from rig.site.visit import (
    BACKUPS,
    FAR,
    HALVES,
    NEAR,
    PATIENCE,
    WHOLE,
    Visit,
    give,
    near_its_end,
    play_out,
    until,
)
from rig.sprinting import steady_run
from rig.web.browser import _QUIET, CHROMIUM, DEVICES, needs_chromium
from rig.web.player import Player, fits

pytestmark = [
    needs_chromium,
    pytest.mark.skipif(not (SITE / "sw.js").exists(), reason="needs `make site`"),
]
long = pytest.mark.skipif("ALL_BROWSERS" not in os.environ, reason="run by `make test-site`")

OFFLINE = "ready to play with no network"
NO_STORAGE = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("refused", "SecurityError"); },
});"""


def speedbox(*arguments):
    subprocess.run([sys.executable, "-m", "firmware", *arguments], check=True, capture_output=True)


def downloaded(visit, path):
    with visit.page.expect_download() as download:
        visit.choose(*BACKUPS, "Download a backup")
    download.value.save_as(path)
    visit.choose("OK").go_back(3)
    return path


def add(visit, path):
    with visit.page.expect_file_chooser() as chooser:
        visit.choose(*BACKUPS, "Add a backup")
    chooser.value.set_files(path)
    return visit


def test_a_first_visit_shows_its_progress_and_the_next_needs_no_network(device, host):
    context, asked = device(), []
    context.on("request", lambda request: asked.append(request.url))
    host.flowing.clear()
    visit = Visit(context, host.address, wait=False).says("Loading the game")
    large = [path for name in ("*.wasm", "app.zip", "*lib.zip") for path in SITE.rglob(name)]
    wasm, *others = (path.stat().st_size for path in large)
    share = pytest.approx((sum(others) + (1 << 20)) / (sum(others) + wasm))
    until(lambda: visit.page.get_by_role("progressbar").evaluate("bar => bar.value") == share)
    assert visit.violations() == []
    host.flowing.set()
    for name in ("Play the computer", "Two players"):
        visit.button(name).wait_for()
    assert visit.violations() == []
    assert visit.choose(*BACKUPS).says(OFFLINE).violations() == []
    assert visit.errors == []
    assert all(address.startswith(host.address) for address in asked)
    assert all(path.startswith(PATH) for path in host.asked)
    visit.page.close()

    host.is_down = True
    context.set_offline(True)
    visit = Visit(context, f"{host.address}index.html?deal=42")
    assert visit.page.get_by_role("textbox", name="Deal").input_value() == "42"
    visit.choose("Share this deal")
    link = visit.page.get_by_role("textbox", name="Link").input_value()
    assert link == f"{host.address}index.html?deal=42"
    assert visit.violations() == []
    visit.choose("Copy the link").says("Copied").choose("Close", "Go").dealt()
    assert visit.errors == []


def test_a_sprint_in_a_link_opens_in_a_new_tab_or_an_open_one(device, host):
    def link(name):
        return f"#sprint={format_shared(SharedSprint(name, steady_run(42)))}"

    visit = Visit(device(), f"{host.address}?fbclid=x{link('<i>Kim</i>')}?utm_source=chat")
    assert visit.says("<i>Kim</i> took 20.00 s").violations() == []
    visit.page.evaluate("link => { location.hash = link; }", link("Bo"))
    visit.says("Bo took 20.00 s").go_back().says("Today's deal")
    assert "#" not in visit.page.url
    visit.page.evaluate("link => { location.hash = link; }", link("Bo")[:-1])
    visit.says("Part of this link is missing")
    assert visit.errors == []


def test_two_finish_a_hand_face_to_face_and_its_backup_goes_to_a_box_and_back(
    device, host, tmp_path
):
    visit = Visit(give(device(), host, near_its_end(tmp_path / "start")), host.address)
    visit.both_choose("Resume")
    near, far = visit.dealt(NEAR), visit.dealt(FAR)
    assert far.hand[0].centre[1] < far.piles[0].centre[1] < near.piles[0].centre[1]
    assert far.hand[0].centre[0] > far.hand[4].centre[0]
    assert visit.violations() == []
    play_out(near, far)
    visit.says(re.compile("^Saved$")).page.reload()

    box, file = tmp_path / "box", tmp_path / "speedbox-scores.db"
    Rig(box, game="speed").start().finish_hand().store.close()
    speedbox("restore", downloaded(visit.choose("Later", within="#near"), file), "--state", box)
    saved = Store(box, threaded=False).saved
    assert saved.standings.scores("speed").hands == 2
    assert all(parse_record(each.record).ending().result for each in saved.recent)
    speedbox("backup", file, "--state", box)
    add(visit, file).says("Added 1 hand").choose("OK")
    with (huge := tmp_path / "film.mp4").open("wb") as film:
        film.truncate(8 * LARGEST)
    add(visit, huge).says("film.mp4 is too large").choose("OK")
    add(visit, SITE / "index.html").says("index.html is not a Speedbox backup")
    assert visit.errors == []


def test_back_goes_up_pauses_a_sprint_and_leaves_from_home(device, host):
    visit = Visit(device(), f"{host.address}?deal=7").choose("Go")
    visit.dealt()
    visit.go_back().says("Paused").page.reload()
    visit.ready().choose("Menu", "Settings").go_back().says("Party")
    visit.go_back().button("Two players").wait_for()
    assert visit.errors == []
    visit.page.go_back()
    assert visit.page.url == "about:blank"


def test_the_owners_sprint_is_kept_and_only_then_is_storage_raised(device, host):
    count_asks = "navigator.storage.persist = async () => !(window.wasAsked = true);"
    context = device(script=count_asks)
    first = Visit(context, host.address)
    assert not first.button("Backups").is_visible()
    runner = first.choose("Sprint", "Go").dealt()
    assert not first.page.evaluate("window.wasAsked")

    def has_finished():
        runner.play()
        return runner.sees("cards? a minute")

    until(has_finished)
    assert first.page.evaluate("window.wasAsked")

    second = Visit(context, host.address, wait=False).choose("Play here").ready()
    second.says("does not promise").choose("Backups").says("Download a backup").go_back()
    second.choose("Scores", "1. You").says("Best time")
    assert first.errors == second.errors == []


def test_a_second_tab_takes_the_match_only_when_asked(device, host):
    context = device("desktop")
    first = Visit(context, host.address).choose("Two players")
    first.page.wait_for_timeout(600)
    for key in "ah":
        first.page.keyboard.press(key)
    left, right = first.dealt(NEAR), first.dealt(FAR)
    assert left.hand[4].centre[0] < right.hand[0].centre[0] < right.hand[4].centre[0]
    first.hide()
    first.hide(False)

    second = Visit(context, host.address, wait=False).says("open in another tab")
    assert second.violations() == []
    assert first.button("Resume", "#near").is_visible()
    second.choose("Play here")
    first.says("open in another tab")
    hand = [each.name for each in second.both_choose("Resume").dealt(NEAR).hand]
    assert hand == [each.name for each in left.hand]
    first.choose("Play here").says("Play on?")
    second.says("open in another tab")
    assert first.errors == second.errors == []


def test_a_recorded_hand_replays_as_it_does_on_cpython(device, host):
    replay = """
from game import parse_record
from game.sprint import run
def outcomes(texts):
    endings = [parse_record(text).ending() for text in texts]
    deals = [run.start(deal, 0).view(0) for deal in (1, 42, 999)]
    return repr([[(table.result, table.left(0), table.left(1)) for table in endings], deals])
"""
    paths = [path for path in sorted(CASES.glob("*.speed")) if "refused" not in path.name]
    texts = [path.read_text() for path in paths]
    exec(replay, here := {})
    page = device().new_page()
    page.goto(f"{host.address}nothing")
    release = re.search('id="release">(.*)</script>', (SITE / "index.html").read_text("utf-8"))[1]
    script = next(SITE.rglob("python.js")).relative_to(SITE).as_posix()
    there = page.evaluate(
        """async ([script, release, code]) =>
            (await (await import(script)).startPython(release, () => 0)).runPython(code)""",
        [f"./{script}", json.loads(release), f"{replay}\noutcomes({texts!r})"],
    )
    assert there == here["outcomes"](texts)
    assert "Result(" in there


def test_a_failed_load_says_what_to_do_in_the_browsers_language(device, host):
    host.missing.append(".wasm")
    words = words_by_language()["es"]
    visit = Visit(device(locale="es-MX"), host.address, wait=False).says(words["checkNetwork"])
    assert visit.page.locator("html").get_attribute("lang") == "es"
    assert visit.violations() == []
    host.missing.clear()
    with speaking("es"):
        visit.choose(words["retry"]).button(str(_("Two players"))).wait_for()


@long
@pytest.mark.parametrize("missing", ["app.zip", "python_stdlib.zip", "seat.js", "pyodide.asm.js"])
def test_whatever_is_missing_the_advice_is_the_same(device, host, missing):
    host.missing.append(missing)
    Visit(device(), host.address, wait=False).says("Check your connection, and try again")


@long
def test_a_browser_that_cannot_run_it_is_told_so(device, host):
    old = "WebAssembly.instantiateStreaming = async () => { throw new WebAssembly.CompileError() }"
    Visit(device(script=old), host.address, wait=False).says("Update the browser")
    Visit(device(java_script_enabled=False), host.address, wait=False).says("needs JavaScript")


@long
def test_with_storage_refused_it_plays_and_says_so(device, host):
    visit = Visit(device(script=NO_STORAGE), host.address)
    visit.choose("Play the computer", "Computer 5", "Ready")
    assert play_out(visit.dealt()) == "Not saved"
    visit.choose("Quit", "Yes").says("nothing is kept")
    assert visit.errors == []


@long
def test_saved_waits_for_the_browser(device, host, tmp_path):
    full = """const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
        if (window.isFull) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, given);
    };"""
    visit = Visit(give(device(script=full), host, near_its_end(tmp_path)), host.address)
    visit.page.evaluate("isFull = true")
    visit.both_choose("Resume")
    assert play_out(visit.dealt(NEAR), visit.dealt(FAR)) == "Not saved"
    visit.page.evaluate("isFull = false")
    visit.says(re.compile("^Saved$"))


@long
def test_a_tab_that_has_lost_the_scores_cannot_write_over_them(device, host):
    no_word = """delete Navigator.prototype.locks;
    BroadcastChannel.prototype.postMessage = () => null;"""
    context = device(script=no_word)
    first, second = Visit(context, host.address), Visit(context, host.address)
    first.choose("Language", "Deutsch").says(words_by_language()["de"]["otherTab"])
    second.page.reload()
    assert second.ready().button("Two players").is_visible()


@long
@pytest.mark.parametrize("first", [NEAR, FAR])
def test_two_fingers_are_judged_by_their_own_stamps(device, host, tmp_path, first):
    def race(table):
        plays = [[move for move in table.moves(seat) if isinstance(move, Play)] for seat in (0, 1)]
        return [len(each) for each in plays] == [1, 1] and plays[0][0].pile == plays[1][0].pile

    rigs = (Rig(tmp_path / str(seed), seed=seed, game="speed").start() for seed in range(100))
    rig = next(rig for rig in rigs if race(rig.hand.referee.table))
    rig.pause().store.close()
    visit = Visit(give(device(), host, rig.store.directory), host.address).both_choose("Resume")
    players = {seat: visit.dealt(seat) for seat in (NEAR + FAR - first, first)}
    visit.page.wait_for_timeout(500)
    mine = [
        next(card for card in player.hand if any(fits(card, pile) for pile in player.piles))
        for player in players.values()
    ]
    devtools = visit.page.context.new_cdp_session(visit.page)
    now = visit.page.evaluate("performance.timeOrigin + performance.now()") / 1000
    fingers = [{"x": card.centre[0], "y": card.centre[1], "id": i} for i, card in enumerate(mine)]
    for count, age in ((1, 0.002), (2, 0.005)):  # the later touch arrives first
        touch = {"type": "touchStart", "touchPoints": fingers[:count], "timestamp": now - age}
        devtools.send("Input.dispatchTouchEvent", touch)
    until(lambda: mine[1].name not in [card.name for card in players[first].look().hand], 5)
    assert mine[0].name in [card.name for card in players[NEAR + FAR - first].look().hand]


@long
def test_a_name_is_typed_upright_from_the_far_half(device, host):
    visit = Visit(device(), host.address).choose("Two players")
    visit.choose("Your name", "New name", within="#far")
    assert not visit.page.locator("#near").is_visible()
    assert visit.page.locator("#far .seat").evaluate("s => getComputedStyle(s).rotate") == "none"
    visit.page.wait_for_timeout(600)
    visit.page.keyboard.type("さくら\n")
    visit.page.locator("#near").get_by_text("さくら").first.wait_for()
    assert visit.page.locator("#seats").get_attribute("data-layout") == "facing"


def test_an_earlier_releases_database_is_upgraded_in_the_browser(device, host):
    visit = Visit(device(), host.address)
    add(visit, FIXTURES / "database-3-removed/speedbox.db").says("Added 4 hands").choose("OK")
    assert visit.choose("Menu", "Settings", "Backups", "Bring back").says("6 hands").errors == []


@long
def test_a_backups_names_in_any_script_are_added_offline(device, host, tmp_path):
    rig = Rig(tmp_path / "box", players=("さくら", "Bo"), game="speed")
    rig.store.close()
    speedbox("backup", file := tmp_path / "speedbox-scores.db", "--state", tmp_path / "box")
    installed = """const real = matchMedia;
    window.matchMedia = (it) => (it.includes("standalone") ? { matches: true } : real(it));"""
    visit = Visit(device(script=installed), host.address).choose(*BACKUPS).says(OFFLINE)
    host.is_down = True
    visit.page.reload()
    with visit.page.expect_file_chooser() as chooser:
        visit.says("Played in the browser before?").choose("Add a backup")
    chooser.value.set_files(file)
    assert visit.says("さくら").errors == []


@long
def test_a_new_release_arrives_whole_between_matches(device, host, tmp_path, monkeypatch):
    from playwright.sync_api import expect

    shutil.copytree(assemble._SCRIPTS, scripts := tmp_path / "scripts")
    with (scripts / "play.js").open("a") as script:
        script.write("document.title = 'The next release';")
    monkeypatch.setattr(assemble, "_SCRIPTS", scripts)
    assemble.assemble(WORK / "archives", tmp_path / "next")
    context = give(device(), host, near_its_end(tmp_path / "start", settings={"first-to": 1}))
    visit = Visit(context, host.address)
    visit.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
    }"""
    host.folder, host.missing = tmp_path / "next", ["later.zip"]
    assert visit.page.evaluate(update) == "redundant"
    host.missing, host.asked = [], []
    assert visit.page.evaluate(update) == "installed"
    assert not any(path.endswith(".wasm") for path in host.asked)

    host.is_down = True
    visit.page.reload()
    visit.both_choose("Resume")
    players = visit.dealt(NEAR), visit.dealt(FAR)
    until(lambda: [each.play() for each in players] and players[0].sees("Rematch|Saved"))
    assert visit.page.title() == "Speedbox"
    until(lambda: [each.choose("Go on") for each in players] and players[0].choose("Home"))
    expect(visit.page).to_have_title("The next release", timeout=PATIENCE * 1000)
    visit.ready().choose("Scores", "History").says(re.compile(r"Player \d won"))
    assert len(visit.page.evaluate("caches.keys()")) == 1


@long
def test_it_can_be_installed_and_a_killed_browser_resumes_the_match(browser, host, tmp_path):
    def opened():
        options = {"executable_path": CHROMIUM, "args": _QUIET, **DEVICES["phone"]}
        context = browser.browser_type.launch_persistent_context(tmp_path, **options)
        return context, Visit(context, host.address)

    context, visit = opened()
    visit.choose(*BACKUPS).says(OFFLINE).go_back(3)
    devtools = context.new_cdp_session(visit.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    near = visit.choose("Two players").both_choose("Ready").dealt(NEAR)
    dealt = [card.name for card in near.hand]
    until(lambda: near.play() or [card.name for card in near.look().hand] != dealt)
    visit.page.wait_for_timeout(1500)
    played = [card.name for card in near.look().hand]
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    (its_own,) = (each["id"] for each in processes["processInfo"] if each["type"] == "browser")
    with context.expect_event("close"):
        os.kill(its_own, signal.SIGKILL)

    host.is_down = True
    context, visit = opened()
    assert [card.name for card in visit.both_choose("Resume").dealt(NEAR).hand] == played
    context.close()


@long
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_hand_in_another_browser(host, engine):
    from tests.web import other_browsers

    with getattr(other_browsers, engine)() as window:
        player = Player(window.open(host.address), WHOLE)
        for name in ("Play the computer", "Computer 4", "Ready"):
            until(lambda name=name: player.choose(name))
        play_out(player)
        until(lambda: player.sees(r"\bSaved\b"))
        assert window.errors == []
        until(lambda: window.run("() => Boolean(navigator.serviceWorker.controller)"))
        host.is_down = True
        window.open(host.address)
        until(lambda: player.sees(r"Play on\?"))


def test_two_at_a_keyboard_share_the_piles_and_each_key_aims_where_it_is_drawn(device, host):
    visit = Visit(device("desktop"), host.address).choose("Two players").both_choose("Ready")
    visit.dealt(NEAR)
    page = visit.page
    assert page.locator(".table-pile .card:visible").count() == 2
    for side, keys in {"Left": "cn", "Right": "vm"}.items():
        near, far = (page.locator(f"{half} [aria-label^='{side} pile']") for half in HALVES)
        assert near.get_attribute("aria-label") == far.get_attribute("aria-label")
        assert near.bounding_box() == far.bounding_box()
        for key, pile in zip(keys, (near, far), strict=True):
            page.keyboard.press(key)
            pile.and_(page.locator("[data-mark=aimed]")).wait_for(timeout=2000)
