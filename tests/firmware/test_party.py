"""More people than seats."""

from functools import partial

import pytest

from firmware.app.effects import Choice
from firmware.app.features import PHONES
from firmware.app.waiting import READY_FOR
from firmware.storage.saves import RemoveName, SaveFact
from game.ledger.facts import Same
from game.play.referee import COUNTDOWN
from rig.box import BACK, DONE, LEFT, OK, RIGHT, Rig
from rig.parties import party_of
from rig.people import SIX, play_a_match, seats
from rig.seeing import sight


def winner_stays(state, *waiting, **options):
    rig = party_of(state, "KIM", "DAD", **options).tap(LEFT)
    return rig.choose("Party", "Winner stays on", *waiting, "Start").look()


def knock_out(state, entrants, **options):
    rig = party_of(state, **options).tap(LEFT)
    return rig.choose("Party", "Knock-out", *list(SIX)[:entrants], "Start").look()


def called(rig):
    """Whom each seat's own panel names: first on the call, or first in home's line."""
    screens = rig.screen(0), rig.screen(1)
    return [
        str(each.players).split(" vs ")[0] if sight(each) == "home" else str(each.names[0])
        for each in screens
    ]


def queue(rig):
    return [*map(str, rig.screen().queue)]


def names(rig, *rows, seat=0):
    if rig.look().sight(seat) == "home":  # Ready leads in, and opening Names takes it back
        rig.tap(2, seat=seat)
    return rig.tap(RIGHT, seat=seat).choose(*rows, seat=seat)


def back(rig, seat=0):
    return rig.look().tap(BACK, BACK, seat=seat).look()


def restarted(state):
    return Rig(state).to_home()


def last_hand(rig):
    return [rig.standings.name(seat.person) for seat in rig.store.saved.recent[0].result.seats]


def crowns(rig):
    return [name for name, person in rig.people.items() for _ in range(person.knock_outs)]


def test_someone_who_is_away_is_never_called(tmp_path):
    rig = play_a_match(winner_stays(tmp_path, "MUM"), 0)
    assert called(rig) == ["KIM", "MUM"] and rig.shows("MUM sits here", 1)
    assert called(play_a_match(rig, 0)) == ["KIM", "DAD"] and rig.shows("KIM won 2 in a row")


def test_everyone_has_a_turn_before_anyone_has_two(tmp_path):
    rig = play_a_match(play_a_match(winner_stays(tmp_path, "MUM", "ZOE"), 0), 1)
    assert called(rig) == ["ZOE", "MUM"] and queue(rig) == ["DAD", "KIM"] and rig.shows("Next: DAD")


def test_someone_who_sat_there_earlier_can_stay_out(tmp_path):
    assert called(winner_stays(tmp_path, "DAD", "ZOE")) == ["KIM", "ZOE"]


@pytest.mark.parametrize(
    "moves",
    [
        [(1, "Name", "KIM")],
        [(0, "Name", "MUM")],
        [(0, "Swap places")],
        [(0, "Name", "ZOE"), (1, "Name", "KIM")],  # for a moment the holder has no chair
    ],
)
def test_a_streak_follows_its_holder_to_the_other_chair(tmp_path, moves):
    rig = play_a_match(winner_stays(tmp_path, "MUM", "ZOE"), 0)
    for seat, *rows in moves:
        names(rig, *rows, seat=seat)
        rig = restarted(tmp_path)
    assert called(rig)[1] == "KIM" and play_a_match(rig, 1).people["KIM"].best_streak == 2


def test_people_join_and_leave_and_the_streak_goes_on(tmp_path):
    rig = play_a_match(winner_stays(tmp_path, "MUM"), 0)
    names(rig, "Who is in?", "ZOE", "MUM", seat=1).agree(1).choose("New name", seat=1).spell(
        "AB", 1
    ).tap(DONE, seat=1)
    back(rig, 1)
    for each in rig, restarted(tmp_path):
        assert called(each) == ["KIM", "DAD"] and queue(each) == ["ZOE", "AB"]
    assert play_a_match(each, 0).people["KIM"].best_streak == 2


def test_a_holder_who_leaves_is_asked_and_leaves_the_streak_to_nobody(tmp_path):
    rig = play_a_match(winner_stays(tmp_path, "MUM"), 0).look().tap(LEFT).choose("KIM leaves")
    assert rig.shows("This ends the streak") and called(rig.agree()) == ["DAD", "MUM"]
    assert play_a_match(rig, 0).people["DAD"].best_streak == 1


def test_a_challenger_who_leaves_in_a_hand_costs_nobody_anything(tmp_path):
    rig = play_a_match(winner_stays(tmp_path, "MUM"), 0).look().start().pause()
    assert rig.shows("KIM sits here") and rig.shows("MUM sits here", 1)
    rig.tap(LEFT).choose("MUM leaves").agree()
    assert called(rig) == ["KIM", "DAD"] and rig.people["MUM"].hands == SIX["MUM"].hands
    assert play_a_match(rig, 0).people["KIM"].best_streak == 2


def test_ready_is_not_kept_for_another_opponent(tmp_path):
    rig = names(winner_stays(tmp_path, "MUM"), seat=1).tap(2)
    assert rig.shows("Waiting...") and rig.shows("DAD is in a menu")
    assert rig.choose("Name", "MUM", seat=1).look().tap(2, seat=1).sees == "ready"
    assert called(rig) == ["KIM", "MUM"] and queue(rig) == ["DAD"]


def test_a_pages_ready_for_an_earlier_call_is_dropped(tmp_path):
    rig = winner_stays(tmp_path, "MUM", has=PHONES)
    tag = rig.app.step([], rig.now).tags[0]
    names(rig, "Name", "MUM", seat=1).look().tap(2, seat=1).look()
    late = rig.app.step([Choice(0, "ready", rig.now, tag)], rig.now)
    assert late.screens == rig.loop.screens and rig.shows("MUM is ready")
    dealt = rig.app.step([Choice(0, "ready", rig.now, late.tags[0])], rig.now)
    assert sight(dealt.screens[0]) == "table"


def test_a_double_tap_on_go_on_does_not_answer_the_call(tmp_path):
    rig = winner_stays(tmp_path, "MUM").start().win(0).to_the_figures().tap(2)
    for after in (0.001, 0.181):
        rig.bench.tap(1, OK, rig.now + after)
    assert rig.wait(1).shows("MUM sits here", 1) and not rig.shows("Waiting", 1)


def test_guests_can_play_winner_stays_on_with_no_names(tmp_path):
    rig = Rig(tmp_path, settings={"dead-end": "reshuffle"}).to_home().tap(LEFT)
    play_a_match(play_a_match(rig.choose("Party", "Winner stays on", "Start"), 1), 1)
    assert rig.shows("won 2 in a row", 1)
    names(rig, "Name", "New name", seat=1).spell("AB", 1).tap(DONE, seat=1)
    assert rig.shows("AB won 2 in a row", 1)
    rig.look().tap(LEFT).choose("End the party")
    assert rig.shows("streak") and rig.agree().sees == restarted(tmp_path).sees == "home"


@pytest.mark.parametrize("way_out", ["Later", "End the party"])
def test_the_seats_keep_those_who_sat_and_not_those_who_were_called(tmp_path, way_out):
    play_a_match(winner_stays(tmp_path, "MUM"), 0)
    rig = restarted(tmp_path)
    assert rig.seated == ["KIM", "MUM"]  # for MUM's language
    if rig.tap(LEFT).choose(way_out).sees == "question":
        rig.agree()
    else:
        assert rig.sights == ("home", "ready") and rig.seated == ["KIM", "MUM"]
        rig.tap(LEFT, seat=1).choose(way_out, seat=1)
    assert rig.sees == "home" and rig.seated == ["KIM", "DAD"]


def test_a_name_that_was_removed_or_merged_meanwhile_is_not_called(tmp_path):
    rig = play_a_match(winner_stays(tmp_path, "MUM", "ZOE", "WILLEM"), 0)
    rig.store.save([RemoveName(("MUM",)), SaveFact("same", Same("WILLEM", "KIM"))])
    rig = restarted(tmp_path)
    assert called(rig)[1] == "ZOE" and queue(rig) == ["DAD"] and rig.shows("won, and stays")


def test_two_are_too_few(tmp_path):
    rig = party_of(tmp_path).menu("Party", "Knock-out", "MUM", "DAD", "Start")
    assert rig.shows("3 to 8")


def test_back_keeps_the_ticks(tmp_path):
    rig = party_of(tmp_path).menu("Party", "Knock-out", "MUM", "DAD", "ZOE")
    assert rig.tap(BACK).choose("Knock-out").shows("3 in")


def test_a_knock_out_of_six_outlives_the_plug_at_every_turn(tmp_path):
    knock_out(tmp_path, 6)
    seen = set()
    for _ in range(5):
        rig = restarted(tmp_path)
        pair = called(rig)
        assert rig.shows(f"{pair[0]} sits here") and rig.shows(f"{pair[1]} sits here", 1)
        seen.update(pair)
        rig.start().pause()
        rig = restarted(tmp_path)
        assert rig.shows("Knock-out") and rig.shows(f"{pair[1]} sits here", 1)
        assert last_hand(rig.start().win(1)) == pair
    assert rig.to_the_figures().both_ready().shows("The winner is") and rig.shows(pair[1])
    rig = restarted(tmp_path)
    assert seen == set(SIX) and rig.shows("The winner is") and crowns(rig) == [pair[1]]
    assert rig.wait(2).tap(0).sights == ("home", "poster") and restarted(tmp_path).sees == "home"


def test_dealing_again_after_the_crown_is_between_the_finalists(tmp_path):
    rig = party_of(tmp_path, "ZOE", "WILLEM").tap(LEFT)
    rig.choose("Party", "Knock-out", "ZOE", "WILLEM", "MUM", "DAD", "KIM", "Start")
    finalists = called(names(play_a_match(rig, 0), "Swap places"))
    play_a_match(rig, 0).wait(2).tap(0).tap(0, seat=1).look().start().win(1)
    assert last_hand(rig) == finalists


@pytest.mark.parametrize("in_a_hand", [False, True])
def test_someone_who_leaves_gives_a_walkover(tmp_path, in_a_hand):
    rig = knock_out(tmp_path, 3)
    stays, goes = called(rig)
    if in_a_hand:
        rig.start().pause()
    assert rig.tap(LEFT).choose(f"{goes} leaves").shows(f"{stays} wins without playing")
    rig.agree()
    rig = restarted(tmp_path)
    assert rig.shows("Final") and stays in called(rig) and not rig.store.saved.recent
    semi_finals, (final,) = (each.bouts for each in rig.screen().bracket)
    assert [str(bout.note) for bout in semi_finals] == [
        "Free pass",
        "One player left",
    ] and final.is_now
    assert str(semi_finals[1].names[semi_finals[1].winner]) == stays


def test_someone_who_is_back_in_time_plays(tmp_path):
    rig = knock_out(tmp_path, 3)
    (third,) = set(list(SIX)[:3]) - set(called(rig))
    assert (
        back(names(rig.look().tap(2, seat=1), "Who is in?", third))
        .wait(READY_FOR)
        .shows("For the crown")
    )
    assert third in called(play_a_match(back(names(rig, "Who is in?", third)), 0))


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_crown_by_a_walkover_counts_once(tmp_path, leaves_first):
    rig = knock_out(tmp_path, 3)
    winner, (third,) = called(rig)[0], set(list(SIX)[:3]) - set(called(rig))
    if leaves_first:
        play_a_match(back(names(rig, "Who is in?", third)), 0)
    else:
        names(play_a_match(rig, 0), "Who is in?", third).agree()
    for each in rig, restarted(tmp_path), restarted(tmp_path):
        assert (
            each.shows("The other player left") and each.shows(winner) and crowns(each) == [winner]
        )


def test_a_crown_with_no_match_played_is_not_counted(tmp_path):
    rig = knock_out(tmp_path, 3)
    for _ in range(2):
        goes = called(rig)[1]
        rig.look().tap(LEFT).choose(f"{goes} leaves").agree()
    assert rig.shows("The winner is") and not crowns(rig)


@pytest.mark.parametrize("stage", ["called", "paused", "restarted"])
def test_ending_a_knock_out_takes_both_seats(tmp_path, stage):
    rig = knock_out(tmp_path, 3).tap(2, seat=1)
    if stage != "called":
        rig.tap(2).wait(COUNTDOWN).pause()
    rig = restarted(tmp_path) if stage == "restarted" else rig
    assert rig.tap(LEFT).choose("End the party").shows("End the knock-out?", 1)
    assert rig.sight(0) != "question" and rig.look().tap(BACK, seat=1).store.saved.checkpoint
    rig.look().tap(LEFT).choose("End the party").agree(1)
    assert rig.sees == restarted(tmp_path).sees == "home"


@pytest.mark.parametrize("flags", [{"game": "speed"}, {"players": seats("cpu1", "cpu2")}])
def test_starting_something_else_says_that_it_would_end_a_knock_out(tmp_path, flags):
    knock_out(tmp_path, 3)
    rig = Rig(tmp_path, **flags).look().both_ready()
    assert any(rig.shows("A knock-out is unfinished", seat) for seat in (0, 1))
    assert restarted(tmp_path).shows("sits here")


def test_a_match_in_the_wrong_chairs_can_start_again(tmp_path):
    rig = knock_out(tmp_path, 3)
    pair = called(rig)
    rig.start().pause().tap(LEFT).choose("Start again").agree(1)
    assert last_hand(play_a_match(names(rig, "Swap places"), 0)) == pair[::-1]


@pytest.mark.parametrize("start", [winner_stays, partial(knock_out, entrants=3)])
def test_the_help_that_will_be_dealt_is_shown(tmp_path, start):
    rig = start(tmp_path, settings={"handicap": "auto"})
    shown = rig.screen().lines[-1]
    mine, theirs = rig.start().match.help_given
    assert mine != theirs and f"{mine}-{theirs}" in str(shown)
    rig.pause()
    assert restarted(tmp_path).screen().lines[-1] == shown


def test_a_longer_match_goes_on_from_its_score(tmp_path):
    rig = knock_out(tmp_path, 3, settings={"first-to": 3})
    pair = called(rig)
    rig.start().win(0)
    rig = restarted(tmp_path)
    assert called(rig) == pair and rig.shows("Score 0-1", 1)
    assert rig.start().match.wins == (1, 0)


def test_who_is_in_is_switches_and_a_way_to_start(tmp_path):
    rig = party_of(tmp_path, "KIM", "DAD").menu("Party", "Winner stays on", "ZOE")
    _new_name, *people, start = rig.screen().rows
    assert {row.does for row in people} == {"switch"} and start.does == "go"
    assert {str(row.label) for row in people if row.is_on} == {"KIM", "DAD", "ZOE"}
    assert str(start.value) == "3 in" and not any(row.note for row in people)


def test_one_press_in_who_is_in_sends_no_seated_player_home(tmp_path):
    rig = names(winner_stays(tmp_path, "MUM"), "Who is in?", "DAD")
    assert rig.shows("DAD leaves?") and called(back(rig.look().tap(BACK))) == ["KIM", "DAD"]
