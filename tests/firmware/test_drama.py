"""The moments, each with its sound, before the figures."""

from firmware.app import sounds
from game.contest.ratings import Rating
from game.ledger.people import Person
from game.play.verdicts import Call
from rig.box import Rig
from rig.people import FAMILY, seats
from tests.game.support import position


class Run:
    """Seat 1 can play its five cards in a row."""

    def dealt_as(self, game, rules):
        return position("8H 9H 10H JH QH", "2S 2D", "7C 5C")


def heard(rig, tune):
    tones = rig.bench.tones
    return any(tuple(tones[n : n + len(tune)]) == tune for n in range(len(tones)))


def test_a_run_is_counted_and_its_pitch_rises(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=Run()).start()
    rig.bench.tones.clear()
    assert not rig.tap(0, 1).prints("a row")
    assert rig.tap(2).prints("3 in") and rig.tap(3).prints("4 in") and not rig.prints("a row", 1)
    pitches = [tone.hertz for tone in rig.bench.tones]
    assert len(pitches) == 4 and pitches == sorted(set(pitches))
    assert not rig.wait(1.2).prints("a row")


def test_the_counter_adds_nothing_to_the_frame_that_answers_a_play(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=Run()).start().tap(0, 1, 2).tap(3, then=0.01)
    assert rig.hand.view(0).verdict.call is Call.PLAYED and rig.prints("3 in")


def test_the_moments_come_in_order_with_their_sounds_and_then_the_figures(tmp_path):
    people = FAMILY | {"DAD": FAMILY["DAD"]._replace(rating=Rating(1179, 150))}
    rig = Rig(tmp_path, people=people, game="speed", players=seats("DAD", "MUM"), deck=Run())
    rig.start().tap(0, 1, 2, 3, 4).wait_until(lambda: rig.sees == "result")
    assert len({rig.wait(0.09).frames[0] for _ in range(8)}) == 8
    for words, tune in (
        ("DAD wins", sounds.BURST),
        ("New best time!", sounds.NEW_BEST),
        ("Most in a row!", sounds.NEW_BEST),
        ("DAD's rating", sounds.RATING_UP),
        ("New champion", sounds.CHAMPION),
    ):
        assert not rig.shows("Closest race")
        assert heard(rig.wait_until(lambda words=words: rig.shows(words), limit=2), tune)
        rig.bench.tones.clear()
    assert rig.wait(2.6).shows("Closest race")


def test_a_loser_sees_no_falling_rating_or_crown_before_the_figures(tmp_path):
    people = {"DAD": Person(), "MUM": Person()}
    rig = Rig(tmp_path, people=people, game="speed", players=seats("DAD", "MUM")).start().win(0)
    rig.wait_until(lambda: rig.sees == "result")
    seen = [set(), set()]
    for _ in range(60):
        for seat, screen in enumerate(rig.wait(0.15).loop.screens):
            seen[seat].add(str(getattr(screen, "above", "the figures")))
    assert {"DAD's rating", "New champion"} <= seen[0]
    assert seen[1] == {"Well played!", "the figures"}


def test_a_pause_shows_the_score_and_the_rule_and_switches_the_sound(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=Run()).start().tap(0, 1, 2, 3, 4).to_the_figures()
    rig.start().pause()
    assert rig.prints("1-0") and rig.prints("0-1", 1) and rig.prints("one higher or one lower")
    assert rig.screen().standing.has_sound
    assert not rig.touch("sound").screen().standing.has_sound
    rig.bench.tones.clear()
    assert rig.start().sees == "table" and not rig.bench.tones


def test_a_first_hand_sets_no_record_and_the_moments_can_be_skipped(tmp_path):
    rig = Rig(tmp_path, game="speed", deck=Run()).start().tap(0, 1, 2, 3, 4)
    assert rig.wait(2.1).shows("Closest race") and not heard(rig, sounds.NEW_BEST)
    rig = Rig(tmp_path / "b", people=FAMILY, game="speed", players=seats("DAD", "MUM"), deck=Run())
    assert rig.start().tap(0, 1, 2, 3, 4).wait(1.6).both_ready().sees == "table"


def test_match_point_is_announced_at_the_deal(tmp_path):
    rig = Rig(tmp_path, game="speed")
    for _ in range(2):
        assert not rig.both_ready().prints("point") and not heard(rig, sounds.MATCH_POINT)
        rig.wait(2).win(1).to_the_figures()
    assert rig.both_ready().prints("point") and heard(rig, sounds.MATCH_POINT)


def test_attract_mode_shows_the_champion_and_then_plays(tmp_path):
    rig = Rig(tmp_path, people=FAMILY).wait(46)
    assert rig.shows("Champion") and rig.shows("MUM") and rig.wait(6).shows("Demo")
