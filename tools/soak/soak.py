"""Random presses on every screen, with bus errors, stuck buttons and failing saves mixed in."""

from collections import Counter
from inspect import isabstract
from random import Random

from firmware.app.effects import Choice
from firmware.app.scene import Scene
from firmware.storage.backups.news import BACKUP_NAME
from firmware.storage.saves import SaveCheckpoint, SaveFact
from game import parse_record
from game.ledger.facts import Naming
from hal.events import Button
from rig.box import BACK, DOWN, I2C, LEFT, OK, RIGHT, UP, Rig
from rig.fixtures import FIXTURES
from rig.people import FAMILY, seats
from rig.seeing import sight

PRESSES_PER_SPELL = 150
MOST_STEPS_HOME = 20
OTHER_BOXES = sorted(FIXTURES.glob("*/*.db"))
# The chance, after a press, of walking out to the title. It spreads the presses over the screens.
LEAVING = {
    "table": 0.0005,
    "pattern": 0.1,
    "lesson": 0.03,
    "question": 0.1,
    "playback": 0.1,
    "sprint": 0.002,
}


class Soak:
    def __init__(self, folder, seed):
        self.presses = 0
        self.tally = Counter()
        self._rng = Random(seed)
        self._state = folder / "state"
        self._away = folder / "away"
        self._backup = folder / "boot" / BACKUP_NAME
        self._backup.parent.mkdir()
        self._stuck = None
        self._rig = None
        self._reboot()

    def run(self, presses):
        while self.presses < presses:
            self._cause_trouble()
            (spell,) = self._rng.choices((self._mash, self._browse, self._play), (2, 1, 6))
            for _ in range(PRESSES_PER_SPELL):
                self.tally[type(self._rig.app.scene).__name__] += 1  # to find code that it misses
                spell()
                self._check()
                if self._rng.random() < LEAVING.get(self._rig.sees, 0.01):
                    self._leave()
        self._leave()
        return self.tally

    def _reboot(self):
        if self._rig:
            self._rig.bench.board.close()
        rng = self._rng
        self._stuck = None
        if rng.random() < 0.3 and (database := self._state / "speedbox.db").is_file():
            source = rng.choice((database, *OTHER_BOXES))  # its own has nothing to add
            self._backup.write_bytes(source.read_bytes()[: rng.choice((None, None, 5000))])
        self._rig = Rig(
            self._state,
            rng.choice((None, I2C)),
            held=[(0, Button.ROW2)] * (rng.random() < 0.3),
            seed=rng.getrandbits(32),
            keep_record=self._check_record,
            players=rng.choice((None, None, seats("KIM", "ZOE"), seats("cpu4", "rival"))),
            power_off=lambda: None,
            environment={"SPEEDBOX_BACKUP_DIR": str(self._backup.parent)},
            config_error=rng.choice((None, None, "a\u00e9 " + "x" * 200)),
        )
        self._rig.bench.edge(0, Button.ROW2, False, 2)
        self._rig.wait(rng.choice((0, 2.1)))
        self.tally["boots"] += 1

    def _press(self, seat, button, hold=0.03):
        rig = self._rig
        if (seat, button) != self._stuck:
            rig.bench.tap(seat, Button(button), rig.now + 0.0005, hold)
            self.presses += 1
        rig.wait(self._rng.choice((0.001, 0.05, 0.2, 0.2, 0.6)))

    def _mash(self):
        rng = self._rng
        self._press(rng.randrange(2), rng.randrange(7), rng.choice((0.002, 0.03, 0.03, 0.9, 2.5)))

    def _browse(self):
        """Mostly down and in, so that it gets to the ends of the menus."""
        if self._rig.sees in ("table", "pause", "sprint"):
            self._leave()
        weights = (0, 0, 0, 0, 0, 1, 0.2) if self._rig.sees == "home" else (0.3, 0, 2, 4, 2, 0.3, 1)
        self._press(self._rng.randrange(2), self._rng.choices(range(7), weights)[0])

    def _play(self):
        """Mostly legal moves, so that hands and matches end."""
        rig, seat = self._rig, self._rng.randrange(2)
        if rig.sees in ("list", "lesson", "entry"):
            self._leave()
        if rig.sees == "table" and (moves := list(rig.hand.referee.table.moves(seat))):
            self._press(seat, self._rng.choice(moves).slot)
        elif rig.sees == "sprint" and (run := rig.app.scene.runs.get(seat)):
            self._press(seat, next((move.slot for move in run.hand.referee.table.moves(0)), RIGHT))
        else:
            self._press(seat, self._rng.choices(range(7), (3, 3, 3, 3, 3, 0, 1))[0])

    def _cause_trouble(self):
        rig, rng, seat = self._rig, self._rng, self._rng.randrange(2)
        self._mend()
        trouble = rng.choice(
            (
                "wire",
                "stuck",
                "chatter",
                "disk",
                "idle",
                "reboot",
                "party",
                "shut down",
                "sprint",
                *[None] * 10,
            )
        )
        if trouble == "wire":
            rig.bench.unplug(seat)
        elif trouble == "stuck":
            self._stuck = seat, Button(rng.randrange(7))
            rig.bench.edge(*self._stuck, True, rig.now + 3)
        elif trouble == "chatter":
            button = Button(rng.randrange(7))
            for count in range(100):
                rig.bench.tap(seat, button, rig.now + count * 0.025, 0.001)
        elif trouble == "disk" and self._state.is_dir():
            self._state.rename(self._away)
            self._state.touch()
        elif trouble == "idle":
            rig.wait(rng.choice((35, 100, 400)))
        elif trouble == "party":
            self._leave()
            self._start_a_party()
        elif trouble == "sprint":
            self._leave()
            self._start_a_sprint(seat)
        elif trouble == "shut down":  # random presses are seldom deliberate enough
            self._leave()
            if rig.look().tap(LEFT, UP, OK).shows("Button test"):
                rig.tap(UP, OK).agree()
        elif trouble == "reboot":
            if rng.random() < 0.1:
                rig.store.save([SaveCheckpoint("junk")])
            self._reboot()
        self.tally[f"trouble: {trouble}"] += 1

    def _start_a_party(self):
        """Random presses would seldom find three entrants."""
        rig = self._rig
        rig.store.save([SaveFact(name, Naming(name, name)) for name in FAMILY])
        if rig.look().tap(LEFT).sees != "list":  # a notice, or a button that is muted
            return
        _point_at(rig, "Party")
        if rig.tap(OK, *[DOWN] * self._rng.randrange(2), OK).shows("Who is in?"):
            for row in rig.screen().rows[1:4]:
                _point_at(rig, row.key)
                rig.tap(*[OK] * (not row.value))
            _point_at(rig, "start")
            rig.tap(OK)
        if rig.shows("Start afresh?"):
            rig.agree(int(rig.shows("The other seat must agree")))
        while rig.sees == "ready" and rig.shows("Knock-out") and self._rng.random() < 0.7:
            if rig.look().tap(LEFT, DOWN, OK).shows("walkover"):  # a short way to the crown
                rig.agree()
        if rig.sees == "ready" and self._rng.random() < 0.4:
            rig.look().tap(LEFT, UP, OK)  # asks whether to end it

    def _start_a_sprint(self, seat):
        rig = self._rig
        if rig.look().tap(RIGHT, seat=seat).sees == "list":
            _point_at(rig, "Sprint")
            rig.tap(*[OK] * self._rng.randint(1, 2), seat=seat)

    def _mend(self):
        for seat in (0, 1):
            self._rig.bench.plug(seat)
        if self._stuck:
            self._rig.bench.edge(*self._stuck, False, self._rig.now + 3)
            self._stuck = None
        if self._away.exists():
            self._state.unlink()
            self._away.rename(self._state)

    def _check(self):
        rig = self._rig
        self.tally[f"save: {rig.store.saved.status.value}"] += 1
        assert len(rig.app.stack.scenes) < 8
        if rig.sees == "table":
            table = rig.hand.referee.table
            assert sorted(table.cards()) == sorted(table.deck)

    def _check_record(self, text):
        assert parse_record(text).ending().result
        self.tally["hands"] += 1

    def _leave(self):
        """Get to the title from wherever it is, doing only what the screen says."""
        rig = self._rig
        self._mend()
        rig.wait(3.1)
        self.tally[f"left: {rig.sees}"] += 1
        for _ in range(MOST_STEPS_HOME):
            if rig.sees == "home":
                return
            if rig.sees == "table":
                people = rig.hand.people
                choosers = [seat for seat in people if rig.hand.view(seat).choosing]
                rig.hold(LEFT, RIGHT, seat=[*choosers, *people, 0][0]).wait(3)
            elif rig.sees == "sprint":
                rig.hold(LEFT, RIGHT, seat=min(rig.app.scene.runs)).wait(1)
            elif rig.sees == "lesson":  # the aiming step has to be played before LEFT leaves
                for button in (RIGHT, 0, LEFT, LEFT, LEFT):
                    if rig.sees == "lesson":
                        rig.wait(1.5).tap(button)
                if rig.sees == "question":
                    rig.agree()
            elif rig.shows("Cannot resume"):
                rig.agree()
            elif rig.sees == "pattern":
                rig.look().hold(BACK, seconds=2.1)
            elif rig.sees == "list" and rig.shows("End the party"):
                _point_at(rig, self._rng.choice(("Later", "End the party")))
                if rig.look().tap(OK).sees == "question":
                    rig.agree(int(rig.shows("The other seat must agree")))
            elif rig.sees in ("list", "entry"):
                rig.look().tap(BACK, seat=int(sight(rig.screen(0)) is None))
            else:
                asks = rig.sees != "question" or rig.shows("Restore backup?")
                rig.wait(1).tap(LEFT)
                if asks and rig.sees == "question":
                    rig.agree()
        raise AssertionError(f"cannot leave {rig.sees}")


def _point_at(rig, key):
    """With no button, as the one that moves the cursor may be stuck."""
    rig.app.scene.act(Choice(0, "point", rig.now, value=key))


def scene_names(base=Scene):
    names = {kind.__name__ for kind in base.__subclasses__() if not isabstract(kind)}
    names -= {"Waiting", "Race", "Celebration"}  # only ever subclassed
    return names.union(*map(scene_names, base.__subclasses__()))
