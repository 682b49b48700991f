"""Names, and the help that follows them, by the buttons alone."""

import pytest

from firmware.app.features import PHONES
from game.contest.names import MOST_PEOPLE
from game.contest.seats import GUEST, Seat
from game.ledger.people import Person
from hal.events import ButtonEvent
from rig.box import BACK, DELETE, DONE, LEFT, OK, PREVIOUS, RIGHT, Rig
from rig.people import FAMILY, seats
from tests.game.support import position

AUTO = {"handicap": "auto", "dead-end": "reshuffle", "first-to": 5}


def at_the_table(state, *players, settings=None, **options):
    return Rig(state, settings=settings, game="speed", players=seats(*players), **options)


def quit_match(rig):
    return rig.to_the_figures().tap(LEFT).agree()


def test_a_name_is_entered_stays_in_its_seat_and_earns_a_history(tmp_path):
    rig = Rig(tmp_path, game="speed").tap(RIGHT).choose("Your name", "New name")
    rig.spell("AZ9X").tap(DELETE, DONE)
    assert rig.shows("AZ9", 0) and rig.prints("vs AZ9", 1)
    quit_match(rig.look().start().win(0))
    rig = Rig(tmp_path).to_home().both_ready()
    assert rig.seated == ["AZ9", None] and rig.wait(2).shows("AZ9", 1)
    assert list(rig.people) == ["AZ9"]
    assert rig.people["AZ9"][:2] == (1, 1) and rig.people["AZ9"].pace.find_time


def test_ratings_and_head_to_heads_follow_a_hand(tmp_path):
    rig = at_the_table(tmp_path, "KIM", "MUM", people=FAMILY).start().win(0)
    kim, mum = (Rig(tmp_path).people[name] for name in ("KIM", "MUM"))
    assert kim.rating.points > 870 and mum.rating.points < 1180
    assert (rig.versus("KIM"), rig.versus("MUM")) == ({"MUM": (6, 14)}, {"KIM": (14, 6)})
    rig.wait_until(lambda: rig.shows(f"▲ {kim.rating.points - 870}"))


def test_picking_the_name_across_the_table_swaps_seats(tmp_path):
    rig = at_the_table(tmp_path, "KIM", "MUM").tap(RIGHT).choose("Your name", "MUM")
    assert rig.seated == ["MUM", "KIM"]


@pytest.mark.parametrize("name", ["MUM", "GUEST", "CPU2"])
def test_a_name_that_is_taken_is_refused_and_can_be_mended(tmp_path, name):
    rig = Rig(tmp_path, people=FAMILY, game="speed").tap(RIGHT).choose("Your name", "New name")
    assert rig.spell(name).tap(DONE).screen().refusal
    assert f"{name}X" in rig.spell("X").tap(DONE).people


def test_there_is_room_for_32(tmp_path):
    people = {f"P{number}": Person() for number in range(MOST_PEOPLE - 1)}
    rig = Rig(tmp_path, people=people, game="speed")
    for seat in (0, 1):
        rig.tap(RIGHT, seat=seat).choose("Your name", "New name", seat=seat).spell("AB"[seat], seat)
    assert rig.tap(DONE).tap(DONE, seat=1).shows("No room", 1) and len(rig.people) == MOST_PEOPLE
    assert rig.tap(RIGHT).choose("Your name", "New name").shows("No room")


def test_renaming_keeps_everything_and_removing_asks_first(tmp_path):
    rig = Rig(tmp_path, people=FAMILY, players=seats("KIM", "MUM")).to_home().tap(LEFT)
    rig.choose("Players", "MUM", "Rename").spell("S").tap(DONE)
    assert rig.shows("MUMS") and rig.seated[1] == "MUMS"
    people = Rig(tmp_path).people
    assert people["MUMS"] == FAMILY["MUM"] and rig.versus("KIM") == {"MUMS": (5, 14)}
    assert "MUMS" in rig.choose("Remove").tap(OK).people
    assert rig.choose("Remove").agree().rows()[2:] == ["KIM", "DAD"]
    people = Rig(tmp_path).people
    assert (sorted(people), rig.versus("KIM")) == (["DAD", "KIM"], {})


def test_a_page_cannot_remove_anyone(tmp_path):
    rig = Rig(tmp_path, people=FAMILY, has=PHONES).to_home().menu("Players", "MUM")
    assert [str(row.label) for row in rig.screen().rows][-1] == "Rename"


def test_help_follows_the_person_across_the_table(tmp_path):
    rig = at_the_table(tmp_path, "PA", "KID", settings=AUTO)
    for _ in range(3):
        rig.start().win(0).to_the_figures()
    grades = rig.both_ready().match.handicap
    rig.wait(2).pause().tap(LEFT).agree()
    assert grades.first == 0 < grades.second
    assert at_the_table(tmp_path, "KID", "PA").match.handicap == grades[::-1]
    for other in ("human", "cpu2"):
        assert at_the_table(tmp_path, "KID", other).match.handicap == (0, 0)
    assert rig.settings.grades == (0, 0)


def test_two_people_start_with_the_help_that_their_speeds_call_for(tmp_path):
    match = at_the_table(tmp_path, "MUM", "KIM", settings=AUTO, people=FAMILY).match
    assert match.handicap.first == 0 and match.handicap.second >= 3


@pytest.mark.parametrize("mode", ["auto", "fixed"])
def test_the_computer_gets_no_help_and_changes_no_saved_grade(tmp_path, mode):
    settings = {"handicap": mode, "help-2": 7}
    rig = at_the_table(tmp_path, "human", "cpu1", settings=settings).start()
    assert rig.hand.view(0).table.left == (25, 25)
    rig.finish_hand([0]).tap(0)
    assert rig.hand.view(0).table.left[1] >= 25 and rig.settings.grades == (0, 7)


def test_help_can_be_set_on_the_ready_screen_and_spoils_a_record(tmp_path):
    rig = at_the_table(tmp_path, "KIM", "cpu1").tap(RIGHT).choose("Help").tap(PREVIOUS, BACK, BACK)
    assert rig.shows("help 9-0")
    assert rig.start().finish_hand([0]).shows("You win")
    assert rig.scores().bests.beaten == rig.people["KIM"].bests["speed"].beaten == 0


@pytest.mark.parametrize(("second", "opponent"), [(1, GUEST), (0, Seat.parse("cpu2"))])
def test_after_the_computer_two_presses_still_deal_and_say_who_plays(tmp_path, second, opponent):
    rig = Rig(tmp_path, settings={"opponent": "cpu2"}).to_home().tap(0).tap(0, seat=second)
    assert rig.sees == "table" and rig.match.seats == (GUEST, opponent)


def test_the_ready_screen_offers_playing_to_the_last_card(tmp_path):
    rig = Rig(tmp_path, game="speed")
    assert rig.match.rules.dead_end is None
    assert (
        rig.tap(RIGHT)
        .choose("Rules", "Dead end", "Dead end", "Dead end")
        .tap(BACK, BACK)
        .shows("last card", 1)
    )
    assert rig.start().hand.referee.table.rules.dead_end == "reshuffle"


def test_the_next_level_is_one_press_after_a_win(tmp_path):
    rig = at_the_table(tmp_path, "cpu1", "KIM", settings={"first-to": 1}).start()
    assert rig.finish_hand([1]).tap(0, seat=1).wait(1).prints("CPU 2 ▶", 1)
    assert rig.tap(RIGHT, seat=1).match.seats[0] == Seat.parse("cpu2")
    assert rig.sees == "table" and rig.people["KIM"].bests["speed"].beaten == 1


def test_the_computer_gets_no_trophy(tmp_path):
    rig = at_the_table(tmp_path, "human", "cpu5", settings={"first-to": 1}).start()
    while rig.sees == "table":
        rig.tap(LEFT).wait(8)
    rig.to_the_figures().tap(0).wait(1)
    assert rig.shows("Good game!") and not rig.shows("CPU 4") and not rig.shows("You win", 1)


def test_two_computer_players_can_be_watched_and_stopped(tmp_path):
    rig = at_the_table(tmp_path, "cpu5", "rival").tap(0).wait(6)
    assert rig.hand.referee.entries and rig.tap(0).look().tap(LEFT).agree().sees == "home"


def test_a_late_press_moves_the_win_and_the_rating_to_the_other_person(tmp_path):
    class Deck:
        def dealt_as(self, game, rules):
            return position("8H", "8S", "7C JC")

    rig = at_the_table(tmp_path, "A", "B", deck=Deck()).start().wait(1)
    stamp = rig.now
    assert rig.tap(0).people["A"].wins == 1
    rig.bench.board.post(ButtonEvent(1, 0, True, stamp))
    rig.wait(0.1)
    a, b = map(Rig(tmp_path).people.get, "AB")
    assert (a[:2], b[:2], rig.versus("A")) == ((1, 0), (1, 1), {"B": (0, 1)})
    assert b.rating.points > Person().rating.points > a.rating.points


def test_a_resumed_match_keeps_its_names(tmp_path):
    at_the_table(tmp_path, "KIM", "MUM").start().pause()
    rig = Rig(tmp_path).to_home()
    assert rig.shows("KIM") and rig.shows("MUM")
    assert rig.start().win(1).people["MUM"].wins == 1
