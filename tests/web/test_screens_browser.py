"""Every screen of the gallery's journeys, as the page draws it."""

import json
import subprocess
from itertools import cycle
from typing import get_args

import pytest

from firmware.app.screens import Screen
from firmware.page.render import kind_of, render
from firmware.page.words import words
from game.tables.games import GAMES
from rig.web.browser import DEVICES, chromium, needs_chromium
from rig.web.stage import AXE, NODE_MODULES, PAGE, STATUS, Stage
from tools.gallery.page import ONLY_ON_A_BOX, every_screen

needs_npm = pytest.mark.skipif(not AXE.exists(), reason="needs `make lint-web` to have run")

NOT_WORDS = {"kind", "role", "key", "does", "emblem", "marked", "letters", "game", "picture"}
LONG_WORDS = {
    "de": ("Geschwindigkeit", "Einstellungen", "zurücksetzen"),
    "uk": ("Налаштування", "продовжити", "найшвидший"),
    "ja": ("コンピューター", "と対戦する。"),
    "zh": ("和电脑对战", "，再来一局"),  # noqa: RUF001
}
LINK = {"type": "link", "state": "taken", "title": "Taken", "text": "Why.", "action": "Take it"}

# Words that are cut off or broken, and controls that are too small or out of reach.
FAULTS = """() => {
    const faults = [], sheet = document.querySelector(".sheet");
    const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, range = new Range();
        if (node.parentElement.closest(".bracket")) continue;  // it scrolls sideways
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        const holder = node.parentElement.closest("button, .row, .paper, .body, .sheet");
        const {left, right} = holder.getBoundingClientRect();
        if (text.width && (text.left < left - 1 || text.right > Math.min(right, innerWidth) + 1))
            faults.push(`cut off: ${node.data}`);
        if (!holder.matches("button, .row")) continue;
        if (node.parentElement.matches(".name")) continue;  // a long one must share its row
        for (const {0: word, index} of node.data.matchAll(/[\\p{sc=Latin}\\p{sc=Cyrillic}]+/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
        }
    }
    for (const control of sheet.querySelectorAll("button, input")) {
        const name = control.ariaLabel ?? control.textContent;
        control.scrollIntoView({block: "center"});
        const {x, y, width, height} = control.getBoundingClientRect();
        if (Math.min(width, height) < 43.5) faults.push(`small: ${name}`);
        if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
            faults.push(`out of reach: ${name}`);
    }
    return faults;
}"""


def shape(screen):
    """Screens of one shape differ only in their words."""
    fields = [(name, bool(value)) for name, value in screen.items()]
    rows = {
        (row["does"], bool(row["value"]), bool(row["picture"])) for row in screen.get("rows", ())
    }
    return screen["kind"], len(screen["actions"]), screen.get("emblem"), *fields, *sorted(rows)


@pytest.fixture(scope="module")
def screens(tour):
    rendered = {name: render(screen, "en") for name, screen in every_screen(tour).items()}
    kinds = {kind_of(kind) for kind in get_args(Screen) if kind not in ONLY_ON_A_BOX}
    assert {each["kind"] for each in rendered.values()} == kinds
    return rendered


@pytest.fixture(scope="module")
def sheets(screens):
    """One screen of each shape, but for tables."""
    shapes = {shape(screen): (name, screen) for name, screen in screens.items()}
    return {name: screen for name, screen in shapes.values() if screen["kind"] != "table"}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def reworded(value, word):
    """With each text put through `word`."""
    if isinstance(value, dict):
        kept = NOT_WORDS | ({"name"} if "role" in value else set())
        return {
            name: each if name in kept else reworded(each, word) for name, each in value.items()
        }
    if isinstance(value, list):
        return [reworded(each, word) for each in value]
    return word(value) if isinstance(value, str) and value else value


def lengthened(language):
    """As a translation might be: of long words, and half as long again."""
    supply, gap = cycle(LONG_WORDS[language]), " " * (language in ("de", "uk"))

    def word(english):
        text = next(supply)
        while len(text) < len(english) * (1.3 if gap else 0.6):
            text += gap + next(supply)
        return text

    return word


def found_on(stage, screens, find):
    found = {}
    for name, screen in screens.items():
        stage.show(screen)
        found[name] = find()
    stage.context.close()
    assert stage.errors == []
    return {name: faults for name, faults in found.items() if faults}


@needs_npm
def test_the_script_s_types_have_just_the_fields_that_screens_have(screens, tmp_path):
    check = tmp_path / "check.ts"
    check.write_text(
        f"import type {{ Screen }} from {json.dumps(str(PAGE / 'types.js'))};\n"
        + "".join(
            f"const screen{number}: Screen = {json.dumps(screen)};\n"
            for number, screen in enumerate(screens.values())
        )
    )
    tsc = NODE_MODULES / ".bin" / "tsc"
    command = [
        tsc,
        "--noEmit",
        "--strict",
        "--allowJs",
        "--target",
        "es2022",
        "--moduleResolution",
        "bundler",
        check,
    ]
    checked = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (checked.stdout, checked.returncode) == ("", 0)


@needs_npm
@needs_chromium
def test_axe_finds_nothing_on_any_screen_or_notice(browser, sheets):
    """The table's own tests do the same for it."""
    stage = Stage(browser, "small phone", device_scale_factor=1, reduced_motion="reduce")
    stage.show(next(iter(sheets.values())))
    stage.tell(LINK)
    assert stage.violations() == []
    stage.tell({"type": "link", "state": "open"})
    stage.show(next(iter(sheets.values())), news="Kim chose Spit")
    assert stage.violations() == []
    stage.tell(STATUS)
    assert found_on(stage, sheets, stage.violations) == {}


@needs_chromium
@pytest.mark.parametrize("device", DEVICES)
def test_nothing_is_cut_off_and_every_control_can_be_touched(browser, sheets, device):
    stage = Stage(browser, device, device_scale_factor=1, reduced_motion="reduce")
    stage.tell(STATUS)
    assert found_on(stage, sheets, lambda: stage.page.evaluate(FAULTS)) == {}


@needs_chromium
@pytest.mark.parametrize("device", ["small phone", "small phone on its side"])
def test_home_has_room_for_three_ways_and_five_tiles_without_scrolling(browser, screens, device):
    stage = Stage(browser, device, device_scale_factor=1, reduced_motion="reduce")
    stage.tell(STATUS)
    home = screens["home-unfinished"]
    on_the_site = {"invite": "Invite a friend", "today": "Today's deal", "game": "Spit"}
    more = [{"name": name, "label": label, "role": ""} for name, label in on_the_site.items()]
    stage.show(home | {"actions": [*home["actions"], *more]})
    counts = [stage.page.locator(each).count() for each in (".main", ".ways > *", ".tiles > *")]
    assert counts == [1, 3, 5]
    assert stage.page.locator(".sheet").evaluate("it => it.scrollHeight <= it.clientHeight")
    stage.context.close()


@needs_chromium
def test_each_game_has_a_picture_of_its_own(browser, screens):
    stage = Stage(browser)
    pictures = set()
    for game in (*GAMES, "sprint"):
        stage.show(screens["home"] | {"game": game})
        pictures.add(stage.page.locator(".game .art").inner_html(timeout=1000))
    stage.context.close()
    assert len(pictures) == len(GAMES) + 1


@needs_chromium
@pytest.mark.parametrize("language", LONG_WORDS)
def test_long_words_fit_a_small_phone(browser, sheets, language):
    stage = Stage(browser, "small phone", device_scale_factor=1, reduced_motion="reduce")
    stage.tell({"type": "words", "lang": language, "words": words("en")})
    assert stage.page.locator("html").get_attribute("lang") == language
    longer = {name: reworded(screen, lengthened(language)) for name, screen in sheets.items()}
    assert found_on(stage, longer, lambda: stage.page.evaluate(FAULTS)) == {}


@needs_chromium
def test_the_browser_s_text_size_is_followed_to_twice_the_usual(browser, screens, sheets):
    stage = Stage(browser, "phone", device_scale_factor=1, reduced_motion="reduce")
    stage.show(screens["menu"])
    label = stage.page.locator(".label").first
    size = "label => parseFloat(getComputedStyle(label).fontSize)"
    usual = label.evaluate(size)
    devtools = stage.context.new_cdp_session(stage.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert label.evaluate(size) == 2 * usual
    assert found_on(stage, sheets, lambda: stage.page.evaluate(FAULTS)) == {}


@needs_chromium
def test_a_win_moves_unless_the_reader_has_asked_for_less_motion(browser, screens, sheets):
    stage = Stage(browser)
    moving = "document.getAnimations().length"
    assert stage.page.evaluate(
        f"screen => (tell(0, {{type: 'screen', tag: 0, news: '', screen}}), {moving})",
        screens["burst"],
    )
    stage.page.emulate_media(reduced_motion="reduce")
    assert found_on(stage, sheets, lambda: stage.page.evaluate(moving)) == {}


@needs_chromium
def test_whatever_a_screen_says_stays_text(browser, sheets):
    stage = Stage(browser, reduced_motion="reduce")
    marked_up = {name: reworded(each, lambda text: "<u>A</u>") for name, each in sheets.items()}
    stage.show(marked_up[next(iter(sheets))])
    assert "<u>A</u>" in stage.page.locator(".sheet").inner_text()
    assert found_on(stage, marked_up, stage.page.locator("u").count) == {}
