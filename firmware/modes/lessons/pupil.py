"""One seat's way through a lesson, and what it is told."""

from typing import NamedTuple

from firmware.words import Message, Text, _
from game.play.lessons import LESSONS, SlapExercise, Slip, set_exercise
from game.play.verdicts import NEVER, Press, Verdict
from hal.events import ButtonEvent

PRAISE_FOR = 0.8
CORRECTION_FOR = 3.0  # and then the task is shown again


class _Correction(NamedTuple):
    words: Text
    by_touch: Text = ""  # where there are no buttons, if it differs


_CORRECTIONS = {
    Slip.NO_FIT: _Correction(_("No: it must be 1 up or 1 down.")),
    Slip.COVERS_NOTHING: _Correction(_("No: that card covers nothing.")),
    Slip.NO_CARD: _Correction(_("There is no card there.")),
    Slip.LOCKED: _Correction(_("Wait a moment after a miss.")),
    Slip.NOT_AIMED: _Correction(
        _("Aim first! Press ▶, then 6."), by_touch=_("Hold the 6, and slide it to the right pile.")
    ),
    Slip.GAP_NOT_HELD: _Correction(
        _("Keep the gap held down first."), by_touch=_("Hold the 10, and slide it to the gap.")
    ),
    Slip.NEEDLESS_AIM: _Correction(
        _("That aims. Now play a card."), by_touch=_("Your cards are the ones below.")
    ),
    Slip.NOT_A_PILE: _Correction(
        _("No cards now: press ◀ or ▶."), by_touch=_("No cards now: touch a pile.")
    ),
    Slip.TOO_EARLY: _Correction(_("Too early! Wait for the sizes.")),
    Slip.BIGGER_PILE: _Correction(_("That's the big one")),
}


class Pupil:
    """Goes from one exercise to the next, and is corrected after each wrong press."""

    def __init__(self, game: str, by_touch: bool, numbers: bool) -> None:
        self._game = game
        self._by_touch = by_touch
        self.numbers = numbers
        self.has_finished = False
        self.step = 0
        self.mistakes = 0
        self.exercise = set_exercise(game, 0, 0)
        self._next_step_at = NEVER
        self._corrected_until = -NEVER

    def words(self, now: float) -> Text:
        slip, task = self.exercise.slip, self.exercise.task
        if slip and now < self._corrected_until:
            words, by_touch = _CORRECTIONS[slip]
            return by_touch if self._by_touch and by_touch else words
        special = (self.numbers and task.in_numbers) or (self._by_touch and task.by_touch)
        return Message(special or task.words)

    def press(self, event: ButtonEvent) -> Verdict | None:
        verdict = self.exercise.press(Press(0, int(event.button), event.at, event.down, event.onto))
        if event.down:
            # A press in the wait after a miss, or after the task is done, is not another mistake.
            is_wrong = self.exercise.slip not in (None, Slip.LOCKED) and not self.exercise.done
            self.mistakes += is_wrong
            self._corrected_until = event.at + CORRECTION_FOR
        if verdict and self.exercise.done:
            self._next_step_at = event.at + PRAISE_FOR
        return verdict

    def advance(self, now: float) -> None:
        if now >= self._next_step_at and not self.has_finished:
            self.step, self._next_step_at = self.step + 1, NEVER
            if self.step == len(LESSONS[self._game]):
                self.has_finished = True
            else:
                self.exercise = set_exercise(self._game, self.step, now)

    def next_change(self, now: float) -> float:
        if self.has_finished:
            return NEVER
        exercise = self.exercise
        cue = exercise.next_change(now) if isinstance(exercise, SlapExercise) else NEVER
        corrected = self._corrected_until if self._corrected_until > now else NEVER
        return min(self._next_step_at, cue, corrected)
