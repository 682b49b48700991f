"""Starting a challenge. It brings its own game and rules, so the stored ones stay as they are."""

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import Effects, Open
from firmware.modes.course.endings import ChallengeLesson, ChallengeSprintResults
from firmware.modes.course.progress import tries_at
from firmware.modes.lessons.lesson import note_as_seen
from firmware.modes.play.dealer import Dealer
from firmware.modes.play.one_match import make_room
from firmware.modes.sprint.live import start_sprint
from firmware.modes.sprint.session import Session
from game.contest.handicap import TOP_GRADE
from game.contest.seats import Seat
from game.course.challenges import Challenge, Goal


def start_challenge(
    context: Context, dealer: Dealer, challenge: Challenge, choice: Choice, is_helped: bool = False
) -> Effects:
    seat, person = choice.seat, context.sitter(choice.seat)
    if challenge.goal is Goal.LESSON:
        lesson = ChallengeLesson(context, seat, challenge)
        return note_as_seen(context, seat, challenge.game), Open(lesson)
    if challenge.goal is Goal.SPRINT:
        session = Session(context, dealer.choose)
        session.deal = challenge.deal
        return start_sprint(session, [seat], choice.at, ChallengeSprintResults)
    grade = help_after(tries_at(context, person, challenge)) if is_helped else 0
    match = challenge.match(Seat(person), seat, grade)
    language = context.claim_language(seat, person)
    return make_room(context, choice, lambda at: (*language, *dealer.deal(match, at)))


def help_after(tries: int) -> int:
    """Return the grade of help to give, which grows with each failed try."""
    return min(TOP_GRADE, 1 + 2 * tries)
