"""How to play: one seat's lesson in one game."""

from collections.abc import Collection

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.phrases import game_title
from firmware.app.scene import AIM, Back, CloseMenus, Effect, Effects, Home, Open, Scene, Sound
from firmware.app.screens import (
    CARD_1,
    CARDS,
    LEFT,
    Action,
    DialogScreen,
    LessonStep,
    Screen,
    Seating,
    TableScreen,
)
from firmware.app.settings import LESSON_OFFERED
from firmware.modes.lessons.pupil import Pupil
from firmware.words import Text, _
from game.contest.seats import Seat
from game.ledger.facts import LessonResult
from game.play.lessons import LESSONS, SlapExercise
from hal.events import ButtonEvent, MenuKey

HOW_TO_PLAY = _("How to play")
YOU_ARE_READY = _("You are ready!")
FIRST_OPPONENT = Seat.parse("cpu1")


def open_lesson(context: Context, seat: int, game: str) -> Effects:
    return note_as_seen(context, seat, game), Open(Lesson(context, seat, game, _taught_by(game)))


def note_as_seen(context: Context, seat: int, game: str) -> Effect:
    return context.own(seat).set_to(LESSON_OFFERED[_taught_by(game)], True)


def is_new_to(context: Context, seat: int, game: str) -> bool:
    """Say whether the seat's person has neither played a game like this one nor seen its lesson."""
    lesson, standings = _taught_by(game), context.standings
    if context.own(seat)[LESSON_OFFERED[lesson]]:
        return False
    played: Collection[str] = standings.totals.scores
    if sitter := context.sitter(seat):
        person = standings.person(sitter)
        played = person.bests
        if person.hands and not played:  # old totals may not say which games they were
            played = ["speed"]
    return lesson not in map(_taught_by, played)


def _taught_by(game: str) -> str:
    """Name the lesson that teaches a game. A game with none of its own has Speed's."""
    return game if game in LESSONS else "speed"


class Lesson(Scene):
    """Takes a seat through a game's exercises, and then to a match or the ready screen."""

    def __init__(self, context: Context, seat: int, game: str, lesson: str) -> None:
        self._context = context
        self._game = game
        self._lesson = lesson
        self._seat = seat
        self._pupil = Pupil(lesson, context.has.touch, context.reads_numbers(seat))
        self._person = context.sitter(seat)
        self._now = 0.0
        self._has_company = False  # the other seat has been learning too

    @property
    def deadline(self) -> float:
        return self._pupil.next_change(self._now)

    def step(self, seat: int) -> tuple[bool, bool]:
        return self._pupil.has_finished, self._pupil.has_finished and self._has_company

    def is_direct(self, seat: int) -> bool:
        return not self._pupil.has_finished

    def doing(self, name: Text) -> Text:
        if self._context.has.touch:
            return _("{name} is learning {game}", name=name, game=game_title(self._game))
        return _("{name} is learning", name=name)

    def screen(self, seat: int) -> Screen:
        pupil, exercise = self._pupil, self._pupil.exercise
        if pupil.has_finished:
            return self._graduation(seat)
        steps = len(LESSONS[self._lesson])
        step = LessonStep(pupil.words(self._now), pupil.step, steps, exercise.done)
        seating = Seating(("", ""), numbers=pupil.numbers)
        return TableScreen(exercise.view(self._now), seating, (self._exit(), *AIM), None, step)

    def press(self, event: ButtonEvent) -> Effects:
        if event.down and event.button in self._exit().buttons:
            return Sound(sounds.CLICK, seat=event.seat), Back()
        verdict = self._pupil.press(event)
        return [Sound(sounds.for_verdict(verdict), seat=event.seat)] if verdict else ()

    def advance(self, now: float) -> Effects:
        self._now = now
        had_finished = self._pupil.has_finished
        self._pupil.advance(now)
        fronts = map(self._context.stacks.front, (0, 1))
        self._has_company |= all(isinstance(front, Lesson) for front in fronts)
        if had_finished or not self._pupil.has_finished:
            return ()
        result = LessonResult(self._lesson, self._seat, self._person, self._pupil.mistakes)
        return [self._context.new_fact(result)]

    def on_play(self, choice: Choice) -> Effects:
        """Go back to the game that the seat came from, or else start a match by way of home."""
        if self._context.stacks.game(choice.seat):
            return [CloseMenus()]
        way = choice._replace(action="against", value=FIRST_OPPONENT.player)
        if self._has_company:
            way = choice._replace(action="set_up")
        elif self._context.sitter(choice.seat) != self._person:  # so that they see the new name
            way = choice._replace(action="solo")
        return Home(), choice._replace(action="choose_game", value=self._game), way

    def _exit(self) -> Action:
        """Make the action that leaves: LEFT, or the first card button when LEFT is for slapping.

        A page has a separate button for it, since there LEFT is a pile.
        """
        buttons = CARD_1 if isinstance(self._pupil.exercise, SlapExercise) else LEFT
        keys = (MenuKey.ESCAPE,)
        return Action("back", _("Leave"), () if self._context.has.touch else buttons, keys)

    def _graduation(self, seat: int) -> Screen:
        tips = _("No moves? Cards flip for you. Hold ◀ and ▶ to pause.")
        if self._context.has.touch:
            tips = _("When nobody can move, new cards are flipped for you.")
        play = _("Play {name}", name=self._context.title(FIRST_OPPONENT))
        if self._context.stacks.game(seat):
            play = _("Go on")
        elif self._has_company:
            play = _("Play together")
        actions = Action("play", play, CARDS), Action("back", _("Leave"), LEFT)
        return DialogScreen(YOU_ARE_READY, tips, actions)
