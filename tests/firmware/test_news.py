"""News of the other player, on a panel."""

from firmware.panel.news import with_news
from firmware.panel.render import draw
from firmware.panel.sprite import block
from game.play.referee import COUNTDOWN
from hal.frame import WIDTH
from rig.box import LEFT, Rig

PILES_AND_RANKS = block(0, 0, WIDTH, 52)


def test_news_in_a_race_hides_no_pile_and_no_rank(tmp_path):
    rig = Rig(tmp_path).to_home().solo("CPU 1").tap(0).wait(COUNTDOWN + 0.5).tap(0, seat=1)
    plain = draw(rig.screen())
    assert rig.frames[0] != plain
    assert rig.frames[0] & PILES_AND_RANKS == plain & PILES_AND_RANKS


def test_news_at_home_leaves_none_of_the_logo(tmp_path):
    home = Rig(tmp_path).to_home().screen()
    logo = block(0, 0, WIDTH, 21)
    assert with_news(draw(home), home, "News") & logo == with_news(0, home, "News")


def test_news_of_the_last_match_does_not_follow_into_the_next(tmp_path):
    rig = Rig(tmp_path).to_home().start().pause().tap(LEFT).agree().look()
    assert rig.frames[1] != draw(rig.screen(1))
    rig.start()
    assert rig.sees == "table" and rig.frames[1] == draw(rig.screen(1))


def test_someone_who_asks_to_play_is_not_offered_the_computer(tmp_path):
    rig = Rig(tmp_path).to_home().solo("CPU 1").tap(0).wait(COUNTDOWN).tap(0, seat=1)
    assert rig.shows("Waiting for Player 1", 1) and not rig.shows("Play CPU 1", 1)
