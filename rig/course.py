"""Playing the course's challenges on the rig."""

from game.course.challenges import CHALLENGES, COURSE
from game.ledger.facts import LessonResult
from game.play.lessons import LESSONS
from game.play.verdicts import Call
from game.play.view import Phase
from game.players.planning import plays
from rig.box import DOWN, OK, RIGHT, UP, Rig
from rig.hands import opened, play

_LONGEST_HAND = 300
_AIM_EVERY = 25  # seconds. Much more often would be taken for a faulty switch


def after_the_lessons(state, **options):
    """At home, where a guest has done the first two challenges."""
    play(opened(state), LessonResult("speed", 0, None), LessonResult("faces", 0, None), record=None)
    return Rig(state, **options).to_home()


def point_at(rig, key, seat=0):
    """On the map, go the shorter way round to that challenge."""
    ahead = (COURSE.index(CHALLENGES[key]) - rig.screen(seat).cursor) % len(COURSE)
    return rig.tap(*min([DOWN] * ahead, [UP] * (len(COURSE) - ahead), key=len), seat=seat)


def start(rig, key, seat=0):
    """From home."""
    return point_at(rig.tap(RIGHT, seat=seat), key, seat).tap(OK, seat=seat)


def follow_lesson(rig, lesson, seat=0):
    """Do each task of a lesson in Speed with no mistake."""
    for task in LESSONS[lesson]:
        if task.pile:
            rig.tap(RIGHT, seat=seat)
        for _ in range(task.times):
            table = rig.screen(seat).view.table
            slot = 0 if task.goal is Call.MISSED else next(plays(table, table.tops)).slot
            rig.tap(slot, seat=seat)
        rig.wait(0.8)
    return rig.look()


def win(rig, seat=0):
    """Play every card as soon as it fits."""
    give_up_at = rig.now + _LONGEST_HAND
    while not (referee := rig.hand.referee).table.result:
        assert rig.now < give_up_at, f"still playing, on {rig.sees}"
        move = next(referee.table.moves(seat), None)
        rig.tap(move.slot, seat=seat) if move and referee.phase is Phase.PLAY else rig.wait(0.2)
    assert referee.table.result.winner == seat
    return rig


def lose(rig, seat=0):
    """Play nothing, but aim now and then so that the hand does not pause."""
    aimed_at = rig.now
    give_up_at = rig.now + _LONGEST_HAND
    while not rig.hand.referee.table.result:
        assert rig.now < give_up_at, f"still playing, on {rig.sees}"
        if rig.wait(0.2).now > aimed_at + _AIM_EVERY:
            aimed_at = rig.tap(RIGHT, seat=seat).now
    assert rig.hand.referee.table.result.winner == 1 - seat
    return rig
