"""What every screen of a match has in common: who is in it, and how it is put into words."""

from collections.abc import Callable, Collection, Hashable

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.phrases import game_title, way_title
from firmware.app.scene import Effects, Invitation
from firmware.app.waiting import Waiting
from firmware.words import Text, _, joined, ngettext
from game.contest.match import Match

NextHand = Callable[[Match, float], Effects]


class MatchScene(Waiting):
    """Waits for the people of a match. Any change to the match takes back each person's Ready."""

    _agreed: Match | None = None  # the match that whoever is ready has seen

    @property
    def match(self) -> Match:
        raise NotImplementedError

    @property
    def people(self) -> Collection[int]:
        return self.match.people

    def name(self, seat: int) -> Text:
        return self.context.players(self.match.seats, seat)[0]

    def step(self, seat: int) -> Hashable:
        return self.match

    def advance(self, now: float) -> Effects:
        self._notice_changes()
        return super().advance(now)

    def act(self, choice: Choice) -> Effects | None:
        self._notice_changes()
        return super().act(choice)

    def _notice_changes(self) -> None:
        if (match := self.match) != self._agreed:
            self._agreed = match
            self.ready_until.clear()

    def doing(self, name: Text) -> Text:
        is_for_two = len(self.people) > 1
        return super().doing(name) if is_for_two else who_is_playing(self.context, self.match)


def invitation_to(context: Context, match: Match, seat: int, label: Text) -> Invitation | None:
    """Describe a match to a seat that has a place in it."""
    if match.people and seat not in match.people:
        return None
    title = game_title(match.game)
    if any(match.wins):
        title = joined(" ", title, joined("-", *match.wins_from(seat)))
    names = context.billing(match.seats, seat)
    unusual = terms(context, match, seat)
    # Two computer players wait for nobody, so they may be playing already.
    return Invitation(label, match.game, title, names, unusual, makes_ready=bool(match.people))


def who_is_playing(context: Context, match: Match) -> Text:
    """Tell someone who is not in a match how it stands."""
    if match.winner is not None:
        winner, loser = context.players(match.seats, match.winner)
        return _("{one} beat {other}", one=winner, other=loser)
    person, opponent = context.players(match.seats, min(match.people, default=0))
    return _("{one} is playing {other}", one=person, other=opponent)


def terms(context: Context, match: Match, seat: int) -> Text:
    """List whatever is not as usual in a match: its house rules, and any help."""
    rules, grades = match.unusual(match.rules), match.help_given
    way, count = way_title(rules), len(rules.split())
    is_helped = match.auto_handicap or any(grades)
    if not context.has.touch and count > (1 if is_helped else 2):  # a panel has room for two terms
        way = ngettext("{n} house rule", "{n} house rules", count)
    if not is_helped:
        return way
    mine, theirs = grades[seat], grades[1 - seat]
    if context.has.touch:
        helped = _("Help: {mine} for you, {theirs} for them", mine=mine, theirs=theirs)
    else:
        helped = _("help {mine}-{theirs}", mine=mine, theirs=theirs)
    return joined(" · ", way, helped)
