"""The moments, each with its sound, before the figures."""

from firmware.app import sounds
from game.contest.ratings import Rating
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
