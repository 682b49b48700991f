"""The end of a hand: its moments, and then its figures."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.phrases import TIE, cards_left, clock, in_a_row, margin
from firmware.app.scene import Back, Effects, Invitation
from firmware.app.screens import RIGHT, Action, Actions, Mood, Pairs, ResultScreen, Screen
from firmware.app.waiting import HOME
from firmware.modes.play.celebration import Celebration, Moment
from firmware.modes.play.even_up import evened_up, keep_evened_up
from firmware.modes.play.match_scene import NextHand, invitation_to, who_is_playing
from firmware.modes.play.moments import moments, rating_change, standings_after, up_or_down
from firmware.modes.play.pause import BACK_TO_HOME, QUIT
from firmware.modes.play.recorder import Recorder
from firmware.modes.play.trophy import open_trophy
from firmware.modes.replay.watch import WATCH, open_replay
from firmware.modes.review.overview import REVIEW, open_review
from firmware.storage.saves import SaveStatus
from firmware.words import Text, _, joined, pgettext
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.ledger.standings import Standings
from game.play.summary import Summary

SAVE_LABELS = {
    SaveStatus.SAVED: _("Saved"),
    SaveStatus.SAVING: _("Saving"),
    SaveStatus.FAILED: _("Not saved"),
}

# Translators: the nearest that both players came to playing on one pile at once.
_CLOSEST_RACE = _("Closest race")

Quit = Callable[[Match, Choice], Effects]


class HandResults(Celebration):
    """Shows a hand's moments and figures, until everyone is ready for what follows."""

    def __init__(
        self, context: Context, recorder: Recorder, now: float, deal: NextHand, quit: Quit
    ) -> None:
        assert recorder.ending
        self._ending = recorder.ending
        self._match = recorder.ending.match
        super().__init__(context, self._moments, now)
        self._recorder = recorder
        self._deal = deal
        self._quit = quit
        self._evened = evened_up(self._ending)

    def _moments(self, seat: int) -> Iterator[Moment]:
        return moments(self.context, self._ending, seat)

    @property
    def people(self) -> Collection[int]:
        return self._match.people

    @property
    def awaited(self) -> Collection[int]:
        """Return the seats that must be ready. After a match, those who left do not count."""
        if self._match.winner is None:
            return self.people
        return [s for s in self.context.stacks.seats_in(self) if self.context.is_present(s)]

    @property
    def holds_the_match(self) -> bool:
        return not self._is_over

    @property
    def _is_over(self) -> bool:
        return self._match.winner is not None and not self._match.party

    def name(self, seat: int) -> Text:
        return self.context.players(self._match.seats, seat)[0]

    def doing(self, name: Text) -> Text:
        return who_is_playing(self.context, self._match)

    def invitation(self, seat: int) -> Invitation | None:
        return (
            None if self._is_over else invitation_to(self.context, self._match, seat, _("Resume"))
        )

    def step(self, seat: int) -> bool:
        return self._evened is None

    def screen(self, seat: int) -> Screen:
        match, summary, status = self._match, self._ending.summary, self.context.saved.status
        if match.winner is None:
            actions = self.actions(
                seat, pgettext("verb", "Deal"), QUIT, *self._right(seat), BACK_TO_HOME
            )
        else:
            actions = self.actions(seat, _("Go on"), HOME, *self._right(seat))
        news = "" if self._is_over else self.news(seat)
        if poster := self.poster(seat, actions, news):
            return poster
        winner, reason = summary.result
        headline, emblem = _outcome(winner, seat)
        is_timed = winner == seat and reason == "out"
        return ResultScreen(
            headline,
            match.wins_from(seat),
            SAVE_LABELS[status],
            _reason(summary, seat),
            _in_full(summary, seat, is_timed)
            if self.context.has.touch
            else _in_brief(summary, seat),
            news or self._note(seat) or self._rating(seat),
            actions,
            emblem,
            clock(summary.seconds) if is_timed else cards_left(summary.left[seat]),
        )

    @cached_property
    def _standings_after(self) -> Standings:
        return standings_after(self._ending)

    def _rating(self, seat: int) -> Text:
        moved = rating_change(self.context, self._ending, self._standings_after, seat)
        if not moved:
            return ""
        points, change = moved
        return joined(" ", _("Rating {points}", points=points), up_or_down(change))

    def _right(self, seat: int) -> Actions:
        """Offer Add help, Review and Watch, with the first that applies on RIGHT.

        A page shows them all. On a panel, Review leads on to Watch.
        """
        actions = [Action("even_up", _("Add help"))] if self._evened else []
        if seat in self.people:
            actions.append(Action("review", REVIEW))
        first, *others = *actions, Action("watch", WATCH)
        return first._replace(buttons=RIGHT), *others

    def _note(self, seat: int) -> Text:
        if self.context.saved.status is SaveStatus.FAILED:
            return _("Cannot save, but play goes on")
        if self._match.auto_handicap:
            return _help_note(self._ending.played.help_given, self._match.handicap, seat)
        if not self._evened:
            return ""
        if seat == self._ending.summary.result.winner:
            return _("One-sided? Give them help")
        return _("One-sided? Take some help")

    def on_even_up(self, choice: Choice) -> Effects:
        """Turn on Auto help, and skip to the figures, which say what help there now is."""
        self._match, self._evened = self._evened or self._match, None
        self.ready_until.clear()
        self.skip_moments()
        return keep_evened_up(self.context, self._match)

    def advance(self, now: float) -> Effects:
        is_changed = self._recorder.ending is not self._ending  # by a late press
        return (Back(),) if is_changed else super().advance(now)

    def on_ready(self, choice: Choice) -> Effects:
        """Say that the seat is ready, or if the match is over take it alone to the trophy."""
        if self._is_over:
            return open_trophy(self.context, self._match, choice, self._deal)
        return super().on_ready(choice)

    def go(self, choice: Choice) -> Effects:
        return self._deal(self._match, choice.at)

    def on_quit(self, choice: Choice) -> Effects:
        return self._quit(self._match, choice)

    def on_watch(self, choice: Choice) -> Effects:
        record = self._ending.summary.record
        return open_replay(self.context, record.opening(), record.entries, choice)

    def on_review(self, choice: Choice) -> Effects:
        record = self._ending.summary.record
        return open_review(self.context, record.opening(), record.entries, choice.seat)


def _outcome(winner: int | None, seat: int) -> tuple[Text, Mood]:
    if winner is None:
        return TIE, "tie"
    return (_("You win"), "win") if winner == seat else (_("You lose"), "loss")


def _in_brief(summary: Summary, seat: int) -> Pairs:
    """Return the three lines of figures that a panel has room for."""
    mine, theirs = summary.left[seat], summary.left[1 - seat]
    return (
        (_("Cards left"), _("You {mine}  Opp {theirs}", mine=mine, theirs=theirs)),
        (_("Time {time}", time=clock(summary.seconds)), in_a_row(summary.best_runs[seat])),
        (_CLOSEST_RACE, _race(summary, seat)),
    )


def _in_full(summary: Summary, seat: int, is_timed: bool) -> Pairs:
    """List a page's figures, without the one that it shows large, or any that is empty."""
    figures: list[tuple[Text, Text]] = []
    if summary.left[1 - seat]:
        figures.append((_("Their cards"), str(summary.left[1 - seat])))
    if not is_timed:
        figures.append((_("Time"), clock(summary.seconds)))
    figures.append((_("Most in a row"), str(summary.best_runs[seat])))
    if summary.closest_race:
        figures.append((_CLOSEST_RACE, _race(summary, seat)))
    return tuple(figures)


def _help_note(before: Handicap, after: Handicap, seat: int) -> Text:
    """Say how the automatic help changed."""
    mine = _("your help {old} ▶ {new}", old=before[seat], new=after[seat])
    theirs = _("their help {old} ▶ {new}", old=before[1 - seat], new=after[1 - seat])
    changes = [words for words, s in ((mine, seat), (theirs, 1 - seat)) if before[s] != after[s]]
    return joined("  ", *changes) or _("Help stays the same")


def _reason(summary: Summary, seat: int) -> Text:
    winner, reason = summary.result
    if reason == "out":
        return _("You played every card") if winner == seat else _("They played every card")
    if reason == "fewer":
        return _("Dead end: fewer cards wins")
    is_tie = summary.left[0] == summary.left[1]
    return _("Dead end: a tie") if is_tie else _("Dead end: deal again")


def _race(summary: Summary, seat: int) -> Text:
    if summary.closest_race is None:
        return _("none")
    seconds, winner = summary.closest_race
    if not seconds:
        # Translators: both pressed at the same instant, so chance decided.
        return _("won the toss") if winner == seat else _("lost the toss")
    by = margin(seconds)
    return _("won by {margin}", margin=by) if winner == seat else _("lost by {margin}", margin=by)
