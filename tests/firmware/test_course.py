"""The course, played by the buttons and on a page."""

import pytest

from firmware.app.features import BROWSER
from firmware.app.settings import GAME
from firmware.languages import PANEL_LANGUAGES, speaking
from firmware.modes.course.phrases import coming_next
from firmware.panel.fonts import small
from game.course.challenges import COURSE
from game.play.referee import COUNTDOWN
from game.tables.rules import Rules
from hal.frame import WIDTH
from rig.box import DONE, LEFT, RIGHT, Rig
from rig.course import after_the_lessons, follow_lesson, lose, start, win
from rig.people import FAMILY


def test_one_press_leads_from_each_challenge_to_the_next(tmp_path):
    rig = follow_lesson(Rig(tmp_path).to_home().tap(RIGHT).look(), "speed")
    assert rig.tap(0).look().shows("jack")
    win(follow_lesson(rig, "faces").tap(0)).to_the_figures()
    assert rig.screen().stars == 3 and rig.tap(0).sees == "sprint"
    assert rig.standings.stars(None).items() >= {"speed": 3, "faces": 3, "win1": 3}.items()


@pytest.mark.parametrize("seat", [0, 1])
def test_a_challenge_keeps_its_own_rules_and_its_misses_through_a_power_cut(tmp_path, seat):
    settings = {"game": "spit", "doubles": "on", "miss-lock": "off", "handicap": "auto"}
    rig = start(after_the_lessons(tmp_path, settings=settings), "clean2", seat).wait(COUNTDOWN)
    movable = {move.slot for move in rig.hand.referee.table.moves(seat)}
    rig.tap(min(set(range(5)) - movable), seat=seat).wait(1)

    rig = Rig(tmp_path).to_home().tap(0, seat=seat)
    assert (rig.match.game, rig.match.rules) == ("speed-classic", Rules())
    assert win(rig, seat).to_the_figures().screen(seat).stars == 2
    assert rig.settings[GAME] == "spit" and settings.items() <= rig.store.saved.settings.items()


def test_the_next_challenge_is_for_whoever_played_this_one(tmp_path):
    rig = Rig(tmp_path, people=FAMILY, settings={"name-1": "MUM"}).to_home()
    start(rig, "jokers1").wait(COUNTDOWN).pause().tap(RIGHT)
    rig.menu("Players", "Your name", "DAD").go_home()
    win(rig.look().tap(0).look().tap(0)).to_the_figures()
    assert rig.tap(0).seated[0] == "MUM"


@pytest.mark.parametrize("language", PANEL_LANGUAGES)
def test_a_panel_has_room_to_name_the_next_challenges_goal_and_opponent(tmp_path, language):
    context = Rig(tmp_path).app.context
    with speaking(language):
        for challenge in COURSE:
            line = str(coming_next(context, challenge))
            assert small.width(line) <= WIDTH, line
            assert not challenge.level or str(context.title(challenge.opponent)) in line


@pytest.mark.slow
def test_someone_who_is_stuck_can_take_help_for_one_star(tmp_path):
    rig = lose(start(after_the_lessons(tmp_path), "back3")).to_the_figures()
    assert not rig.shows("Stuck?") and lose(rig.tap(0)).to_the_figures().shows("Skip")
    assert rig.tap(RIGHT).match.help_given == (5, 0)
    assert win(rig).to_the_figures().screen().stars == rig.standings.stars(None)["back3"] == 1


def test_a_guests_lesson_follows_them_to_their_name(tmp_path):
    rig = follow_lesson(Rig(tmp_path).to_home().tap(RIGHT).look(), "speed").tap(LEFT).go_home()
    assert rig.shows("★ 3 · Next: Jack to ace")
    rig.menu("Players", "Your name", "New name").spell("AL").tap(DONE).choose("Yes, AL did")
    assert rig.standings.stars(rig.standings.find("AL")) == {"speed": 3}


def test_on_the_site_the_main_button_is_the_next_challenge(tmp_path):
    rig = follow_lesson(Rig(tmp_path, has=BROWSER).look().touch("challenge").look(), "speed")
    home = rig.touch("map").look().touch("back").look().screen()
    assert (str(home.actions[0].label), str(home.title)) == ("Next challenge", "Jack to ace")
    assert rig.shows("★ 3/90") and rig.touch("challenge").shows("jack")
