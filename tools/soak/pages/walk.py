"""Two people press at random on their pages, and come and go, while the promises are checked."""

from collections import Counter, deque
from random import Random

from firmware.storage.saves import SaveFact, SaveSettings
from game.ledger.facts import Naming, SprintResult
from game.sprint.deals import CARDS
from game.tables.moves import SEATS
from rig.people import FAMILY
from tools.soak.coverage import kind_of
from tools.soak.pages import moods
from tools.soak.pages.buttons import buttons_on
from tools.soak.pages.promises import Promises
from tools.soak.pages.visitor import Visitor
from tools.soak.pages.way_home import check_the_way_home

STEPS_PER_MOOD = 30
MOST_EXTRA_STEPS = 30_000  # to reach the last kinds of scene
# Put back at each restart, since long games would leave few steps for anything else.
SHORT_MATCHES = SaveSettings({"game": "speed", "first-to": 1})


class Walk:
    """A seeded walk on `TwoPhones` or `OneScreen`."""

    def __init__(self, kind_of_device, folder, seed):
        self.tally = Counter()
        self._rng = Random(seed)
        names = [SaveFact(name, Naming(name, name)) for name in FAMILY]
        runs = [
            SaveFact(f"run {name}", SprintResult(7, 0, name, (900,) * CARDS)) for name in FAMILY
        ]
        saves = [*names, *runs, SHORT_MATCHES]
        self._device = kind_of_device(folder, seed, saves)
        self._promises = Promises(self._device)
        self._device.after_a_turn = self._promises.check
        self._visitors = [Visitor(self._rng) for _seat in SEATS]
        self._states = set()
        self._trail = deque(maxlen=30)

    @property
    def unreached(self):
        return self._device.scenes - set(self.tally)

    def run(self, steps):
        """Take that many steps, and then more until every kind of scene has been reached."""
        try:
            while self.tally["steps"] < steps or self.unreached:
                assert self.tally["steps"] < steps + MOST_EXTRA_STEPS, f"missed {self.unreached}"
                self._change_moods()
                for _ in range(STEPS_PER_MOOD):
                    self._step()
        except Exception as error:
            error.add_note("\n".join(["The last presses:", *self._trail]))
            raise
        return self.tally + self._promises.tally

    def _change_moods(self):
        """They lean towards scenes that are still unreached. A hand is mostly left to end."""
        rng, one_screen = self._rng, self._device.app.context.has.one_screen
        scenes = (scene for seat in SEATS for scene in self._device.app.stacks.of(seat))
        if any(scene.is_race for scene in scenes) and rng.random() < 0.75:
            return
        aim = rng.choice(sorted(self.unreached & moods.PAIRS.keys()) or list(moods.PAIRS))
        pair = moods.PAIRS[aim] if rng.random() < 0.7 else rng.choices(moods.ALL, k=2)
        leader = 0 if one_screen else rng.choice(SEATS)
        for seat, mood in zip((leader, 1 - leader), pair, strict=True):
            has_a_home = seat == leader or not one_screen
            from_home = has_a_home and rng.random() < 0.8
            self._visitors[seat].change_mood(mood, from_home)

    def _step(self):
        device, rng = self._device, self._rng
        self._come_and_go()
        self._promises.look()
        self._try_the_ways_home()
        # Both choose before either is heard, as when two people tap at the same moment.
        pressing = [seat for seat in device.pages if rng.random() < 0.85]
        rng.shuffle(pressing)
        for seat, messages in [(seat, self._choose(seat)) for seat in pressing]:
            for message in messages:
                device.say(seat, message)
        is_long = rng.random() < 0.003
        device.wait(35 if is_long else rng.choice((0.01, 0.35, 0.55, 0.55, 1.1)))
        self.tally["steps"] += 1

    def _choose(self, seat):
        scene = self._device.app.fronts[seat]
        messages = self._visitors[seat].choose(self._device.pages[seat], scene, seat)
        if messages:
            self._trail.append(f"{self._device.now:.2f} seat {seat} {kind_of(scene)} {messages[0]}")
            self.tally["presses"] += 1
        return messages

    def _come_and_go(self):
        device, rng = self._device, self._rng
        if rng.random() < 0.002:
            self._trail.append("restart")
            device.store.save([SHORT_MATCHES])
            device.restart()
            self._promises.start()
            self.tally["restarts"] += 1
        for seat in SEATS:
            if not device.is_here(seat) and rng.random() < 0.15:
                self._trail.append(f"seat {seat} comes")
                device.come(seat)
            elif device.is_here(seat) and rng.random() < 0.004:
                self._trail.append(f"seat {seat} goes")
                device.leave(seat)
                self.tally["pages gone"] += 1

    def _try_the_ways_home(self):
        """Once from each state: the seat's scenes and buttons, and the other seat's game."""
        device, stacks = self._device, self._device.app.stacks
        for seat, page in device.pages.items():
            self.tally[kind_of(stacks.front(seat))] += 1
            scenes = tuple(map(kind_of, stacks.of(seat)))
            actions = frozenset(button.action for button in buttons_on(page))
            theirs = kind_of(stacks.game(1 - seat)), device.app.are_together
            state = scenes, actions, theirs
            if state not in self._states and not stacks.is_home(seat):
                self._states.add(state)
                check_the_way_home(device, seat)
                self.tally["ways home"] += 1
