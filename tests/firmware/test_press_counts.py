"""How many presses each common job takes on the box, from home and by the shortest way."""

import shutil

import pytest

from firmware.app.settings import GAME
from game.play.referee import COUNTDOWN
from rig.box import DONE, DOWN, LEFT, NOON, OK, RIGHT, UP, YES, Rig
from rig.people import SIX, seats

CARD, SHORTCUT = 0, 1


class Counter(Rig):
    presses = 0

    def tap(self, *buttons, seat=0, then=0.6):
        self.presses += len(buttons)
        return super().tap(*buttons, seat=seat, then=then)

    def point_at(self, name, seat=0):
        """Go whichever way round the list is shorter."""
        screen = self.screen(seat)
        labels = [str(row.label).removeprefix("⊕ ") for row in screen.rows]
        down = (labels.index(name) - screen.cursor) % len(labels)
        return self.tap(*min([DOWN] * down, [UP] * (len(labels) - down), key=len), seat=seat)


@pytest.fixture(scope="module")
def boxes(tmp_path_factory):
    """One that is new, and others with six names, on which MUM has beaten KIM in a match."""
    folder = tmp_path_factory.mktemp("boxes")
    (folder / "new").mkdir()
    settings = {"dead-end": "reshuffle", "first-to": 3}
    rig = Rig(
        folder / "used", None, settings, people=SIX, game="speed", players=seats("MUM", "KIM")
    )
    for _hand in range(3):
        rig.start().win(0).to_the_figures()
    for name, players in (("unfinished", ("MUM", "KIM")), ("solo", ("MUM", "cpu2"))):
        shutil.copytree(folder / "used", folder / name)
        rig = Rig(folder / name, game="speed", players=seats(*players))
        for seat in (0, 1) if name == "unfinished" else (0,):
            rig.tap(CARD, seat=seat)
        rig.wait(COUNTDOWN).pause()
    rig.tap(LEFT).agree()
    return folder


@pytest.fixture
def at_home(boxes, tmp_path):
    def switch_on(box):
        shutil.copytree(boxes / box, tmp_path / "state")
        card = {"SPEEDBOX_BACKUP_DIR": str(tmp_path / "boot")}
        rig = Counter(
            tmp_path / "state", environment=card, power_off=lambda: None, date=lambda: NOON
        ).to_home()
        if box == "unfinished":
            rig.tap(RIGHT).tap(RIGHT, seat=1)  # Later
        assert rig.sights == ("home", "home")
        rig.presses = 0
        return rig

    return switch_on


def test_two_new_names_take_at_most_40(at_home):
    rig = at_home("new").tap(CARD).tap(RIGHT).choose("Your name", "New name").spell("WILLEM")
    rig.tap(DONE).tap(CARD, seat=1)
    rig.tap(RIGHT, seat=1).choose("Your name", "New name", seat=1).spell("ZOE", 1).tap(DONE, seat=1)
    assert rig.seated == ["WILLEM", "ZOE"] and rig.presses <= 40


@pytest.mark.parametrize(
    ("role", "name"),
    [
        (role, name)
        for role, was in (("Winner", "MUM"), ("Loser", "KIM"))
        for name in SIX
        if name != was
    ],
)
def test_giving_a_whole_match_to_another_name_takes_at_most_15(at_home, role, name):
    rig = at_home("used").menu("Scores", "History").tap(OK).choose(role, name)
    person, before = rig.people[name], SIX[name]
    assert (person.hands - before.hands, person.wins - before.wins) == (
        3,
        3 if role == "Winner" else 0,
    )
    assert rig.presses <= 15


def deal_for_two(rig):
    return rig.tap(CARD).tap(CARD, seat=1).sights == ("table", "table")


def play_the_computer(rig):
    return rig.solo().point_at("CPU 1").tap(SHORTCUT).sees == "table" and rig.shows("CPU 1")


def play_the_next_challenge(rig):
    return rig.tap(RIGHT, OK).sees in ("table", "sprint", "lesson")


def play_it_again(rig):
    return rig.tap(CARD, CARD).sees == "table" and rig.shows("CPU 2")


def sprint(rig):
    return rig.solo("Sprint").tap(OK).sees == "sprint"


def lesson(rig):
    return rig.tap(RIGHT).sees == "lesson"


def change_the_game(rig):
    return rig.menu("Game").settings[GAME] != "speed"


def change_a_house_rule(rig):
    before = rig.menu("Rules").point_at("Dead end").screen()
    return rig.tap(OK).screen() != before


def pick_your_name(rig):
    return rig.tap(CARD, RIGHT).choose("Your name", "DAD").seated[0] == "DAD"


def turn_the_sound_off(rig):
    return not rig.menu("Settings", "Sound").app.context.has_sound(0)


def see_the_rankings(rig):
    return rig.menu("Scores").shows("1. MUM")


def watch_the_last_hand(rig):
    return rig.menu("Scores").point_at("History").tap(SHORTCUT).sees == "playback"


def start_a_party(rig):
    return rig.menu("Party", "Winner stays on", "DAD", "Start").shows("DAD")


def back_up(rig):
    return rig.menu("Settings", "Backups", "Back up").look().shows("Backed up")


def shut_down(rig):
    return rig.menu("Settings", "Shut down").tap(YES).shows("Shutting down")


def choose_the_language(rig):
    rig.menu().point_at("Settings").tap(SHORTCUT).choose("Deutsch")
    return rig.app.context.languages.box == "de"


# Each limit is what the job took at ad84087, counted in the same way on the same boxes.
@pytest.mark.parametrize(
    ("job", "box", "limit"),
    [
        (deal_for_two, "new", 2),
        (deal_for_two, "used", 2),
        (deal_for_two, "unfinished", 3),
        (play_the_computer, "new", 6),
        (play_the_computer, "used", 3),
        (play_the_next_challenge, "used", 3),
        (play_it_again, "solo", 2),
        (sprint, "new", 4),
        (sprint, "used", 5),
        (lesson, "new", 2),
        (change_the_game, "new", 3),
        (change_the_game, "used", 2),
        (change_a_house_rule, "new", 10),
        (change_a_house_rule, "used", 9),
        (pick_your_name, "used", 7),
        (turn_the_sound_off, "new", 5),
        (turn_the_sound_off, "used", 6),
        (see_the_rankings, "used", 5),
        (watch_the_last_hand, "used", 9),
        (start_a_party, "used", 11),
        (back_up, "used", 9),
        (shut_down, "new", 6),
        (shut_down, "used", 7),
        (choose_the_language, "new", 5),
        (choose_the_language, "used", 6),
    ],
)
def test_no_common_job_has_grown(at_home, job, box, limit):
    rig = at_home(box)
    assert job(rig)
    assert rig.presses <= limit
