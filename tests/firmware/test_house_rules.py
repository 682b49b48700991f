"""Each value of each house rule, chosen in the menu, reaches the table and its record."""

import pytest

from game import parse_record
from game.records.record import Record, format_record
from game.tables.games import GAMES
from game.tables.rules import HOUSE_RULES
from rig.box import LEFT, RIGHT, Rig

ON_OFFER = [
    pytest.param(game, name, value, id=f"{game} {name}={value.name}")
    for game, table in GAMES.items()
    for name in table.house_rules
    for value in HOUSE_RULES[name].values[1:]
]


@pytest.mark.parametrize(("game", "name", "value"), ON_OFFER)
def test_a_rule_in_the_menu_reaches_the_match(tmp_path, game, name, value):
    rule = HOUSE_RULES[name]
    rig = Rig(tmp_path, settings={"game": game}).to_home()
    rig.tap(LEFT).choose("Rules").point_at(rule.label)
    steps = (rig.tap(RIGHT).screen() for _ in rule.values)
    assert any(str(screen.rows[screen.cursor].value) == value.title for screen in steps)

    table = Rig(tmp_path, game=game).start().hand.referee.table
    assert getattr(table.rules, name.replace("-", "_")) == value.value
    record = Record(game, table.rules, table.head_start, table.deck)
    assert f"rule {name} {value.name}" in format_record(record).splitlines()
    assert parse_record(format_record(record)).rules == table.rules


def test_every_rule_belongs_to_a_game():
    assert {name for table in GAMES.values() for name in table.house_rules} == set(HOUSE_RULES)
