"""Getting both seats of a box home from wherever they are, doing only what their screens say."""

from game.tables.moves import SEATS
from rig.box import BACK, LEFT, OK, RIGHT

MOST_ROUNDS = 30  # a long name is deleted a letter at a time
_WAYS_UP = "home", "back", "close", "delete"
_LAST_RESORTS = "leave", "done", "map", "aim_left"
_WAYS_OUT = "later", *_WAYS_UP, "quit", *_LAST_RESORTS
_WAYS_THAT_END_A_MATCH = "quit", *_WAYS_UP, *_LAST_RESORTS


def go_home(rig, ends_the_match):
    """Unless it `ends_the_match`, that is put aside."""
    for _ in range(MOST_ROUNDS):
        if rig.sights == ("home", "home") and rig.look().sights == ("home", "home"):
            return
        for seat in SEATS:
            if rig.sight(seat) != "home":
                _press_the_way_out(rig.wait(1), seat, ends_the_match)
    raise AssertionError(f"cannot leave {rig.sights}")


def _press_the_way_out(rig, seat, ends_the_match):
    sight = rig.sight(seat)
    if sight == "home":
        return
    if rig.app.fronts[seat].is_race:
        rig.hold(LEFT, RIGHT, seat=seat).wait(1)
    elif sight in ("pattern", "check"):
        rig.hold(BACK, seat=seat, seconds=2.1)
    elif sight == "list" and rig.shows("End the party", seat):
        rig.choose("End the party" if ends_the_match else "Later", seat=seat)
        for asked in SEATS:
            if rig.sight(asked) == "question":
                rig.agree(asked)
    elif rig.shows("Leave the backup?", seat) or (ends_the_match and rig.shows("Quit?", seat)):
        rig.agree(seat)
    else:
        actions = reversed(rig.screen(seat).actions)
        buttons = {action.name: action.buttons[0] for action in actions if action.buttons}
        ways = _WAYS_THAT_END_A_MATCH if ends_the_match else _WAYS_OUT
        rig.tap(next((buttons[way] for way in ways if way in buttons), OK), seat=seat)
