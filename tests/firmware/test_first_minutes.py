"""From the title to a game, for someone who has read nothing."""

import re

import pytest

from firmware.app.screens import ListScreen
from firmware.app.settings import GAME, LANGUAGE, OPPONENT
from firmware.languages import PANEL_LANGUAGES
from game.contest.seats import GUEST, Seat
from game.sprint.deals import RUNNER
from hal.events import MenuKey
from rig.box import BACK, DOWN, LEFT, OK, RIGHT, Rig, case
from rig.people import FAMILY, seats
from rig.seeing import words_on
from rig.sprinting import enter, go, play, to_the_figures
from tests.firmware.test_double_taps import touch


def labels(rig, seat=0):
    return {str(action.label) for action in rig.screen(seat).actions if action.label}


def pointed_at(rig, seat=0):
    return str(rig.screen(seat).rows[rig.screen(seat).cursor].label)


@pytest.fixture
def title(tmp_path):
    return Rig(tmp_path).to_home()


@pytest.fixture
def family(tmp_path):
    record = case("speed-out")
    return Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)


@pytest.mark.parametrize("seat", [0, 1])
def test_alone_a_card_button_leads_to_the_computer(title, seat):
    title.tap(2, seat=seat)
    assert title.shows("Waiting for the other seat", seat) and title.shows("computer", seat)
    title.tap(RIGHT, seat=seat).choose("Play the computer", "CPU 2", seat=seat).tap(0, seat=seat)
    assert title.app.scene.match.seats[1 - seat] == Seat.parse("cpu2") and title.sees == "table"


@pytest.mark.parametrize("way", [(RIGHT, OK), (0, RIGHT, OK)])
def test_a_newcomer_is_led_to_the_lesson(title, way):
    assert title.shows("New?") and title.tap(*way).sees == "lesson"


def test_someone_who_has_played_is_led_to_the_computer(family):
    assert pointed_at(family.tap(0, RIGHT)) == "Play the computer"
    assert pointed_at(family.tap(OK)) == "CPU 1"


def test_each_screen_that_waits_says_for_whom(family, tmp_path):
    def waits(rig):
        return rig.look().tap(0).shows("Waiting for KIM")

    assert waits(family) and family.shows("MUM is ready", 1)
    assert waits(family.tap(0, seat=1).wait(2).pause())
    family.tap(0, seat=1).wait(2).win(0).wait(2)
    assert waits(family) and family.to_the_figures().shows("Waiting for KIM")
    assert waits(Rig(tmp_path).to_home())


def test_the_trophy_says_whom_a_rematch_waits_for(tmp_path):
    record = case("speed-out")
    rig = Rig(tmp_path, settings={"first-to": 1}, game="speed", deck=record)
    rig.start().follow(record).to_the_figures().both_ready().wait(1.1)
    assert rig.tap(0).shows("Waiting for the other seat")


def test_names_keeps_the_others_ready_and_says_who_is_choosing(family):
    assert family.tap(0).look().tap(RIGHT, seat=1).shows("KIM is choosing")
    assert family.tap(BACK, 2, seat=1).sees == "table"


def test_watch_keeps_the_others_ready_and_says_who_asked(tmp_path):
    record = case("speed-level")
    rig = Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)
    rig.start().follow(record).to_the_figures().tap(0).tap(RIGHT, seat=1)
    assert rig.shows("KIM replays")
    assert rig.tap(0, 1, seat=1).sees == "table"


def test_solo_says_who_is_choosing_and_the_other_can_join(family):
    assert family.tap(LEFT, RIGHT).shows("MUM is choosing a game to play alone", 1)
    assert family.look().tap(0, seat=1).app.scene.match.people == [0, 1]
    assert family.look().tap(LEFT, RIGHT).choose("CPU 3").shows("MUM vs CPU 3", 1)


@pytest.mark.parametrize("played", [{}, {"language": "en"}])
def test_left_twice_on_the_title_changes_nothing(tmp_path, played):
    rig = Rig(tmp_path, settings=played).to_home()
    assert rig.tap(LEFT, LEFT, then=0.6).sees == "home"
    assert rig.type(MenuKey.LEFT, MenuKey.LEFT, then=0.6).sees == "home"
    assert rig.store.saved.settings == played


@pytest.mark.parametrize("back", [LEFT, BACK])
@pytest.mark.parametrize("path", [(), ("Rules",), ("Handicap",), ("⊕ Language",)])
def test_back_leaves_from_every_row_and_changes_no_value(title, path, back):
    for row in range(len(title.tap(LEFT).choose(*path).screen().rows)):
        menu = title.tap(*[DOWN] * row).app.scene
        assert title.tap(back).app.scene is not menu and not title.store.saved.settings
        title.choose(*path) if path else title.tap(LEFT)


def test_a_new_box_opens_its_menu_on_the_languages_each_in_its_own(title, tmp_path):
    assert any("⊕" in label for label in labels(title)) and "⊕" in pointed_at(title.tap(LEFT))
    assert [row.label for row in title.tap(OK).screen().rows] == list(PANEL_LANGUAGES.values())
    title.choose("Deutsch")
    again = Rig(tmp_path).to_home().tap(LEFT)
    assert again.settings[LANGUAGE] == "de" and again.screen().rows[0].value == "Deutsch"
    assert again.screen().cursor == 1


def test_a_page_chooses_only_its_own_language(tmp_path):
    rig = touch(Rig(tmp_path, remote=True).to_home(), "language", seat=1).look()
    assert rig.sees == "home" and isinstance(rig.screen(1), ListScreen)
    assert touch(rig, "choose", "ja", seat=1).app.context.languages == (("", "ja"), "en")


def test_a_page_has_a_labelled_way_everywhere_and_no_word_of_buttons(tmp_path):
    rig = Rig(tmp_path, remote=True, settings={"opponent": "cpu2"}).to_home()
    ways = {"Play a friend", "Play the computer", "How to play", "Menu", "⊕ Language"}
    assert labels(rig) == {*ways, "Play CPU 2"}
    for action, seat, label in (
        ("friend", 0, "Play the computer"),
        ("learn", 0, "Exit"),
        ("exit", 0, "Play a friend"),
        ("play", 1, "Ready"),
        ("ready", 0, "Pause"),
        ("pause", 0, "Resume"),
    ):
        assert label in labels(touch(rig, action, seat=seat).look())
        assert not re.search("(?i)[◀▶▼]|press|button|hold", " ".join(words_on(rig.screen())))


def test_play_to_the_last_card_does_it(tmp_path):
    rig = Rig(tmp_path, remote=True, game="speed").look()
    assert "Play to the last card" in labels(rig)
    assert touch(rig, "last_card").look().start().hand.referee.table.rules.dead_end == "reshuffle"


def test_earlier_sprint_deals_are_listed_with_their_ghosts(title):
    for deal in (7, 12):
        to_the_figures(play(go(enter(title, deal)))).tap(LEFT, LEFT).look()
    rows = enter(title).tap(0).screen().rows
    assert {str(row.label) for row in rows} == {"A fresh deal", "Deal 7", "Deal 12"}
    assert title.choose("Deal 12").screen().deal == 12 and title.shows("Best here")
    assert title.tap(0).choose("A fresh deal").screen().deal not in (7, 12)


@pytest.mark.parametrize("has_run", [False, True])
def test_a_runner_who_is_kept_waiting_can_run_alone(title, has_run):
    enter(title, 7).look().tap(0, seat=1)
    if has_run:
        play(play(go(title.tap(OK), 1)), seat=1).wait(5)
    assert title.tap(OK).shows("Waiting for") and "Alone" in labels(title)
    assert title.tap(RIGHT).sees == "sprint" and title.app.scene.alone == 0


def test_numbers_follow_the_person_to_hands_sprints_lessons_and_replays(family):
    def numbers():
        return [family.screen(seat).seating.numbers for seat in (0, 1)]

    family.tap(RIGHT, seat=1).choose("Numbers", seat=1).tap(BACK, seat=1).look().start()
    assert numbers() == [False, True]
    family.win(0).to_the_figures().tap(LEFT).agree().tap(LEFT).choose("Watch last hand")
    assert numbers() == [False, True]
    family.tap(0).choose("How to play", "Speed").look()
    for slot in (2, 4):
        family.tap(slot).tap(slot, seat=1).wait(0.8)
    assert numbers() == [False, True] and family.shows("ace") and family.shows("13", 1)
    family.tap(LEFT).tap(LEFT, seat=1).look().tap(LEFT, LEFT).look()
    assert go(enter(family, 7, seat=1), 1).screen(1).seating.numbers
    while family.sees == "sprint":
        move = next(family.app.scene.runs[1].hand.referee.table.moves(RUNNER), None)
        family.tap(move.slot, seat=1, then=0.3) if move else family.wait(0.3)
    assert re.fullmatch(r"Slowest: \d+ on \d+", str(to_the_figures(family).screen(1).figures[1][0]))


@pytest.mark.parametrize("no_hurry", [False, True])
def test_no_hurry_keeps_the_box_from_playing_even_after_a_restart(tmp_path, no_hurry):
    record = case("speed-fewer")
    rig = Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)
    staller = record.entries[2].move.seat
    if no_hurry:
        rig.tap(RIGHT, seat=staller).choose("No hurry", seat=staller).tap(BACK, seat=staller)
    rig.look().start().follow(record, 2).pause()
    rig = Rig(tmp_path).to_home().start().wait(20)
    assert (len(rig.hand.referee.entries) == 2) == no_hurry


@pytest.mark.parametrize("no_hurry", ["off", "on"])
@pytest.mark.parametrize("seed", range(4))
def test_walking_away_from_the_computer_pauses(tmp_path, seed, no_hurry):
    settings = {"opponent": "cpu3", "no-hurry 1.": no_hurry, "dead-end": "reshuffle"}
    rig = Rig(tmp_path, settings=settings, seed=seed).to_home().tap(0, 0)
    assert rig.sees == "table" and rig.wait(30.1).shows("No press for 30 s")


@pytest.mark.parametrize("learners", [(0,), (1,), (0, 1)])
def test_the_lesson_ends_in_a_game(tmp_path, learners):
    rig = Rig(tmp_path, settings={"game": "speed-classic"}).to_home().tap(RIGHT, OK).look()
    for keys in ((2,), (4,), (1,), (RIGHT, 0), (0,), (2, 4, 0)):
        for seat in learners:
            rig.tap(*keys, seat=seat)
        rig.wait(0.8)
    assert rig.look().shows("Play CPU 1" if len(learners) == 1 else "Play together", learners[0])
    for seat in learners:
        rig.tap(0, seat=seat)
    assert rig.sees == "table" and rig.app.scene.match.people == list(learners)
    opponent = Seat.parse("cpu1") if len(learners) == 1 else GUEST
    assert (rig.settings[GAME], rig.settings[OPPONENT]) == ("speed", opponent)
