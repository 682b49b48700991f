"""How screens word a challenge, its goals and a count of stars."""

from firmware.app.context import Context
from firmware.app.phrases import game_title, way_title
from firmware.modes.sprint.lobby import SPRINT
from firmware.words import Message, Text, _, joined, ngettext
from game.course.challenges import ANY, COURSE, MOST_STARS, Challenge, Goal
from game.course.stars import Stars

STAR = "★"


def title(challenge: Challenge) -> Text:
    return Message(challenge.title)


def picture(challenge: Challenge) -> str:
    return "sprint" if challenge.goal is Goal.SPRINT else challenge.game


def total(stars: Stars) -> Text:
    return f"{STAR} {sum(stars.values())}"


def total_of_all(stars: Stars) -> Text:
    return f"{total(stars)}/{MOST_STARS * len(COURSE)}"


def setting(context: Context, challenge: Challenge) -> Text:
    """Say what is played, against whom, and by which rules."""
    if challenge.goal is Goal.SPRINT:
        return joined(" · ", SPRINT, _("Deal {deal}", deal=challenge.deal))
    if challenge.goal is Goal.LESSON:
        return joined(" · ", game_title(challenge.game), _("Lesson"))
    opponent = context.title(challenge.opponent)
    return joined(" · ", game_title(challenge.game), opponent, way_title(challenge.way))


def goals(context: Context, challenge: Challenge) -> tuple[Text, ...]:
    """Say what earns one star, two and three."""
    return tuple(_goal(context, challenge, par) for par in challenge.pars)


def task(context: Context, challenge: Challenge, stars: int) -> Text:
    """Say what earns the star after so many, and name any opponent."""
    par = challenge.pars[stars]
    goal = _goal(context, challenge, par)
    if par is ANY or not challenge.level:
        return goal
    return joined(" · ", goal, context.title(challenge.opponent))


def coming_next(context: Context, challenge: Challenge) -> Text:
    """Say what a result's main button would start."""
    is_lesson = challenge.goal is Goal.LESSON
    what = title(challenge) if is_lesson else task(context, challenge, stars=0)
    if not context.has.touch:  # there is room only to point at that button, which says "Next"
        return joined(" ", "▼", what)
    # Translators: the challenge that comes next.
    return _("Next: {challenge}", challenge=what)


def _goal(context: Context, challenge: Challenge, par: int | None) -> Text:
    if par is ANY:
        if challenge.goal is Goal.LESSON:
            return _("Finish the lesson")
        return _("Beat {name}", name=context.title(challenge.opponent))
    if challenge.goal is Goal.MISSES and par == 0:
        return _("Win with no miss")
    return {
        Goal.LESSON: ngettext("At most {n} mistake", "At most {n} mistakes", par),
        Goal.SPRINT: _("Sprint in {seconds} s", seconds=par),
        Goal.TIME: _("Win in {seconds} s", seconds=par),
        # Translators: a miss is a wrong card. Fewer will do too.
        Goal.MISSES: ngettext("Win with {n} miss", "Win with {n} misses", par),
        Goal.MARGIN: ngettext("Win by {n} card", "Win by {n} cards", par),
        Goal.RUN: ngettext("Play {n} in a row", "Play {n} in a row", par),
        # Translators: the player has that many more cards than the computer, and still wins.
        Goal.COMEBACK: ngettext("Win from {n} behind", "Win from {n} behind", par),
    }[challenge.goal]
