"""The end of a match: the score, and the offer of a rematch or of the next level."""

from itertools import pairwise

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import Effects, Enter, Home, Sound
from firmware.app.screens import RIGHT, Action, VersusScreen
from firmware.app.settings import OPPONENT
from firmware.app.waiting import HOME
from firmware.modes.people.help import with_help
from firmware.modes.people.lineup import match_for, seated
from firmware.modes.play.celebration import DEAF_FOR
from firmware.modes.play.match_scene import MatchScene, NextHand, who_is_playing
from firmware.modes.play.one_match import make_room
from firmware.words import Text, _
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.seats import Seat
from game.players.skills import LEVELS

_NEXT_LEVEL = dict(pairwise(map(Seat.parse, LEVELS)))


def open_trophy(context: Context, match: Match, choice: Choice, deal: NextHand) -> Effects:
    """Take one seat on to the trophy. The other stays with the last hand's figures."""
    winners = match.people if context.has.one_table else [choice.seat]
    tune = sounds.MATCH_WIN if match.winner in winners else sounds.LOSS
    return Home(), Enter(Trophy(context, match, choice.at, deal)), Sound(tune)


class Trophy(MatchScene):
    """Shows a match that is over. A rematch between two people is agreed on the ready screen."""

    def __init__(self, context: Context, match: Match, now: float, deal: NextHand) -> None:
        super().__init__(context, now + DEAF_FOR)
        self._match = match
        self._deal = deal
        self._next_level = None
        if match.winner in match.people:
            self._next_level = _NEXT_LEVEL.get(match.seats[1 - (match.winner or 0)])

    @property
    def match(self) -> Match:
        return self._match

    @property
    def takes_questions(self) -> bool:
        """Allow questions only for one player, as an invitation would swallow a Rematch."""
        return len(self.people) < 2 and super().takes_questions

    def doing(self, name: Text) -> Text:
        return who_is_playing(self.context, self._match)

    def _is_wanted(self, seat: int) -> bool:
        """Say whether the other seat is waiting for this one on the ready screen."""
        theirs = self.context.stacks.game(1 - seat)
        if len(self.people) < 2 or not isinstance(theirs, MatchScene) or theirs.holds_the_match:
            return False
        return theirs.invitation(seat) is not None

    def screen(self, seat: int) -> VersusScreen:
        match, names = self._match, self.context.titles(self._match.seats, seat)
        others = [HOME]
        if self._next_level:
            others.append(Action("harder", self.context.title(self._next_level), RIGHT))
        has_won = match.winner == seat and seat in match.people
        words: Text = _("You win\nthe match!") if has_won else _("Good game!\nPlay again?")
        if seat not in match.people:
            words = who_is_playing(self.context, match)
        elif self._is_wanted(seat):
            words = _("{name} wants to play", name=self.context.player(1 - seat))
        actions = self.actions(seat, _("Rematch"), *others)
        score = match.wins_from(seat), match.first_to
        return VersusScreen("", "", names, (words,), actions, *score, has_won)

    def on_ready(self, choice: Choice) -> Effects:
        if len(self.people) < 2:
            return self._start(self._match.rematch(), choice)
        # If the names or the game have changed, this press was not an answer to them.
        now, played = match_for(self.context, seated(self.context)), self._match
        is_same = (now.seats, now.game, now.rules) == (played.seats, played.game, played.rules)
        return Home(), choice._replace(action="rematch" if is_same else "set_up")

    def on_harder(self, choice: Choice) -> Effects:
        level = self._next_level or Seat()
        first, second = (each if each.is_person else level for each in self._match.seats)
        harder = self._match.rematch()._replace(seats=(first, second), handicap=Handicap())
        return OPPONENT.set_to(level), *self._start(with_help(self.context, harder), choice)

    def _start(self, match: Match, choice: Choice) -> Effects:
        return make_room(self.context, choice, lambda at: self._deal(match, at))
