"""A hand of a match."""

from functools import partial

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import Effect, Effects, Invitation, Open, Sound
from firmware.app.screens import Seating, TableScreen
from firmware.app.settings import NUMBERS
from firmware.modes.play.match_scene import NextHand, invitation_to, who_is_playing
from firmware.modes.play.pause import Paused
from firmware.modes.play.race import RaceScene
from firmware.modes.play.recorder import Recorder
from firmware.modes.play.results import HandResults, Quit
from firmware.words import Text, _
from game.contest.match import Match
from game.contest.seats import Id
from game.play.hand import Hand
from game.play.timeline import Timeline
from game.play.verdicts import NEVER, Call
from game.tables.moves import SEATS
from hal.events import ButtonEvent

# The last card stays in sight before the result, and a dead end for long enough to be believed.
LINGER = {"out": 0.7, "fewer": 1.5, "level": 1.5}


class LivePlay(RaceScene):
    """Shows one hand, saves it as it goes, and opens its result."""

    def __init__(
        self,
        context: Context,
        match: Match,
        hand: Hand,
        hand_id: Id,
        deal: NextHand,
        quit: Quit,
        results: type[HandResults],
    ) -> None:
        self._timeline = Timeline(hand)
        super().__init__(context, {seat: (self._timeline, seat) for seat in SEATS}, hand.people)
        self.match = match
        self._deal = deal
        self._quit = quit
        self._results = results
        self._seatings = [
            Seating(
                context.titles(match.seats, seat),
                match.wins_from(seat),
                match.first_to,
                match_point=match.is_match_point,
                numbers=context.preferences(match.seats[seat].person, seat)[NUMBERS],
            )
            for seat in SEATS
        ]
        self._views = hand.view(0), hand.view(1)
        self._recorder = Recorder(context, match, hand_id)
        self._result_at = NEVER
        self._is_answering = self._is_covered = False

    @property
    def hand(self) -> Hand:
        return self._timeline.hand

    @property
    def holds_the_match(self) -> bool:
        return True

    @property
    def deadline(self) -> float:
        return min(self._timeline.hand.deadline, self._result_at, self._recorder.deadline)

    def screen(self, seat: int) -> TableScreen:
        view = self._views[seat] if seat in self._people else self._views[seat].face_down()
        return TableScreen(view, self._seatings[seat], self.actions)

    def name(self, seat: int) -> Text:
        return self.context.players(self.match.seats, seat)[0]

    def doing(self, name: Text) -> Text:
        return who_is_playing(self.context, self.match)

    def invitation(self, seat: int) -> Invitation | None:
        return invitation_to(self.context, self.match, seat, _("Resume"))

    def press(self, event: ButtonEvent) -> Effects:
        if event.down and not self._people and not self._is_covered:  # computers are being watched
            return self.on_pause(Choice(event.seat, "pause", event.at, shared=True))
        played = super().press(event)
        self._is_answering |= event.down
        return self._recorder.follow(self.hand) if self._is_covered else played

    def advance(self, now: float) -> Effects:
        self.run_timers(now)
        hand = self._timeline.hand
        self._views = first, second = hand.view(0), hand.view(1)
        effects: list[Effect] = []
        for verdict in self._timeline.take_verdicts():
            # Both seats see a play. A miss or a move within a hand is its own seat's business.
            seat = None if verdict.call is Call.PLAYED else verdict.seat
            effects.append(Sound(sounds.for_verdict(verdict), seat=seat))
        effects += self.sound_the_cue(first if first.heights else second)
        effects += self._recorder.follow(hand, self._is_answering)
        result = hand.referee.table.result  # a press that arrives late can undo the last play
        self._result_at = min(self._result_at, now + LINGER[result.reason]) if result else NEVER
        self._is_answering, self._is_covered = False, now >= self._result_at or bool(hand.paused)
        if now >= self._result_at:
            self._result_at = NEVER
            effects.append(
                Open(self._results(self.context, self._recorder, now, self._deal, self._quit))
            )
        elif hand.paused:
            effects += Paused(self, partial(self._quit, self.match), self.match).opening()
        return effects

    def stop(self) -> Effects:
        return () if self._recorder.ending else [self._recorder.checkpoint(self.hand)]
