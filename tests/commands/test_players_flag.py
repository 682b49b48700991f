"""`--players A,B`."""

import pytest

from firmware.errors import Refusal
from firmware.hosts.players_flag import parse_players
from game.ledger.people import Person
from rig.box import Rig
from rig.people import seats


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("ann, Mary Jane ", ("ann", "Mary Jane")),
        ("Zoë,Christopher", ("Zoë", "Christopher")),
        ("小明,Оля", ("小明", "Оля")),
        ("パパ,ババ", ("パパ", "ババ")),
        ('"Lee, Jr", O\'Neil', ("Lee, Jr", "O'Neil")),
        ('"Al",Bo', ('"Al"', "Bo")),
        ("GUEST,Cpu3", seats("human", "cpu3")),
        ("Rival,r2d2", (*seats("rival"), "r2d2")),
        ("guest,guest", seats("human", "human")),
    ],
)
def test_names_are_kept_as_typed_and_other_players_read_in_any_case(tmp_path, text, players):
    assert parse_players(text, tmp_path) == players


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ann", "not two players"),
        ("a,b,c", "not two players"),
        ("a,b\n,c", "not two players"),
        ("ann,", "nothing to see"),
        ("Christopher R,bob", "13 characters"),
        ("\x1b[2J,bob", r"'\\x1b\[2J' has U\+001B"),
        ("ann,\u00c1nn", "both seats"),
        ("ann,cpu9", "cpu1 to cpu5"),
    ],
)
def test_anything_else_is_refused_with_the_reason(tmp_path, text, reason):
    with pytest.raises(Refusal, match=reason):
        parse_players(text, tmp_path)


def test_a_33rd_name_is_refused_and_a_known_one_is_not(tmp_path):
    Rig(tmp_path, people={f"P{number}": Person() for number in range(31)})
    assert parse_players("p1,new", tmp_path) == ("p1", "new")
    with pytest.raises(Refusal, match="no room"):
        parse_players("one,two", tmp_path)


def test_a_new_name_is_created_at_once_and_an_old_one_is_kept(tmp_path):
    rig = Rig(tmp_path, people={"OLD": Person(3)}, game="spit", players=seats("OLD", "NEW"))
    assert rig.sees == "ready" and rig.prints("vs NEW")
    assert Rig(tmp_path).people == {"NEW": Person(), "OLD": Person(3)}
