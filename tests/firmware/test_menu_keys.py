import pytest

from game.play.referee import COUNTDOWN
from game.play.view import Phase
from hal.events import Button, MenuKey
from rig.box import Rig

UP, DOWN, LEFT, RIGHT, ENTER, ESC, PAUSE, *_ = MenuKey


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path).to_home()


@pytest.fixture
def playing(tmp_path):
    return Rig(tmp_path, game="speed", desktop=True).look().start()


def test_arrows_enter_and_esc_work_a_menu(rig):
    rig.type(LEFT).choose("Settings").point_at("Sound")
    cursor, sound = rig.screen().cursor, dict(rig.store.saved.settings)
    assert rig.type(DOWN, DOWN, UP).screen().cursor == cursor + 1
    assert rig.type(UP, ENTER).store.saved.settings != sound
    assert rig.type(ESC, ESC).sees == "home"
    assert rig.type(ESC).sees == "home"


@pytest.mark.parametrize(
    "rows",
    [
        ["Scores", "Records"],
        ["Settings", "Tests", "Button test"],
        ["Settings", "Tests", "Wiring check"],
        ["Settings", "Tests", "Latency"],
        ["How to play", "Speed"],
    ],
)
def test_esc_leaves_a_screen(rig, rows):
    depth = len(rig.type(LEFT).choose(*rows).app.stacks.of(0))
    assert len(rig.type(ESC).app.stacks.of(0)) == depth - 1


def test_enter_speaks_for_each_person_in_turn(rig):
    assert rig.type(ENTER).sees == "ready"
    assert rig.type(ENTER).sees == "table"


def test_a_seats_own_enter_never_speaks_for_the_other(rig):
    assert rig.type(ENTER, ENTER, ENTER, shared=False, then=0.6).sees == "ready"


def test_no_menu_key_touches_the_cards(playing):
    before = playing.frames
    playing.type(ENTER, UP, DOWN, RIGHT, LEFT, RIGHT)
    assert (playing.frames, playing.hand.verdicts) == (before, ())


def test_esc_pauses_in_nobodys_name_and_resumes(playing):
    assert playing.tap(2).tap(2, seat=1).type(ESC, seat=1).sees == "pause"
    for seat in (0, 1):
        assert not any(playing.shows(words, seat) for words in ("by you", "No press"))
    playing.look().type(ESC).wait(COUNTDOWN)
    assert playing.sees == "table" and playing.hand.view(0).phase is Phase.PLAY


def test_a_seats_own_pause_key_is_its_own_and_resumes_only_for_it(playing):
    assert playing.type(PAUSE, seat=1, shared=False).shows("by you", 1)
    assert playing.look().type(PAUSE, seat=1, shared=False).sees == "pause"
    assert playing.type(PAUSE, seat=0, shared=False).sees == "table"


def test_enter_agrees_only_once_an_arrow_has_marked_yes(playing):
    playing.type(ESC).look()
    for keys in ([ENTER], [UP, DOWN, ENTER], [RIGHT, LEFT, ENTER], [RIGHT, ESC]):
        assert playing.type(LEFT).look().sees == "question"
        assert playing.type(*keys).sees == "pause"
    assert playing.type(LEFT, RIGHT, ENTER, then=0.1).sees == "question"  # too hasty
    assert playing.look().type(ENTER).sees == "home"


def test_keys_pass_the_guard(rig):
    assert rig.type(LEFT, RIGHT, then=0.002).look().sees == "home"
    assert rig.tap(0).tap(0, seat=1, then=0.1).type(ESC, shared=False).sees == "table"


@pytest.mark.parametrize("seat", [0, 1])
def test_the_board_is_told_who_is_alone_until_the_match_is_left(tmp_path, seat):
    rig = Rig(tmp_path, settings={"opponent": "cpu1"}, desktop=True).to_home()
    board = rig.bench.board
    assert board.showing.alone is None
    assert rig.tap(2, 2, seat=seat).wait(COUNTDOWN).sees == "table" and board.showing.alone == seat
    assert rig.type(RIGHT, seat=1 - seat).hand.view(seat).aim == 1
    assert rig.type(ESC).look().type(LEFT).sees == "question" and board.showing.alone == seat
    assert rig.agree(seat).sees == "home" and board.showing.alone is None


def test_two_people_are_never_alone(playing):
    assert playing.bench.board.showing.alone is None


def test_escape_meant_for_a_pause_that_has_just_ended_starts_no_other(playing):
    playing.pause().both_ready()
    assert playing.type(ESC, shared=False).sees == "table"


def test_a_shared_escape_answers_for_the_seat_that_asked(playing):
    assert playing.pause().tap(Button.LEFT).type(ESC, seat=1).sees == "pause"
