"""Players who mean only to play, but have elbows, slow reactions and a box that stalls."""

from collections import Counter
from random import Random

from firmware.app.settings import OPPONENT
from game.play.view import Phase
from hal.events import Button
from rig.box import LEFT, RIGHT, Rig

REACTION = 0.45  # they go on pressing for this long after a screen has changed
OF_A_MATCH = {"table", "pause", "result", "trophy", "ready", "invite"}


class Clumsy:
    def __init__(self, folder, seed):
        self.tally = Counter()
        self._rng = rng = Random(seed)
        game = rng.choice(("speed", "spit", "speed-classic"))
        settings = {"game": game, "first-to": 3, OPPONENT.key: OPPONENT.options[0].stored}
        self._rig = Rig(folder, settings=settings, seed=seed).to_home()
        self._settings = dict(self._rig.store.saved.settings)

    def run(self, presses):
        rig, rng = self._rig, self._rng
        rig.tap(LEFT)
        for _ in range(20):
            rng.choice((self._elbow, self._elbow, self._stall_in_a_menu))()
            assert rig.sights == ("list", "home") and len(rig.app.stacks.of(0)) == 2
        rig.look().tap(0).look().both_ready()
        while self.tally["presses"] < presses:
            if rig.sees == "table":
                rng.choices((self._play, self._elbow, self._pause, self._stall), (30, 2, 1, 1))[0]()
            else:
                self._elbow()
                self._check()
                rig.wait(1).both_ready()
            self._check()
        return self.tally

    def _check(self):
        rig = self._rig
        settings = rig.store.saved.settings
        chosen = {key: value for key, value in settings.items() if "backup" not in key}
        assert chosen == self._settings
        assert set(rig.sights) <= OF_A_MATCH, rig.sights
        if rig.sees in ("table", "pause") and not rig.hand.referee.table.result:
            assert rig.store.saved.checkpoint
        self.tally[rig.sees] += 1

    def _tap(self, seat, button, after, hold=0.03):
        self._rig.bench.tap(seat, Button(button), self._rig.now + after, hold)
        self.tally["presses"] += 1

    def _elbow(self):
        rng, after = self._rng, 0.06
        seat = rng.randrange(2)
        for button in rng.sample(range(7), rng.randint(2, 4)):
            self._tap(seat, button, after := after + rng.uniform(0.0002, 0.035), hold=0.2)
        self._rig.wait(0.5)

    def _in_flight(self, seat, since):
        """Any buttons, as fast as a finger goes, until the new screen is noticed."""
        for count in range(3):
            self._tap(seat, self._rng.randrange(7), since + (count + self._rng.random() / 2) * 0.15)
        self._rig.wait(since + REACTION + 0.1)

    def _play(self):
        rig, seat = self._rig, self._rng.randrange(2)
        if move := next(rig.hand.referee.table.moves(seat), None):
            self._tap(seat, move.slot, 0.001)
        rig.wait(0.2)
        if rig.hand.referee.phase is Phase.OVER:
            rig.wait_until(lambda: rig.sees != "table")
            self._in_flight(self._rng.randrange(2), 0)

    def _pause(self):
        seat = self._rng.randrange(2)
        self._tap(seat, LEFT, 0.001, hold=0.8)
        self._tap(seat, RIGHT, 0.02, hold=0.8)
        self._in_flight(1 - seat, 0.53)

    def _stall(self):
        """Both go on pressing at a frozen table, which may have changed when it thaws."""
        rng, seconds = self._rng, self._rng.choice((0.3, 1, 3, 35))
        self._freeze(seconds, [(rng.randrange(2), rng.randrange(7)) for _ in range(6)])

    def _stall_in_a_menu(self):
        """Nothing happens, so they press on: only the first press was meant for this screen."""
        self._rig.point_at("Rules").look()
        self._freeze(3, [(0, RIGHT)] * 3)
        assert self._rig.shows("First to")
        self._rig.look().tap(0)

    def _freeze(self, seconds, presses):
        rig = self._rig
        for count, (seat, button) in enumerate(presses, 1):
            self._tap(seat, button, min(seconds, 3) * count / (len(presses) + 1))
        rig.bench.stall(seconds)
        rig.wait(0.1)
        self.tally["stalls"] += 1
