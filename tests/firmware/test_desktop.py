"""Clicks, typing and minimising, as the window reports them, on the whole program."""

import gettext

import pytest

from firmware import languages
from firmware.hosts.box.captions import captions
from firmware.panel.render import draw
from firmware.panel.sprite import block
from firmware.panel.targets import Act, target_at, targets
from game.ledger.people import Person
from game.play.referee import COUNTDOWN
from game.play.view import Phase
from game.tables.moves import Play, Shift
from hal.events import Button, ClickEvent, KeyEvent, MenuKey, PageEvent, TextEvent
from rig.box import LEFT, OK, RIGHT, Rig, case
from rig.sprinting import enter, go

PILES = (50, 14), (78, 14)


class Desk(Rig):
    def __init__(self, state, **options):
        super().__init__(state, desktop=True, **options)

    @property
    def showing(self):
        return self.bench.board.showing

    def post(self, *events, then=0.6):
        for event in events:
            self.bench.board.post(event)
        return self.wait(then)

    def click(self, x, y, seat=0, tag=None, then=0.6):
        tag = self.showing.tags[seat] if tag is None else tag
        return self.post(ClickEvent(seat, x, y, self.now, tag), then=then)

    def click_card(self, slot, seat=0):
        return self.click(12 + 26 * slot, 46, seat, then=0.2)

    def place_of(self, target, seat=0):
        x, y, width, height = dict(targets(self.screen(seat)))[target]
        return x + width // 2, y + height // 2

    def click_on(self, action, value="", seat=0):
        return self.click(*self.place_of(Act(action, value), seat), seat)

    def click_row(self, label, seat=0):
        row = next(row for row in self.screen(seat).rows if str(row.label) == label)
        target = Act("next" if row.does == "list" else "choose", row.key)
        while target not in dict(targets(self.screen(seat))):
            self.click_on("down", seat=seat)
        return self.click_on(*target, seat=seat)

    def write(self, text):
        return self.post(TextEvent(text, self.now), then=0.05)

    def minimise(self, hidden=True):
        return self.post(PageEvent(0, hidden), PageEvent(1, hidden))

    def open_entry(self, seat):
        return self.tap(RIGHT, seat=seat).look().choose("Your name", "New name", seat=seat).look()


@pytest.fixture
def title(tmp_path):
    return Desk(tmp_path).to_home()


@pytest.fixture
def ready(tmp_path):
    return Desk(tmp_path, game="speed").look()


def test_the_titles_labels_do_what_they_say(title):
    assert title.click(10, 59).shows("Settings")
    assert title.click(12, 59).sees == "home"
    assert title.click(118, 59, seat=1).sight(1) == "lesson"


def test_a_line_that_says_to_press_right_does_it(title):
    assert title.click(64, 46).sight(0) == "lesson"
    assert title.click(64, 59, seat=1).shows("New? ▶", 1)
    assert title.click(64, 50, seat=1).sight(1) == "list"


def test_a_row_and_a_label_are_where_they_are_drawn(title):
    menu = title.tap(LEFT).screen()
    for cursor, row in enumerate(menu.rows):
        screen = menu._replace(cursor=cursor)
        frame = draw(screen)
        (bar,) = (y for y in range(10, 46) if frame & block(0, y, 1, 7) == block(0, y, 1, 7))
        assert {target_at(screen, x, bar + y).value for x in (0, 127) for y in (-1, 7)} == {row.key}
    assert [target_at(menu, x, 59).action for x in (12, 64, 90)] == ["back", "up", "down"]
    assert target_at(menu, 64, 3) is None


def test_a_click_on_a_row_changes_its_value(title):
    before = title.menu("Settings").point_at("Sound").screen()
    after = title.type(MenuKey.UP).click_row("Sound").screen()
    assert after.cursor == before.cursor
    assert after.rows[after.cursor].value != before.rows[before.cursor].value


def test_a_click_meant_for_an_earlier_screen_does_nothing(title):
    tag = title.showing.tags[0]
    assert title.tap(LEFT).look().click(12, 59, tag=tag).sees == "list"
    assert title.click(12, 59).sees == "home"


def test_a_double_click_answers_one_screen(title):
    assert title.click(10, 59, then=0.4).click(11, 59).sees == "list"


def test_a_double_click_changes_one_row_though_the_list_scrolls(title):
    title.menu("Settings").point_at("Backups")
    place = title.place_of(Act("next", "Brightness"))
    after_one = title.click(*place, then=0.2).screen()
    assert target_at(after_one, *place).value != "Brightness"
    assert title.click(*place).screen() == after_one


@pytest.mark.parametrize("name", ["speed-out", "spit-out"])
def test_a_whole_hand_is_played_by_clicking_piles_cards_and_gaps(tmp_path, name):
    record = case(name)
    desk = Desk(tmp_path, deck=record, game=name.split("-")[0]).look()
    desk.click(64, 59).click(64, 59, seat=1)

    def make(move):
        desk.wait_until(lambda: desk.hand.view(0).phase is Phase.PLAY)
        if isinstance(move, Play):
            desk.click(*PILES[move.pile ^ move.seat], move.seat, then=0.2)
        elif not desk.hand.view(move.seat).table.slots[move.target].up:
            assert desk.click_card(move.target, move.seat).hand.view(move.seat).held_gap is not None
        desk.click_card(move.slot, move.seat)

    desk.make = make
    made = desk.follow(record).hand.referee.entries
    mine = [
        [move for _, move in each if isinstance(move, Play | Shift)]
        for each in (made, record.entries)
    ]
    assert mine[0] == mine[1] and len(mine[0]) > 20


def test_a_lesson_is_played_by_clicking_its_card(title):
    title.tap(LEFT).choose("How to play").tap(OK).look()
    assert title.click_card(title.screen().view.hint).screen().lesson.done


@pytest.mark.parametrize("game", ["speed", "spit", "spit-rounds", "sprint"])
def test_minimising_pauses_until_a_person_plays_on(tmp_path, game):
    if game == "sprint":
        desk = go(enter(Desk(tmp_path).to_home()))
    else:
        desk = Desk(tmp_path, settings={"game": game, "opponent": "cpu3"}).to_home()
        desk.tap(2).look().tap(2).wait(COUNTDOWN)
    playing = desk.sees
    assert playing in ("table", "sprint") and desk.minimise().sees == "pause"
    assert desk.tap(2).wait(20).minimise(False).wait(5).sees == "pause"
    assert desk.click(64, 30).sees == playing


def test_a_name_is_typed_corrected_and_kept(ready):
    assert ready.open_entry(1).showing.typist == 1
    ready.write("c").write("hriz").type(MenuKey.BACKSPACE).write("s").write(" 小明")
    assert ready.type(MenuKey.ENTER).seated[1] == "chris 小明" and ready.showing.typist is None


def test_esc_leaves_a_half_typed_name(ready):
    assert ready.open_entry(0).write("AB").type(MenuKey.ESCAPE).sees == "list"
    assert not ready.people


def test_a_double_tap_into_or_out_of_a_name_answers_one_screen(ready):
    names = ready.open_entry(0).type(MenuKey.ESCAPE).look().screen()
    enter, escape = (KeyEvent(0, key, 0, shared=True) for key in (MenuKey.ENTER, MenuKey.ESCAPE))
    for key, sight in ((enter, "entry"), (escape, "list")):
        for _ in range(2):
            ready.post(key._replace(at=ready.now), then=0.18)
        assert ready.look().sees == sight
    assert ready.screen() == names


def test_enter_after_an_arrow_picks_the_letter_and_buttons_still_pick(ready):
    ready.open_entry(0).tap(1, 0).type(MenuKey.RIGHT, MenuKey.ENTER, MenuKey.RIGHT, MenuKey.ENTER)
    assert ready.screen().text == "GB"
    assert ready.write("X").type(MenuKey.ENTER).seated[0] == "GBX"


def test_clicks_on_a_group_a_letter_and_done_keep_a_name(ready):
    ready.open_entry(0).click(64, 55).click(64, 55).click(12, 55).click(108, 33).click(118, 41)
    assert ready.seated[0] == "OF"


def test_enter_says_thats_me(tmp_path):
    desk = Desk(tmp_path, game="speed", people={"Ann": Person()}).look().open_entry(0)
    assert desk.write("ann").type(MenuKey.ENTER).look().shows("That's me")
    assert desk.type(MenuKey.ENTER).seated[0] == "Ann"


def test_of_two_names_the_first_has_the_keyboard_until_tab_a_click_or_enter(ready):
    ready.open_entry(1).open_entry(0).write("B")
    assert "Tab" in ready.showing.captions.hints[1]
    ready.type(MenuKey.TAB).write("A").click(64, 3, seat=1).write("O")
    ready.type(MenuKey.ENTER).look().write("L").type(MenuKey.ENTER)
    assert ready.seated == ["AL", "BO"]


def test_a_name_is_typed_while_the_other_seat_stays_at_home(title):
    title.tap(LEFT, seat=1).choose("Players", "Your name", "New name", seat=1).look().write("Оля")
    assert title.sights == ("home", "entry") and "Tab" not in title.showing.captions.hints[1]
    assert title.type(MenuKey.ENTER).seated == [None, "Оля"]


@pytest.mark.parametrize("waker", ["key", "click"])
def test_asleep_it_says_to_press_a_key_and_that_only_wakes_it(title, waker):
    assert title.showing.captions.notice == ""
    assert title.wait(300).showing.captions.notice == "Press a key"
    title.write("") if waker == "key" else title.click(10, 59)
    assert title.sees == "home" and title.showing.captions.notice == ""


@pytest.fixture
def backwards(monkeypatch):
    """German, as it is here, is English backwards."""

    class Backwards(gettext.NullTranslations):
        def gettext(self, message):
            return message if "{" in message else message[::-1]

    def forget():
        languages.catalogue.cache_clear()
        captions.cache_clear()

    monkeypatch.setattr(gettext, "translation", lambda *given, **options: Backwards())
    forget()
    yield
    forget()


def test_the_windows_words_are_in_the_boxs_language(tmp_path, backwards):
    desk = Desk(tmp_path, settings={"language": "de"}).to_home()
    assert desk.showing.captions.pause == "Pause (Esc)"[::-1]
    assert desk.frames[0] == draw(desk.screen(), "de") != draw(desk.screen())


@pytest.mark.parametrize(("own", "shown"), [("de", "de"), ("ja", "en")])
def test_a_panel_is_in_its_persons_language_if_panels_have_it(tmp_path, backwards, own, shown):
    settings = {"name-2": "JO", "language JO": own}
    desk = Desk(tmp_path, people={"JO": Person()}, settings=settings, game="speed").look()
    assert desk.frames == (draw(desk.screen(0)), draw(desk.screen(1), shown))
    assert desk.showing.captions.pause == "Pause (Esc)"


def test_a_slap_takes_the_half_of_the_panel_that_was_clicked(ready):
    table = ready.start().screen()
    slap = table._replace(view=table.view._replace(phase=Phase.SLAP))
    assert [target_at(slap, x, 50) for x in (63, 64)] == [Button.LEFT, Button.RIGHT]
