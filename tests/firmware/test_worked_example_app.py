from tests.game.worked_example import add_game, python

A_HAND = """
from pathlib import Path
from rig.box import Rig

rig = Rig(Path("state"), settings={"game": "same-colour"}).to_home()
assert rig.shows("Same Colour", 0)
rig.solo("CPU 1", seat=0).tap(0, seat=0).finish_hand(seats=[0])
print(rig.scores("same-colour").hands)
"""


def test_the_manuals_game_is_played_and_scored_on_the_box(tmp_path):
    add_game(tmp_path)
    assert python(tmp_path, "-c", A_HAND) == "1\n"
