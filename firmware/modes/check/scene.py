"""Runs the check's script on both panels: it keeps the time, hears pushes, and can be left."""

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice, KeepFindings
from firmware.app.scene import Back, Effects, Open, Scene, Sound
from firmware.app.screens import Action, CheckScreen
from firmware.modes.check.pushes import Push, Pushes
from firmware.modes.check.script import Answer, Question, Script
from firmware.modes.people.language import language_menu
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import ButtonEvent, MenuKey

TICK = 0.5  # between steps of the bar that shows the time left
_LEAVE = (Action("back", keys=(MenuKey.ESCAPE,)),)


def open_check(context: Context) -> Effects:
    check = WiringCheck(context)
    return [Open(check, only=seat) for seat in SEATS]


class WiringCheck(Scene):
    """Runs the wiring check. Every button is under test, so only a long hold leaves it."""

    idle_after = NEVER  # each question runs out of time, so it ends by itself

    def __init__(self, context: Context) -> None:
        self._context = context
        self._script = Script(context)
        self._steps = self._script.run()
        self._pushes = Pushes()
        self._question = Question((CheckScreen(), CheckScreen()), 0)
        self._refused = Push()
        self._ends_at = NEVER  # until the first question is asked
        self._now = -NEVER

    @property
    def deadline(self) -> float:
        return min(self._ends_at, self._now + TICK, self._pushes.leaves_at)

    def screen(self, seat: int) -> CheckScreen:
        seconds = self._question.seconds
        share = (self._ends_at - self._now) / seconds if seconds > TICK else 0
        return self._question.screens[seat]._replace(time_left=share, actions=_LEAVE)

    def is_direct(self, seat: int) -> bool:
        return True

    def press(self, event: ButtonEvent) -> Effects:
        if not (push := self._pushes.take(event)) or self._ends_at == NEVER:
            return ()
        if not self._question.accepts(push):
            self._refused = push
            return [Sound(sounds.REFUSED, even_if_muted=True)]
        self._now = event.at
        return self._go_on(Answer(push, self._refused))

    def advance(self, now: float) -> Effects:
        self._now = now
        if self._ends_at == NEVER:
            return self._go_on(None)
        if now >= self._pushes.leaves_at:
            return self._leave()
        return self._go_on(Answer(Push(), self._refused)) if now >= self._ends_at else ()

    def on_back(self, choice: Choice) -> Effects:
        return self._leave()

    def _leave(self) -> Effects:
        self._script.leave()
        return *self._script.take_effects(), Back()

    def _go_on(self, answer: Answer | None) -> Effects:
        try:
            self._question = next(self._steps) if answer is None else self._steps.send(answer)
        except StopIteration as end:
            effects = [*self._script.take_effects(), Back()]
            if end.value:
                languages = language_menu(self._context, 0)
                effects += (Open(languages, only=seat) for seat in SEATS)
            return effects
        self._ends_at, self._refused = self._now + self._question.seconds, Push()
        effects = self._script.take_effects()
        if any(isinstance(effect, KeepFindings) for effect in effects):
            self._pushes = Pushes()  # a button that is down may be let go under another name
        return effects
