"""Random presses on every screen, with bus errors, stuck buttons and failing saves mixed in."""

from collections import Counter
from random import Random

from firmware.storage.backups.news import BACKUP_NAME
from firmware.storage.saves import SaveCheckpoint
from game import parse_record
from game.tables.moves import SEATS
from hal.events import Button
from rig.box import I2C, RIGHT, Rig
from rig.fixtures import FIXTURES
from rig.people import seats
from tools.soak.coverage import ON_A_BOX, kind_of
from tools.soak.errands import ERRANDS
from tools.soak.leaving import go_home

PRESSES_PER_SPELL = 150
MOST_EXTRA_PRESSES = 200_000  # to reach the last kinds of scene
DEEPEST_STACK = 9  # scenes of one seat
OTHER_BOXES = sorted(FIXTURES.glob("*/*.db"))
# The chance, after a press, of walking home. It spreads the presses over the screens.
LEAVING = {
    "table": 0.0005,
    "pattern": 0.1,
    "check": 0.05,
    "lesson": 0.03,
    "question": 0.1,
    "playback": 0.1,
    "sprint": 0.002,
}
TROUBLES = "wire", "stuck", "chatter", "disk", "idle", "reboot", *["errand"] * 5, *[None] * 8


class _WatchedRig(Rig):
    """Counts the scenes in front at every wait, so that one that passes quickly is seen too."""

    def __init__(self, tally, *args, **options):
        self._tally = tally
        super().__init__(*args, **options)

    def wait(self, seconds):
        self._tally.update(map(kind_of, self.app.fronts))
        super().wait(seconds)
        self._tally.update(map(kind_of, self.app.fronts))
        return self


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
        self._errands = []
        self._rig = None
        self._reboot()

    @property
    def unreached(self):
        return ON_A_BOX - set(self.tally)

    def run(self, presses):
        while self.presses < presses:
            self._spell()
        self._leave()
        return self.tally

    def reach_every_scene(self):
        """Go on pressing until every kind of scene has been seen, however unlucky the seed."""
        give_up_at = self.presses + MOST_EXTRA_PRESSES
        while self.unreached:
            assert self.presses < give_up_at, f"never reached {sorted(self.unreached)}"
            self._spell()

    def _spell(self):
        self._cause_trouble()
        (press,) = self._rng.choices((self._mash, self._browse, self._play), (2, 1, 6))
        for _ in range(PRESSES_PER_SPELL):
            press(self._rng.choice(SEATS))
            self._check()
            if self._rng.random() < LEAVING.get(self._rig.sees, 0.01):
                self._leave()

    def _reboot(self):
        if self._rig:
            self._rig.bench.board.close()
        rng = self._rng
        self._stuck = None
        if rng.random() < 0.3 and (database := self._state / "speedbox.db").is_file():
            source = rng.choice((database, *OTHER_BOXES))  # its own has nothing to add
            self._backup.write_bytes(source.read_bytes()[: rng.choice((None, None, 5000))])
        self._rig = _WatchedRig(
            self.tally,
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

    def _mash(self, seat):
        rng = self._rng
        self._press(seat, rng.randrange(7), rng.choice((0.002, 0.03, 0.03, 0.9, 2.5)))

    def _browse(self, seat):
        """Mostly down and in, so that it gets to the ends of the menus."""
        if self._rig.sight(seat) in ("table", "pause", "sprint"):
            self._leave()
        is_home = self._rig.sight(seat) == "home"
        weights = (0, 0, 0, 0, 0, 1, 0.2) if is_home else (0.3, 0, 2, 4, 2, 0.3, 1)
        self._press(seat, self._rng.choices(range(7), weights)[0])

    def _play(self, seat):
        """Mostly legal moves, so that hands and matches end."""
        rig, sight = self._rig, self._rig.sight(seat)
        front = rig.app.fronts[seat]
        if sight in ("list", "lesson", "entry") and not rig.app.is_racing:
            self._leave()
        elif sight == "table" and (moves := list(front.hand.referee.table.moves(seat))):
            self._press(seat, self._rng.choice(moves).slot)
        elif sight == "sprint":
            moves = front.runs[seat].hand.referee.table.moves(0)
            self._press(seat, next((move.slot for move in moves), RIGHT))
        else:
            self._press(seat, self._rng.choices(range(7), (3, 3, 3, 3, 3, 0, 1))[0])

    def _cause_trouble(self):
        rig, rng, seat = self._rig, self._rng, self._rng.randrange(2)
        self._mend()
        trouble = rng.choice(TROUBLES)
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
        elif trouble == "errand":
            self._errands = self._errands or rng.sample(ERRANDS, len(ERRANDS))  # each has its turn
            self._leave()
            self._errands.pop()(rig, seat, rng)
        elif trouble == "reboot":
            if rng.random() < 0.1:
                rig.store.save([SaveCheckpoint("junk")])
            self._reboot()
        self.tally[f"trouble: {trouble}"] += 1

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
        for seat in SEATS:
            assert 0 < len(rig.app.stacks.of(seat)) <= DEEPEST_STACK
            if rig.sight(seat) == "table":
                table = rig.app.fronts[seat].hand.referee.table
                assert sorted(table.cards()) == sorted(table.deck)

    def _check_record(self, text):
        assert parse_record(text).ending().result
        self.tally["hands"] += 1

    def _leave(self):
        self._mend()
        self._rig.wait(3.1)
        self.tally[f"left: {self._rig.sees}"] += 1
        go_home(self._rig, ends_the_match=self._rng.random() < 0.7)
