"""The logo: short, skipped by any press, and the moment to hold a button for the wiring check."""

from firmware.app.context import Context
from firmware.app.effects import ReadBoard
from firmware.app.scene import Back, Effects, Scene
from firmware.app.screens import ANY_BUTTON, Action, LogoScreen

STEP = 0.25
STEPS = 6


class Logo(Scene):
    """Covers the first scene for a moment."""

    def __init__(self, context: Context, now: float, if_held: Effects) -> None:
        self._if_held = if_held
        self._context = context
        self._started = now
        self._step = 0

    @property
    def deadline(self) -> float:
        return self._started + (self._step + 1) * STEP

    def screen(self, seat: int) -> LogoScreen:
        return LogoScreen(self._step, (Action("back", buttons=ANY_BUTTON),))

    def advance(self, now: float) -> Effects:
        if now < self.deadline:
            return ()
        while now >= self.deadline:
            self._step += 1
        if self._step < STEPS:
            return (ReadBoard(),)
        # One that has never been pressed has been down since power-on.
        buttons = self._context.readings.buttons
        held = any(button.down and not button.presses for seat in buttons for button in seat)
        return (Back(), *self._if_held) if held else (Back(),)
