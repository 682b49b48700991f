"""Someone who presses at random. Each mood favours some buttons, so that the walk goes deep."""

from collections import Counter

from firmware.modes.play.pause import Paused
from firmware.modes.sprint.live import SprintLive
from game.play.view import Phase
from game.sprint.deals import RUNNER
from hal.events import Button
from tools.soak.pages.buttons import BROWSERS_BACK, buttons_on, way_out

WILFULNESS = 0.85  # the chance that it presses what its mood favours


class Visitor:
    """Chooses what one seat's page says next."""

    def __init__(self, rng):
        self._rng = rng
        self._mood = []
        self._is_going_home = False
        self._times_pressed = Counter()

    def change_mood(self, mood, from_home):
        """With `from_home`, it first leaves whatever it is in."""
        self._mood, self._is_going_home = list(mood), from_home

    def choose(self, page, scene, seat):
        """Return the messages of one press. It peeks at `scene` to find a card that fits."""
        rng, kind = self._rng, page["screen"]["kind"]
        if kind == "home":
            self._is_going_home = False
        if rng.random() < 0.002:
            return [BROWSERS_BACK]
        if kind == "table" and not self._is_going_home and rng.random() > self._urge_to_stop(scene):
            return _touch(self._card(scene, seat))
        if page["deaf"] or not (buttons := buttons_on(page)):
            return []
        is_putting_aside = "put aside" in self._mood and isinstance(scene, Paused)
        button = way_out(page) if self._is_going_home or is_putting_aside else None
        button = button or self._favourite(buttons) or self._any(kind, buttons)
        if button.name == "start" and "menu" in self._mood:  # one party is enough
            self._mood.remove("menu")
        self._times_pressed[kind, button] += 1
        return [button.message(page)]

    def _urge_to_stop(self, scene):
        """The chance that a press at a table is on its button, and not on a card."""
        is_keen = "pause" not in self._mood if scene.is_race else "learn" in self._mood
        return 0.003 if is_keen else 0.3

    def _favourite(self, buttons):
        if self._rng.random() > WILFULNESS:
            return None
        for name in self._mood:
            if named := [each for each in buttons if each.name == name and not each.is_on]:
                return self._rng.choice(named)
        return None

    def _any(self, kind, buttons):
        """A button that has seldom been pressed is likelier."""
        weights = [0.3 + 3 / (1 + self._times_pressed[kind, button]) for button in buttons]
        return self._rng.choices(buttons, weights)[0]

    def _card(self, scene, seat):
        if scene.is_race and self._rng.random() < 0.95:
            hand, place = _hand_at(scene, seat)
            if hand.referee.phase is Phase.PLAY and (moves := [*hand.referee.table.moves(place)]):
                return self._rng.choice(moves).slot
            return self._rng.choice((Button.LEFT, Button.RIGHT))
        return self._rng.choice(list(Button))


def _hand_at(race, seat):
    """The hand that a seat plays, and its place at that table."""
    return (race.runs[seat].hand, RUNNER) if isinstance(race, SprintLive) else (race.hand, seat)


def _touch(button):
    return [{"type": "press", "button": int(button), "down": down} for down in (True, False)]
