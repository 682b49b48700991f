"""From home to a game, for someone who has read nothing."""

import re

import pytest

from firmware.app.features import PHONES
from firmware.app.settings import GAME, LANGUAGE, OPPONENT
from firmware.languages import PANEL_LANGUAGES
from game.contest.seats import GUEST, Seat
from game.sprint.deals import RUNNER
from hal.events import MenuKey
from rig.box import BACK, DOWN, LEFT, MORE_WAYS, OK, RIGHT, Rig, case
from rig.people import FAMILY, seats
from rig.seeing import words_on
from rig.sprinting import enter, go, play, to_the_figures


def labels(rig, seat=0):
    return {str(action.label) for action in rig.screen(seat).actions if action.label}


def pointed_at(rig, seat=0):
    return str(rig.screen(seat).rows[rig.screen(seat).cursor].label)


@pytest.fixture
def home(tmp_path):
    return Rig(tmp_path).to_home()


@pytest.fixture
def family(tmp_path):
    record = case("speed-out")
    return Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)


@pytest.mark.parametrize("seat", [0, 1])
def test_alone_a_card_button_leads_to_the_computer(tmp_path, seat):
    rig = Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM")).to_home().tap(2, seat=seat)
    assert rig.shows("Waiting for", seat) and rig.shows("computer", seat)
    rig.tap(RIGHT, seat=seat).choose("Play the computer", seat=seat).tap(MORE_WAYS, seat=seat)
    rig.choose("CPU 2", seat=seat).tap(0, seat=seat)
    assert rig.match.seats[1 - seat] == Seat.parse("cpu2") and rig.sees == "table"


@pytest.mark.parametrize("way", [(RIGHT,), (0, RIGHT, OK)])
def test_a_newcomer_is_led_to_the_lesson(home, way):
    assert home.shows("New? Press ▶") and home.tap(*way).sees == "lesson"


def test_someone_who_has_played_is_led_to_the_computer(tmp_path):
    rig = Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM")).to_home()
    assert pointed_at(rig.tap(0, RIGHT)) == "Play the computer"
    assert pointed_at(rig.tap(OK, MORE_WAYS)) == "CPU 1"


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
    assert rig.tap(0).shows("Waiting for Player 2")
    assert rig.shows("Player 1 wants to play", 1) and rig.look().tap(0, seat=1).sees == "table"


def test_names_keeps_the_others_ready_and_says_who_is_busy(family):
    assert family.tap(0).look().tap(RIGHT, seat=1).shows("KIM is in a menu")
    assert family.tap(BACK, 2, seat=1).sees == "table"


def test_watch_keeps_the_others_ready_and_says_who_asked(tmp_path):
    record = case("speed-level")
    rig = Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)
    rig.start().follow(record).to_the_figures().tap(0).tap(RIGHT, seat=1)
    assert rig.shows("KIM is in the review")
    assert rig.choose("Watch", seat=1).shows("KIM is watching the replay")
    assert rig.tap(LEFT, LEFT, 1, seat=1).sees == "table"


def test_solo_says_who_is_playing_and_the_other_can_ask_to_play(family):
    family.go_home(1).go_home().solo("CPU 3")
    assert family.shows("MUM is playing CPU 3", 1) and "Ask to play" in labels(family, 1)
    assert family.look().tap(0, seat=1).sights == ("invite", "ready")
    assert family.look().tap(0).match.people == [0, 1] and family.sights == ("table", "table")


@pytest.mark.parametrize("played", [{}, {"language": "en"}])
def test_left_twice_at_home_changes_nothing(tmp_path, played):
    rig = Rig(tmp_path, settings=played).to_home()
    assert rig.tap(LEFT, LEFT, then=0.6).sees == "home"
    assert rig.type(MenuKey.LEFT, MenuKey.LEFT, then=0.6).sees == "home"
    assert rig.store.saved.settings == played


@pytest.mark.parametrize("back", [LEFT, BACK])
@pytest.mark.parametrize("path", [(), ("Rules",), ("Players", "Help"), ("Settings", "Language")])
def test_back_leaves_from_every_row_and_changes_no_value(home, path, back):
    for row in range(len(home.tap(LEFT).choose(*path).screen().rows)):
        menu = home.tap(*[DOWN] * row).app.fronts[0]
        assert home.tap(back).app.fronts[0] is not menu and not home.store.saved.settings
        home.choose(path[-1]) if path else home.tap(LEFT)


def test_a_new_box_opens_its_menu_on_the_languages_each_in_its_own(home, tmp_path):
    assert any("⊕" in label for label in labels(home)) and "⊕" in pointed_at(home.tap(LEFT))
    assert "⊕" in pointed_at(home.tap(OK))
    assert [row.label for row in home.tap(OK).screen().rows] == list(PANEL_LANGUAGES.values())
    home.choose("Deutsch")
    again = Rig(tmp_path).to_home().tap(LEFT)
    assert again.settings[LANGUAGE] == "de" and pointed_at(again) == "Game"
    assert again.choose("Settings").screen().rows[0].value == "Deutsch"


def test_a_page_chooses_only_its_own_language(tmp_path):
    rig = Rig(tmp_path, has=PHONES).to_home().touch("language", seat=1).look()
    assert rig.sights == ("home", "list")
    assert rig.touch("choose", "ja", seat=1).app.context.languages == (("", "ja"), "en")


def test_a_page_has_a_labelled_way_everywhere_and_no_word_of_buttons(tmp_path):
    rig = Rig(tmp_path, has=PHONES, settings={"opponent": "cpu2"}).to_home()
    ways = {"Play a friend", "Play the computer", "How to play", "Menu", "⊕ Language"}
    assert labels(rig) == {*ways, "Speed", "Sprint", "Scores", "Your name"}
    for action, seat, label in (
        ("friend", 0, "Play the computer"),
        ("learn", 0, "Leave"),
        ("back", 0, "Ready"),
        ("friend", 1, "Ready"),
        ("ready", 0, "Pause"),
        ("pause", 0, "Resume"),
    ):
        assert label in labels(rig.touch(action, seat=seat).look())
        assert not re.search("(?i)[◀▶▼]|press|button|hold", " ".join(words_on(rig.screen())))


def test_playing_to_the_last_card_is_a_rule_that_shows_its_state(tmp_path):
    rig = Rig(tmp_path, has=PHONES, game="speed").look().touch("rules").look()
    assert rig.touch("previous", "Dead end").shows("mix piles")
    assert rig.touch("back").look().shows("last card") and rig.shows("last card", 1)
    assert rig.start().hand.referee.table.rules.dead_end == "reshuffle"


def test_earlier_sprint_deals_are_listed_with_their_ghosts(home):
    for deal in (7, 12):
        to_the_figures(play(go(enter(home, deal)))).tap(LEFT, LEFT).look()
    rows = enter(home).tap(0).screen().rows
    assert {str(row.label) for row in rows} == {"New deal", "Deal 7", "Deal 12"}
    assert home.choose("Deal 12").screen().deal == 12 and home.shows("Best here")
    assert home.tap(0).choose("New deal").screen().deal not in (7, 12)


@pytest.mark.parametrize("has_run", [False, True])
def test_a_runner_who_is_kept_waiting_can_run_alone(home, has_run):
    enter(home, 7).look().tap(0, seat=1).look()
    if has_run:
        play(play(go(home.tap(OK), 1)), seat=1).wait(5)
    assert home.tap(OK).shows("Waiting for") and "Alone" in labels(home)
    assert home.tap(RIGHT).sees == "sprint" and home.app.fronts[0].people == [0]


def test_numbers_follow_the_person_to_hands_sprints_lessons_and_replays(family):
    def numbers():
        return [family.screen(seat).seating.numbers for seat in (0, 1)]

    family.go_home(1).menu("Players", "KIM", "Numbers", seat=1).go_home(1).start()
    assert numbers() == [False, True]
    family.win(0).to_the_figures().tap(LEFT).agree().look()
    for seat in (0, 1):
        family.menu("Scores", "History", "MUM beat KIM", "Watch", seat=seat)
    assert numbers() == [False, True]
    for seat in (0, 1):
        family.go_home(seat).menu("How to play", "Speed", seat=seat).look()
    for slot in (2, 4):
        family.tap(slot).tap(slot, seat=1).wait(0.8)
    assert numbers() == [False, True] and family.shows("ace") and family.shows("13", 1)
    assert go(enter(family.go_home().go_home(1), 7, seat=1), 1).screen(1).seating.numbers
    while family.sees == "sprint":
        move = next(family.app.fronts[1].runs[1].hand.referee.table.moves(RUNNER), None)
        family.tap(move.slot, seat=1, then=0.3) if move else family.wait(0.3)
    assert re.fullmatch(r"Slowest: \d+ on \d+", str(to_the_figures(family).screen(1).figures[1][0]))


@pytest.mark.parametrize("no_hurry", [False, True])
def test_no_hurry_keeps_the_box_from_playing_even_after_a_restart(tmp_path, no_hurry):
    record = case("speed-fewer")
    rig = Rig(tmp_path, people=FAMILY, players=seats("MUM", "KIM"), game="speed", deck=record)
    staller = record.entries[2].move.seat
    if no_hurry:
        rig.go_home().menu("Players", rig.seated[staller], "No hurry").go_home()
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
    rig = Rig(tmp_path, settings={"game": "speed-classic"}).to_home()
    for seat in learners:
        rig.tap(RIGHT, seat=seat).look()
    for keys in ((2,), (4,), (1,), (RIGHT, 0), (0,), (2, 4, 0)):
        for seat in learners:
            rig.tap(*keys, seat=seat)
        rig.wait(0.8)
    assert rig.look().shows("Play CPU 1" if len(learners) == 1 else "Play together", learners[0])
    for seat in learners:
        rig.tap(0, seat=seat)
    if len(learners) == 2:  # each has yet to see whom they will play
        rig.look().both_ready()
    assert rig.sees == "table" and rig.match.people == list(learners)
    opponent = Seat.parse("cpu1") if len(learners) == 1 else GUEST
    assert (rig.settings[GAME], rig.settings[OPPONENT]) == ("speed-classic", opponent)
