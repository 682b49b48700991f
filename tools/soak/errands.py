"""Ways from home to the screens of a box that random presses seldom reach.

A notice or a muted button can get in the way, and then the errand is given up.
"""

from firmware.app.effects import Choice
from firmware.storage.saves import SaveFact
from game.ledger.facts import Naming
from game.tables.moves import SEATS
from hal.events import Button
from rig.box import LEFT, OK, RIGHT
from rig.people import FAMILY


def start_a_party(rig, seat, rng):
    _add_the_family(rig)
    if not _menu(rig, seat, "Party", rng.choice(("Winner stays on", "Knock-out"))):
        return
    for row in rig.screen(seat).rows:
        if row.label in map(rig.app.context.forms, FAMILY) and not row.is_on:
            _choose(rig, seat, row.key)
    _choose(rig, seat, "start")
    if rig.sight(seat) == "question":
        rig.agree(seat)
    rig.look().tap(OK, seat=1 - seat).look()


def end_a_party(rig, seat, rng):
    """It stops at the question, which in a knock-out is put to the other seat."""
    start_a_party(rig, seat, rng)
    _choose(rig.tap(LEFT, seat=seat), seat, "End the party")


def give_walkovers(rig, seat, rng):
    """It is a short way to a knock-out's crown."""
    start_a_party(rig, seat, rng)
    while rig.sight(seat) == "ready" and rig.shows("Knock-out", seat):
        if rig.look().tap(LEFT, seat=seat).sight(seat) != "list":
            return
        _choose(rig, seat, rig.screen(seat).rows[1].key)
        rig.agree(seat)


def put_a_party_aside(rig, seat, rng):
    """Its two are then called back to their match."""
    start_a_party(rig, seat, rng)
    rig.tap(OK, seat=seat).wait(4).pause(seat)
    for each in SEATS:
        rig.look().tap(RIGHT, seat=each)
    rig.look().tap(OK, seat=seat)


def start_a_sprint(rig, seat, rng):
    if _play_alone(rig, seat, "Sprint"):
        rig.tap(OK, seat=rng.choice(SEATS))


def start_a_challenge(rig, seat, rng):
    if rig.look().tap(RIGHT, seat=seat).sight(seat) == "map":
        key = rng.choice(("faces", "win1", "dash1"))
        rig.app.fronts[seat].act(Choice(seat, "point", rig.now, value=key))
        rig.tap(OK, seat=seat)


def ask_to_play(rig, seat, rng):
    """The other seat is about to play the computer, and so is sent an invitation."""
    _play_alone(rig, 1 - seat, "cpu1")
    rig.look().tap(OK, seat=seat)


def open_a_person(rig, seat, rng):
    _add_the_family(rig)
    if _menu(rig, seat, "Players", rng.choice(list(rig.standings.names))):
        _choose(rig, seat, rng.choice(("Rename", "Remove")))


def open_a_test(rig, seat, rng):
    _menu(rig, seat, "settings", "Tests", rng.choice(("Button test", "Wiring check")))


def use_a_backup(rig, seat, rng):
    _menu(rig, seat, "settings", "Backups", rng.choice(("Back up", "Restore")))


def shut_down(rig, seat, rng):
    if _menu(rig, seat, "settings", "Shut down"):
        rig.agree(seat)


def _add_the_family(rig):
    missing = [name for name in FAMILY if not rig.standings.find(name)]
    rig.store.save([SaveFact(f"{name} {rig.now}", Naming(name, name)) for name in missing])
    rig.wait(0.1)


def _play_alone(rig, seat, key):
    """Choose a row of the list that is under More on the course's map."""
    return _choose(rig.tap(RIGHT, seat=seat).tap(Button.ROW2, seat=seat), seat, key)


def _menu(rig, seat, *keys):
    return _choose(rig.look().tap(LEFT, seat=seat), seat, *keys)


def _choose(rig, seat, *keys):
    """Open these rows in turn, if they are there. It points with no button, as one may be muted."""
    for key in keys:
        if rig.sight(seat) != "list" or key not in (row.key for row in rig.screen(seat).rows):
            return False
        rig.app.fronts[seat].act(Choice(seat, "point", rig.now, value=key))
        rig.tap(OK, seat=seat)
    return True


ERRANDS = (
    start_a_party,
    end_a_party,
    give_walkovers,
    put_a_party_aside,
    start_a_sprint,
    start_a_challenge,
    ask_to_play,
    open_a_person,
    open_a_test,
    use_a_backup,
    shut_down,
)
