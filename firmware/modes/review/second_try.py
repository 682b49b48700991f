"""One moment of a review after another: the table as it was, a try at it, and then the answer."""

from collections.abc import Sequence

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.phrases import clock
from firmware.app.scene import AIM, Back, Effects, Scene, Sound
from firmware.app.screens import (
    CARDS,
    LEFT,
    RIGHT,
    Action,
    Actions,
    LessonStep,
    Seating,
    TableScreen,
)
from firmware.words import Text, _, joined
from game.play.judge import pile_under
from game.play.verdicts import NEVER
from game.review.attempt import Attempt
from game.review.lapses import Lapse
from game.tables.cards import JOKER, RANK_NAMES, Card
from hal.events import ButtonEvent, MenuKey

VERDICT_FOR = 1.0
EACH_PLAY_FOR = 1.1
# Translators: a noun: the right way to play.
_ANSWER = _("Answer")


def reviewing(name: Text) -> Text:
    return _("{name} is in the review", name=name)


class SecondTry(Scene):
    """Lets a player try each moment of a review again, and then shows the answer.

    The answer plays itself once, card by card, and then goes back to the table as it was.
    """

    def __init__(self, context: Context, lapses: Sequence[Lapse], place: int, seat: int) -> None:
        self._by_touch = context.has.touch
        self._numbers = context.reads_numbers(seat)
        self._lapses = lapses
        self._now = 0.0
        self._go_to(place)

    def _go_to(self, place: int) -> None:
        self._place, self._lapse = place, self._lapses[place]
        self._attempt = Attempt(self._lapse)
        self._is_trying = True
        self._moves_on_at = NEVER

    @property
    def deadline(self) -> float:
        return self._moves_on_at

    def step(self, seat: int) -> tuple[int, bool]:
        return self._place, self._is_trying

    def is_direct(self, seat: int) -> bool:
        return self._is_trying

    def doing(self, name: Text) -> Text:
        return reviewing(name)

    def screen(self, seat: int) -> TableScreen:
        attempt, count = self._attempt, len(self._lapses)
        view = attempt.view(self._now)
        actions: Actions
        if self._is_trying:
            step = LessonStep(self._task(), self._place, count, attempt.has_succeeded)
            actions = self._exit(), Action("answer", _ANSWER), *AIM
            if not (self._by_touch or self._exit().buttons):
                # Translators: a verb: choose the pile that a card will go to.
                actions = *actions, Action("aim_left", _("Aim"), LEFT)
        else:
            step = LessonStep(self._answer(), self._place, count, False)
            actions = self._exit(), self._way_on()
            if not attempt.is_over:
                view = view._replace(hint=self._lapse.plays[attempt.played].slot)
        note = _("Moment {step} of {steps}", step=self._place + 1, steps=count)
        seating = Seating(("", ""), note=note, numbers=self._numbers)
        return TableScreen(view, seating, actions, None, step)

    def press(self, event: ButtonEvent) -> Effects:
        attempt = self._attempt
        if not event.down or attempt.is_over:
            return ()
        if event.button in self._exit().buttons:
            return Sound(sounds.CLICK, seat=event.seat), Back()
        if event.button not in CARDS:
            attempt.aim = pile_under(attempt.seat, event.button)
            return ()
        if event.onto in CARDS:  # a move into a gap is never the answer
            return ()
        pile = None if event.onto is None else pile_under(attempt.seat, event.onto)
        verdict = attempt.play(int(event.button), event.at, pile)
        if attempt.is_over:
            self._moves_on_at = event.at + VERDICT_FOR
        return [Sound(sounds.for_verdict(verdict), seat=event.seat)] if verdict else ()

    def advance(self, now: float) -> Effects:
        self._now = now
        if now < self._moves_on_at:
            return ()
        if self._is_trying:
            self._start_the_answer(now)
        elif self._attempt.is_over:
            self._start_the_answer(NEVER)
        else:
            _seat, slot, pile = self._lapse.plays[self._attempt.played]
            self._attempt.play(slot, now, pile)
            self._aim_the_answer()
            self._moves_on_at = now + EACH_PLAY_FOR
        return ()

    def on_answer(self, choice: Choice) -> Effects:
        self._start_the_answer(choice.at)
        return ()

    def on_next(self, choice: Choice) -> Effects:
        if self._is_last:
            return [Back()]
        self._go_to(self._place + 1)
        return ()

    @property
    def _is_last(self) -> bool:
        return self._place + 1 == len(self._lapses)

    def _start_the_answer(self, at: float) -> None:
        self._attempt, self._is_trying = Attempt(self._lapse), False
        self._aim_the_answer()
        self._moves_on_at = at + EACH_PLAY_FOR

    def _aim_the_answer(self) -> None:
        if not self._attempt.is_over:
            self._attempt.aim = self._lapse.plays[self._attempt.played].pile

    def _exit(self) -> Action:
        """Make the action that leaves: LEFT, unless that is needed to aim at the left pile.

        On a page LEFT is always that pile.
        """
        is_aimed_right = self._is_trying and self._attempt.aim != self._attempt.seat
        buttons = () if self._by_touch or is_aimed_right else LEFT
        return Action("back", _("Back"), buttons, (MenuKey.ESCAPE,))

    def _way_on(self) -> Action:
        return Action("next", _("Done") if self._is_last else _("Go on"), (*CARDS, *RIGHT))

    def _task(self) -> Text:
        lapse, attempt = self._lapse, self._attempt
        if attempt.is_over and not attempt.has_succeeded:
            return _("Not quite. Watch this")
        if lapse.kind == "run":
            return _("Play {count} cards in a row", count=len(lapse.plays))
        if lapse.kind == "missed":
            return _("A card fitted for {time}. Find it!", time=clock(lapse.seconds))
        return _("This took you {time}. Try again!", time=clock(lapse.seconds))

    def _answer(self) -> Text:
        """Word the plays that were the answer.

        A panel has room only for the cards, and must say how to go on.
        """
        table, plays = self._lapse.table.copy(), []
        for play in self._lapse.plays:
            table.apply(play)
            card, top = map(self._rank, table.piles[play.pile][:2])
            # Translators: one card is played on another, such as a 7 on an 8.
            plays.append(_("{card} on {top}", card=card, top=top) if self._by_touch else card)
        if self._by_touch:
            return _("Answer: {plays}", plays=joined(", ", *plays))
        return joined("\n", _ANSWER, joined(" ", *plays), joined(" ", "▼", self._way_on().label))

    def _rank(self, card: Card) -> Text:
        if card.rank == JOKER:
            return _("Joker") if self._by_touch else RANK_NAMES[JOKER]
        return str(card.rank) if self._numbers else RANK_NAMES[card.rank]
