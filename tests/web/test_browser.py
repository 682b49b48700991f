"""A seat's controls in real Chromium: fingers, the keyboard, a gamepad and a screen reader."""

import re

import pytest

from firmware.app.screens import (
    CARDS,
    Action,
    DealScreen,
    EntryScreen,
    ListScreen,
    PosterScreen,
    Row,
    Seating,
    TableScreen,
)
from game.play.view import SeatView, view_table
from game.tables.cards import STANDARD_DECK
from rig.box import case
from rig.web.browser import DEVICES, chromium, needs_chromium
from rig.web.host import PATIENCE, serving, until
from rig.web.stage import STATUS, Stage

pytestmark = needs_chromium

TABLE = TableScreen(SeatView(view_table(case("speed-opening").opening(), 0)), Seating(("A", "B")))
READY = PosterScreen("Speed", actions=(Action("ready", "Ready", CARDS), Action("learn", "Learn")))
ROWS = (
    Row("game", "Game", "Speed", "Five cards", "step"),
    Row("hands", "Hands", "3"),
    *(Row(f"person {n}", f"Person {n}", does="choose") for n in range(30)),
)
MENU = ListScreen("Menu", ROWS, 0, (Action("back", "Back"), Action("up", "▲")))
ENTRY = EntryScreen("Name", "", 4, ("ABC", "D", "E"), None, (Action("done", "Done"),))
SPIES = """
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
        pitches.push(value);
        return set.call(this, value, at);
    };
    navigator.audioSession = {type: "auto"};
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
    window.pad = {buttons: Array.from({length: 17}, () => ({pressed: false}))};
    window.polls = 0;
    navigator.getGamepads = () => (polls++, [null, pad]);
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_stage(browser):
    stages = []

    def open_stage(*arguments, **options):
        options |= {"device_scale_factor": 1, "reduced_motion": "reduce", "script": SPIES}
        stages.append(Stage(browser, *arguments, **options))
        return stages[-1]

    yield open_stage
    for stage in stages:
        stage.context.close()
        assert stage.errors == []


def said(stage, seat=0):
    """What the seat has sent, in brief."""
    brief = {
        "press": lambda button, down: f"{'down' if down else 'up'} {button}",
        "choose": lambda action, tag, value: f"{action} {value}".strip(),
        "key": lambda key: f"key {key}",
        "hidden": lambda hidden: "hide" if hidden else "show",
        "rejoin": lambda: "rejoin",
    }
    return [brief[message.pop("type")](**message) for message in stage.sent(seat)]


def announced(stage):
    return stage.page.get_by_role("log").locator("div").all_text_contents()


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def push(stage, *indices):
    """Gamepad buttons, one after another."""
    for index in indices:
        for pressed in ("true", "false"):
            stage.page.evaluate(f"pad.buttons[{index}].pressed = {pressed}, polls = 0")
            until(lambda: stage.page.evaluate("polls"))


def test_any_row_can_be_touched_and_a_choice_names_the_screen_that_it_was_made_on(open_stage):
    stage = open_stage()
    stage.show(READY)
    tag = stage.show(MENU)
    stage.button("Person 29").tap()
    assert stage.sent() == [
        {"type": "choose", "action": "choose", "tag": tag, "value": "person 29"}
    ]
    for name in ("Previous: Game", "Next: Game", "Back"):
        stage.button(name).tap()
    stage.page.get_by_text("Five cards").tap()
    stage.page.get_by_text("Hands").tap()
    assert said(stage) == ["previous game", "next game", "back", "next game"]
    assert stage.button("▲").count() == 0


def test_a_list_keeps_its_focus_follows_its_cursor_and_says_what_changed(open_stage):
    stage = open_stage("desktop")
    stage.show(MENU)
    stage.button("Next: Game").focus()
    stepped = MENU._replace(rows=(ROWS[0]._replace(value="Spit"), *ROWS[1:]))
    stage.show(stepped, is_new=False)
    stage.page.keyboard.press("Enter")
    stage.page.keyboard.press("ArrowUp")
    stage.show(stepped._replace(cursor=len(ROWS) - 1), is_new=False)
    stage.page.keyboard.press("Enter")
    assert said(stage) == ["next game", "key up", "key enter"]
    assert announced(stage) == ["Menu", "Game, Spit, Five cards", "Person 29"]
    assert 0 < stage.button("Person 29").bounding_box()["y"] < 720


def test_enter_or_space_on_a_button_acts_once_however_long_it_is_held(open_stage):
    stage = open_stage("desktop")
    stage.show(READY)
    keyboard = stage.page.keyboard
    keyboard.press("ArrowDown")
    keyboard.press("ArrowDown")
    for key in ("Enter", "Space"):
        for _ in range(3):
            keyboard.down(key)
        keyboard.up(key)
    assert said(stage) == ["learn", "learn"]


def test_either_seat_s_keys_press_and_are_released_when_the_page_loses_them(open_stage):
    stage = open_stage("desktop")
    stage.show(TABLE)
    keyboard = stage.page.keyboard
    for key in ("KeyH", "KeyH", "KeyA", "Semicolon"):  # a repeat, and the other seat's key
        keyboard.down(key)
    stage.page.evaluate("dispatchEvent(new Event('blur'))")
    assert said(stage) == ["down 0", "down 4", "up 0", "up 4"]
    for key in ("ArrowLeft", "Escape", "Control+KeyS"):
        keyboard.press(key)
    assert said(stage) == ["down 5", "up 5", "key escape"]
    keyboard.down("KeyD")
    stage.page.evaluate("""
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"))""")
    assert said(stage) == ["down 2", "up 2", "hide"]


def test_a_gamepad_plays_cards_and_reaches_every_button_and_letter(open_stage):
    stage = open_stage("desktop")
    stage.show(TABLE)
    push(stage, 4, 2, 0, 1, 5, 14, 15, 9)
    presses = [f"{way} {button}" for button in range(7) for way in ("down", "up")]
    assert said(stage) == [*presses, "key pause"]
    stage.show(READY)
    push(stage, 0, 1, 12, 0)
    assert said(stage) == ["key enter", "key escape", "learn"]
    stage.show(ENTRY._replace(cell=2))
    push(stage, 13, 15, 0)
    assert said(stage) == ["key down", "key right", "key enter"]
    assert stage.page.locator("[data-cursor]").inner_text() == "E"
    stage.show(ENTRY._replace(text="E"), is_new=False)
    assert stage.page.get_by_role("textbox").input_value() == "E"


def test_a_name_is_typed_with_no_game_key_and_is_limited_as_a_reader_counts(open_stage):
    stage = open_stage("desktop")
    stage.show(ENTRY)
    keyboard, field = stage.page.keyboard, stage.page.get_by_role("textbox", name="Name")
    keyboard.press("Enter")
    keyboard.type("asdfg")
    keyboard.press("ArrowLeft")
    keyboard.press("Enter")
    assert said(stage) == ["done asdf"]
    stage.show(ENTRY._replace(refusal="That name is taken."), is_new=False)
    assert (field.input_value(), announced(stage)[-1]) == ("asdf", "That name is taken.")
    field.fill("👩‍👩‍👧น้ำ😀e\N{COMBINING ACUTE ACCENT}z")
    stage.button("Done").click()
    field.press("Escape")
    assert said(stage) == ["done 👩‍👩‍👧น้ำ😀e\N{COMBINING ACUTE ACCENT}", "back"]


def test_a_name_that_is_taken_can_be_claimed(open_stage):
    stage = open_stage("desktop")
    claim = Action("claim", "That's me")
    stage.show(ENTRY._replace(text="kim", refusal="KIM is taken.", actions=(claim,)))
    stage.button("That's me").click()
    assert said(stage) == ["claim"]


def test_an_input_method_may_compose_past_the_limit(open_stage):
    stage = open_stage("desktop")
    stage.show(ENTRY)
    devtools = stage.context.new_cdp_session(stage.page)
    devtools.send(
        "Input.imeSetComposition", {"text": "やまだたろう", "selectionStart": 6, "selectionEnd": 6}
    )
    stage.show(ENTRY._replace(cell=1), is_new=False)
    stage.page.keyboard.press("Escape")  # it is the input method's
    assert stage.page.get_by_role("textbox").input_value() == "やまだたろう"
    devtools.send("Input.insertText", {"text": "山田太郎"})
    stage.button("Done").click()
    assert said(stage) == ["done 山田太郎"]


def test_a_deal_is_typed_or_stepped_and_a_late_answer_undoes_no_digit(open_stage):
    stage = open_stage()
    deal = DealScreen("Kim", 410, "", "", (Action("ones", "+1"),))
    stage.show(deal)
    field = stage.page.get_by_role("textbox", name="Deal")
    field.tap()
    stage.page.keyboard.type("27")
    stage.show(deal._replace(deal=2), is_new=False)
    assert field.input_value() == "27"
    stage.button("Next deal").tap()
    stage.show(deal._replace(deal=28), is_new=False)
    assert (field.input_value(), said(stage)) == ("28", ["number 2", "number 27", "up"])


def test_two_seats_in_one_page_take_fingers_at_once_and_only_their_own_keys(open_stage):
    stage = open_stage(seats=2)
    stage.show(READY, 0)
    stage.show(READY, 1)
    boxes = [button.bounding_box() for button in stage.button("Ready").all()]
    fingers = [{"x": box["x"] + 20, "y": box["y"] + 20, "id": n} for n, box in enumerate(boxes)]
    devtools = stage.context.new_cdp_session(stage.page)
    for kind, points in (("Start", [0]), ("Start", [0, 1]), ("End", [0]), ("End", [])):
        touches = [fingers[point] for point in points]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    stage.page.keyboard.press("KeyS")
    stage.page.keyboard.press("KeyL")
    assert said(stage, 0) == ["ready", "down 1", "up 1"]
    assert said(stage, 1) == ["ready", "down 3", "up 3"]


def test_a_notice_about_the_link_takes_the_game_out_of_reach_until_it_is_back(open_stage):
    stage = open_stage("desktop")
    stage.show(READY)
    stage.page.keyboard.down("KeyA")
    stage.tell({"type": "link", "state": "taken", "title": "Taken", "action": "Play here"})
    for key in ("KeyS", "Tab", "Enter"):
        stage.page.keyboard.press(key)
    assert said(stage) == ["down 0", "up 0", "rejoin"]
    stage.tell({"type": "link", "state": "open"})
    stage.button("Ready").click()
    assert said(stage) == ["ready"]
    assert stage.page.locator(".paper").count() == 0


@pytest.mark.parametrize("device", ["small phone", "small phone on its side", "half a phone"])
@pytest.mark.parametrize("screen", [TABLE, MENU], ids=["table", "menu"])
def test_news_is_said_once_moves_nothing_and_covers_no_card_or_way_back(open_stage, device, screen):
    def boxes(selector):
        return [each.bounding_box() for each in stage.page.locator(selector).all()]

    stage, news = open_stage(device), "Annabella has a question for you"
    stage.show(screen)
    before = boxes(".stage button")
    stage.show(screen, is_new=False, news=news)
    stage.show(screen, is_new=False, news=news)
    line = stage.page.locator(".frame").get_by_text(news)
    assert boxes(".stage button") == before and announced(stage).count(news) == 1
    kept_clear = boxes(".table-place:visible, [data-action=back]")
    assert kept_clear and not any(overlap(line.bounding_box(), each) for each in kept_clear)
    stage.show(screen, is_new=False)
    assert line.count() == 0


def test_a_switch_and_an_option_show_their_state_and_the_way_on_stays_in_view(open_stage):
    stage = open_stage("small phone")
    rows = (
        Row("sound", "Sound", does="switch", is_on=True, heading="For you"),
        Row("jokers", "Jokers", does="switch"),
        Row("spit", "Spit", does="option", is_on=True),
        Row("speed", "Speed", does="option"),
        *ROWS,
        Row("start", "Start", does="go"),
    )
    stage.show(MENU._replace(rows=rows))
    page = stage.page
    assert page.get_by_role("switch", checked=True).all_inner_texts() == ["Sound"]
    assert page.locator("button:has(.icon-tick:visible)").all_inner_texts() == ["Spit"]
    assert page.get_by_role("heading", name="For you").is_visible()
    assert stage.button("Start").bounding_box()["y"] < page.viewport_size["height"] - 44
    page.get_by_role("switch", name="Jokers").tap()
    stage.button("Start").tap()
    assert said(stage) == ["choose jokers", "choose start"]


def test_with_two_seats_in_a_page_back_goes_once_to_the_seat_that_was_touched_last(open_stage):
    stage = open_stage(seats=2)
    stage.show(MENU, 0)
    stage.show(MENU, 1)
    stage.page.locator("[data-seat='1']").get_by_text("Hands").tap()
    stage.page.evaluate("history.back()")
    assert until(lambda: said(stage, 1)) == ["key back"]
    assert said(stage, 0) == []


@pytest.mark.parametrize(
    ("status", "line"),
    [
        ({}, ""),
        ({"other": "expected", "trips": [12, None]}, ""),
        ({"trips": [12, 181], "delays": [169, 0]}, "Slow connection: 12 + 169 ms"),
        ({"trips": [2, 302], "delays": [200, 0]}, "Uneven by 100 ms: you 2 + 200 ms, them 302 ms"),
        ({"other": "away"}, "The other player is away"),
        ({"other": "unneeded", "delays": [0, 0]}, ""),
    ],
)
def test_network_figures_appear_only_when_something_is_wrong(open_stage, status, line):
    stage = open_stage()
    stage.tell(STATUS | status)
    assert stage.page.locator(".status").inner_text() == line


def test_after_a_touch_tunes_sound_beside_other_music_and_the_screen_stays_awake(open_stage):
    stage = open_stage()
    stage.show(READY)
    tune = {"type": "tune", "tones": [[2000, 0.1], [0, 0.1], [3000, 0.1]]}
    stage.tell(tune)
    assert stage.page.evaluate("pitches") == []
    stage.button("Ready").tap()
    assert until(lambda: stage.tell(tune) or stage.page.evaluate("pitches")) == [1000, 1500]
    assert stage.page.evaluate("[navigator.audioSession.type, locks]") == ["auto", 1]


def test_the_screen_may_sleep_once_nobody_has_touched_it_for_five_minutes(open_stage):
    stage = open_stage()
    stage.page.clock.install()
    stage.show(READY)
    for _touch in range(2):
        stage.button("Ready").tap()
        stage.page.clock.fast_forward("04:00")
        assert stage.page.evaluate("locks") == 1
        stage.page.clock.fast_forward("01:01")
        assert stage.page.evaluate("locks") == 0


def test_a_screen_that_is_still_deaf_says_so_takes_no_tap_and_keeps_what_is_typed(open_stage):
    stage = open_stage("desktop")
    stage.show(MENU, deaf=True)
    assert stage.page.get_by_role("button", disabled=False).count() == 0
    stage.button("Person 0").click(force=True)
    stage.show(MENU, is_new=False)
    assert (said(stage), stage.page.get_by_role("button", disabled=True).count()) == ([], 0)

    stage.show(ENTRY._replace(text="Al"), deaf=True)
    stage.button("Done").click(force=True)
    stage.show(ENTRY._replace(text="Al"), is_new=False)
    stage.show(ENTRY, deaf=True)
    stage.page.keyboard.type("Jo\n")
    assert said(stage) == []
    stage.show(ENTRY, is_new=False)
    assert said(stage) == ["done Jo"]

    stage.show(TABLE._replace(actions=(Action("pause", "Pause"),)), deaf=True)
    assert stage.page.get_by_role("button", disabled=True).all_inner_texts() == ["Pause"]


@pytest.fixture
def phone(browser, tmp_path):
    """A page of the real command. Its seat holds a run of ten clubs, so a hand is short."""
    run, tops = [f"{rank}C" for rank in ("A", *range(2, 11))], ["KD", "KH"]
    rest = [str(card) for card in STANDARD_DECK if str(card) not in run + tops]
    deck = " ".join(rest[:35] + run[5:] + rest[35:] + run[:5] + tops)
    dealt = tmp_path / "deck.speed"
    dealt.write_text(f"speedbox-record 1\ngame speed\nhead-start 2 15\ndeck {deck}\n")
    with (
        serving(tmp_path, "--deck", dealt, settings={"miss-lock": "off"}) as links,
        browser.new_context(**DEVICES["phone"] | {"device_scale_factor": 1}) as context,
    ):
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(links[1])
        yield page


def test_a_stranger_who_never_waits_loses_no_touch(phone):
    def touch(*names):
        for name in names:
            phone.get_by_role("button", name=name).tap()

    touch("Menu", "Rules", "Back", "Back", "Your name", "New name")
    phone.get_by_role("textbox").fill("Zoë 山田")
    phone.keyboard.press("Enter")
    phone.get_by_role("button", name="Zoë 山田", exact=True).wait_for()
    touch("Play the computer", "Computer 1", "Your name: Zoë 山田", "No hands yet")
    touch("Ready", "Pause", "Quit", "No", "Resume")
    phone.get_by_role("button", name=re.compile("Left pile, King")).wait_for()

    def play():
        for key in "asdfg":
            phone.keyboard.press(key, delay=50)

    until(lambda: phone.locator("[data-kind=table]").count() == 0, play)
    touch("Quit", "Yes", "Language", "English", "Play a friend")
    phone.get_by_text("Waiting for Player 1").first.wait_for()


def test_a_double_tap_answers_one_screen(phone):
    phone.get_by_role("button", name="Menu").click(trial=True)
    # In the page, so that a slow machine cannot stretch the gap into two deliberate taps.
    phone.evaluate("""async () => {
        document.querySelector("[data-action=menu]").click();
        await new Promise((done) => new MutationObserver(done).observe(
            document.querySelector(".stage"), {childList: true}));
        document.querySelector("[data-value=Scores]").click();
    }""")
    phone.get_by_role("button", name="Rules").tap()
    phone.get_by_role("heading", name="Rules").wait_for()


def go_back(phone, expected):
    """The browser's own Back, at a person's pace."""
    phone.wait_for_timeout(700)
    phone.evaluate("history.back()")
    phone.locator(".stage").get_by_role("heading", name=expected).wait_for()


def test_back_goes_up_one_screen_at_a_time_even_after_a_reload_and_from_home_leaves(phone):
    for name in ("Menu", "Settings", "Language"):
        phone.get_by_role("button", name=name).tap()
    phone.get_by_role("button", name="English").wait_for()
    go_back(phone, "Settings")
    phone.reload()
    go_back(phone, "Menu")
    go_back(phone, "Speedbox")
    phone.wait_for_timeout(700)
    phone.evaluate("setTimeout(() => history.back())")
    phone.wait_for_url("about:blank")


def test_back_pauses_a_sprint_and_never_resumes_it(phone):
    for name in ("Sprint", "Go"):
        phone.get_by_role("button", name=name).tap()
    phone.get_by_role("button", name="Pause").wait_for()
    go_back(phone, "Paused")
    go_back(phone, "Sprint")


def test_a_name_is_composed_with_an_input_method_and_kept(phone):
    for name in ("Your name", "New name"):
        phone.get_by_role("button", name=name).tap()
    phone.get_by_role("button", name="Done").tap(trial=True)
    devtools = phone.context.new_cdp_session(phone)
    for text in ("y", "や", "やm", "やま", "やまだ"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        devtools.send("Input.imeSetComposition", {"text": text, **caret})
    devtools.send("Input.insertText", {"text": "山田"})
    # A phone's keyboard leaves the last word composing, until Done takes the focus.
    devtools.send("Input.imeSetComposition", {"text": "た", "selectionStart": 1, "selectionEnd": 1})
    phone.get_by_role("button", name="Done").tap()
    phone.get_by_role("button", name="山田た", exact=True).wait_for()
