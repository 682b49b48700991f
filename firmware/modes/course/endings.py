"""How a challenge ends: as any hand, sprint or lesson does, but with stars and the way on."""

from collections.abc import Iterator
from functools import cached_property

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.phrases import sprint_time
from firmware.app.scene import Effects
from firmware.app.screens import RIGHT, Action, Actions, ResultScreen, Screen
from firmware.modes.course.attempt import WAYS_ON, ChallengeAttempt
from firmware.modes.lessons.lesson import YOU_ARE_READY, Lesson
from firmware.modes.play.celebration import Moment
from firmware.modes.play.results import HandResults
from firmware.modes.review.overview import REVIEW
from firmware.modes.sprint.results import SprintResults
from firmware.storage.saves import SaveStatus
from firmware.words import _, ngettext
from game.course.challenges import CHALLENGES, COURSE, Challenge
from game.course.stars import best_of, for_hand, for_lesson, for_sprint
from game.sprint.history import Ghost

STARS_FOR = 2.5


class ChallengeResults(HandResults):
    """Shows the end of a challenge's hand. A tie is dealt again, as in any match."""

    @cached_property
    def _attempt(self) -> ChallengeAttempt:
        (seat,), result = self.people, self._ending.result
        challenge, earned = CHALLENGES[result.challenge], for_hand(result, seat)
        player = self._match.seats[seat].person
        return ChallengeAttempt(self.context, player, challenge, earned, result.was_helped(seat))

    def _moments(self, seat: int) -> Iterator[Moment]:
        """Yield a hand's usual moments, with any stars in place of the one that says who won."""
        ordinary, attempt = super()._moments(seat), self._attempt
        if attempt.stars:
            next(ordinary)
            poster = attempt.poster(_("You did it!"))._replace(burst=0)
            if elsewhere := self._stars_gained_elsewhere():
                line = ngettext(
                    "+{n} star in other challenges", "+{n} stars in other challenges", elsewhere
                )
                poster = poster._replace(line=line)
            yield Moment(poster, sounds.NEW_BEST, STARS_FOR)
        yield from ordinary

    def _stars_gained_elsewhere(self) -> int:
        attempt = self._attempt
        before = self._ending.standings_before.stars(attempt.player)
        after = best_of(before, attempt.earned)
        return sum(after[key] - before.get(key, 0) for key in after if key != attempt.challenge.key)

    def screen(self, seat: int) -> Screen:
        screen, attempt = super().screen(seat), self._attempt
        if not self._is_over:
            return screen
        if isinstance(screen, ResultScreen):
            is_unsaved = self.context.saved.status is SaveStatus.FAILED
            note = screen.note if is_unsaved else attempt.note()
            screen = screen._replace(stars=attempt.stars, reason=attempt.next_goal(), note=note)
        return screen._replace(actions=screen.actions and attempt.actions(screen.actions))

    def act(self, choice: Choice) -> Effects | None:
        if choice.action in WAYS_ON and choice.at >= self.deaf_until:
            return self._attempt.go_on(choice)
        return super().act(choice)


class ChallengeSprintResults(SprintResults):
    """Shows the end of a challenge's sprint."""

    @cached_property
    def _attempt(self) -> ChallengeAttempt:
        finish, player = self._shown[0].finish, self._shown[0].result.person
        challenge = next(each for each in COURSE if each.deal == finish.deal)
        earned = for_sprint(Ghost(finish.deal, finish.splits))
        return ChallengeAttempt(self.context, player, challenge, earned)

    def _ways_on(self) -> Actions:
        return (Action("review", REVIEW, RIGHT),)

    def screen(self, seat: int) -> Screen:
        ordinary, attempt = super().screen(seat).actions, self._attempt
        time = sprint_time(self._shown[seat].finish.time)
        poster = attempt.poster(time, ordinary and attempt.actions(ordinary))
        if self.context.saved.status is SaveStatus.FAILED:
            return poster._replace(note=_("Not saved"))
        return poster

    def act(self, choice: Choice) -> Effects | None:
        if choice.action in WAYS_ON and choice.at >= self.deaf_until:
            return self._attempt.go_on(choice)
        return super().act(choice)


class ChallengeLesson(Lesson):
    """Runs a lesson that leads on through the course, unless two have learnt side by side."""

    def __init__(self, context: Context, seat: int, challenge: Challenge) -> None:
        super().__init__(context, seat, challenge.game, challenge.key)
        self._challenge = challenge

    @property
    def _attempt(self) -> ChallengeAttempt:
        earned = for_lesson(self._challenge.key, self._pupil.mistakes)
        player = self._context.sitter(self._seat)
        return ChallengeAttempt(self._context, player, self._challenge, earned)

    def _graduation(self, seat: int) -> Screen:
        if self._has_company:
            return super()._graduation(seat)
        return self._attempt.poster(YOU_ARE_READY, self._attempt.actions())

    def act(self, choice: Choice) -> Effects | None:
        return self._attempt.go_on(choice) if choice.action in WAYS_ON else super().act(choice)
