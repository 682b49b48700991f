"""What a finished try at a challenge earned, and the ways on from it."""

from typing import NamedTuple

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import Effects, Home
from firmware.app.screens import CARDS, LEFT, RIGHT, Action, Actions, PosterScreen
from firmware.modes.course import phrases
from firmware.modes.course.progress import next_for, tries_at
from firmware.modes.people.lineup import sit
from firmware.words import Text, _
from game.contest.seats import Id
from game.course.challenges import MOST_STARS, Challenge
from game.course.stars import Stars
from hal.events import MenuKey

STUCK_AFTER = 2  # tries with no star
WAYS_ON = "next_challenge", "try_again", "try_with_help", "map"
_REPLACED = "ready", "home", "back"  # of an ordinary result's actions


class ChallengeAttempt(NamedTuple):
    """Words the result of one try at a challenge, and offers what to do next.

    Each of those choices goes by way of home, which knows how to start a challenge.
    """

    context: Context
    player: Id | None
    challenge: Challenge
    earned: Stars  # in any challenge. The standings may not have them yet
    was_helped: bool = False

    @property
    def stars(self) -> int:
        return self.earned.get(self.challenge.key, 0)

    @property
    def is_stuck(self) -> bool:
        context, challenge = self.context, self.challenge
        if self.stars or challenge.key in context.standings.stars(self.player):
            return False
        return tries_at(context, self.player, challenge) >= STUCK_AFTER

    @property
    def _next(self) -> Challenge | None:
        return next_for(self.context, self.player, self.challenge, self.earned)

    def next_goal(self) -> Text:
        """Say what one more star would have taken."""
        if self.stars == MOST_STARS:
            return _("All three stars!")
        if self.was_helped and self.stars:
            return _("For more stars, win with no help")
        goal = phrases.goals(self.context, self.challenge)[self.stars]
        # Translators: what must be done to earn the stars, which are shown as signs.
        return _("For {stars}: {goal}", stars=phrases.STAR * (self.stars + 1), goal=goal)

    def note(self) -> Text:
        """Say where the main button leads, or that there are other ways."""
        if self.is_stuck:
            can_be_helped = self.challenge.level > 0
            return (
                # Translators: "stuck" is having failed this challenge several times.
                _("Stuck? Add help, or skip it") if can_be_helped else _("Stuck? You can skip it")
            )
        if not (self.stars and (following := self._next)):
            return ""
        return phrases.coming_next(self.context, following)

    def poster(self, headline: Text, actions: Actions = ()) -> PosterScreen:
        title, line = phrases.title(self.challenge), self.next_goal()
        return PosterScreen(headline, line, title, self.note(), actions=actions, stars=self.stars)

    def actions(self, ordinary: Actions = ()) -> Actions:
        """Put the course's ways on in the place of an ordinary result's, and keep the rest."""
        main = Action("try_again", _("Retry"), CARDS, (MenuKey.ENTER,))
        if self.stars and self._next:
            label = _("Next challenge") if self.context.has.touch else _("Next")
            main = main._replace(name="next_challenge", label=label)
        # Translators: the picture of all the challenges, along a path.
        ways = [main, Action("map", _("Map"), LEFT)]
        if self.is_stuck:
            # Translators: leave this challenge for later, and choose another.
            ways[1] = Action("map", _("Skip"), LEFT)
            if self.challenge.level:
                ways.append(Action("try_with_help", _("Add help"), RIGHT))
        return *ways, *(each for each in ordinary if each.name not in _REPLACED)

    def go_on(self, choice: Choice) -> Effects:
        """Carry out one of `WAYS_ON`. Someone who lost with help keeps it for the next try."""
        action, challenge = "challenge", self.challenge
        if choice.action == "map":
            action = "solo"
        if choice.action == "next_challenge" or (choice.action == "map" and self.is_stuck):
            challenge = self._next or challenge
        elif choice.action == "try_with_help" or (choice.action == "try_again" and self.was_helped):
            action = "helped_challenge"
        # The seat may have another name by now, as when it has resumed someone's challenge.
        is_seated = self.context.sitter(choice.seat) == self.player
        seating = () if is_seated else sit(self.context, choice.seat, self.player)
        return Home(), *seating, choice._replace(action=action, value=challenge.key)
