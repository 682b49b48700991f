"""After a sprint: the moments, and then the figures."""

from collections.abc import Collection, Iterator, Mapping

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice, ShareDeal, Tell
from firmware.app.menu import Item, Menu
from firmware.app.phrases import TIE, in_seconds, margin, sprint_time, who_wins
from firmware.app.scene import Back, Effects, Open
from firmware.app.screens import (
    LEFT,
    RIGHT,
    Action,
    Actions,
    ChartScreen,
    Mood,
    PosterScreen,
    Screen,
)
from firmware.app.waiting import HOME
from firmware.modes.play.celebration import Celebration, Moment, consolation, feat, old_best
from firmware.modes.review.overview import REVIEW, REVIEW_NOTE, open_review
from firmware.modes.sprint.session import RunnerOutcome, Session, Start
from firmware.storage.saves import SaveStatus
from firmware.words import Text, _, joined, ngettext
from game.sprint.deals import RUNNER
from game.sprint.history import Ghost
from game.sprint.run import Finish, cards_a_minute
from game.sprint.shared import SharedSprint, format_shared
from game.tables.cards import RANK_NAMES
from game.tables.moves import SEATS
from hal.events import Button

Outcomes = Mapping[int, RunnerOutcome]  # by seat
# Translators: a button: sprint without waiting for the other player.
RUN_ALONE = Action("alone", _("Alone"), RIGHT)  # for a runner who is kept waiting
# Translators: a button that lists other things to do.
_MORE = _("More")


def sharing(context: Context, label: Text) -> Actions:
    return (Action("share", label),) if context.has.links else ()


def fresh_deal(session: Session, buttons: tuple[Button, ...]) -> Action:
    """Make the action that picks a new deal.

    A panel's label has room for only five letters.
    """
    return Action("fresh", _("New deal") if session.context.has.touch else _("New"), buttons)


class SprintResults(Celebration):
    """Shows each runner's time and figures."""

    def __init__(self, session: Session, outcomes: Outcomes, now: float, start: Start) -> None:
        self._shown = [outcomes.get(seat) or outcomes[1 - seat] for seat in SEATS]
        self._is_alone = len(outcomes) == 1
        self._session = session
        self._friend = session.friend if self._is_alone else None
        super().__init__(session.context, self._moments, now)
        self._start = start

    @property
    def people(self) -> Collection[int]:
        return self.context.stacks.seats_in(self)

    def doing(self, name: Text) -> Text:
        return self._session.doing(name)

    def step(self, seat: int) -> tuple[int, bool]:
        return len(self.people), seat in self.ready_until

    def _lead(self, seat: int) -> int:
        """Return by how many milliseconds the seat beat the other runner."""
        return self._shown[1 - seat].finish.time - self._shown[seat].finish.time

    def _how_it_ended(self, seat: int) -> tuple[Text, Mood]:
        if self._friend:
            return self._against_the_friend(seat, self._friend)
        if self._is_alone:
            best = _feat(self._shown[seat])
            return (best.above, "best") if best else ("", "done")
        if not (lead := self._lead(seat)):
            return TIE, "tie"
        if lead > 0:
            return who_wins(self._shown[seat].name, is_reader=True), "win"
        return who_wins(self._shown[1 - seat].name, is_reader=False), "loss"

    def _against_the_friend(self, seat: int, friend: SharedSprint) -> tuple[Text, Mood]:
        if not (lead := friend.run.ghost.time - self._shown[seat].finish.time):
            return TIE, "tie"
        if lead > 0:
            return _("You win"), "win"
        return who_wins(self._session.friends_name, is_reader=False), "loss"

    def _moments(self, seat: int) -> Iterator[Moment]:
        outcome, lead = self._shown[seat], self._lead(seat)
        time, best = sprint_time(outcome.finish.time), _feat(outcome)
        headline, emblem = self._how_it_ended(seat)
        if self._is_alone:
            ghost = outcome.before.ghost_for(outcome.finish.deal)
            line = _against(self._friend.run.ghost if self._friend else ghost, outcome)
            yield Moment(PosterScreen(time, line, emblem="done", burst=0), sounds.BURST)
        elif lead < 0:
            who_won = joined(" · ", headline, _("{time} ahead", time=_gap(lead)))
            yield consolation(time, _done_well(outcome.finish), who_won)
        else:
            line = _("won by {margin}", margin=_gap(lead)) if lead else ""
            yield Moment(PosterScreen(time, line, headline, "", emblem, burst=0), sounds.BURST)
        if best:
            yield Moment(best, sounds.NEW_BEST)

    def screen(self, seat: int) -> Screen:
        is_waiting, outcome = seat in self.ready_until, self._shown[seat]
        others = [Action("back", _("Back"), LEFT) if len(self.people) == 1 else HOME]
        others += [RUN_ALONE] if is_waiting else self._ways_on()
        share = _("Send your time back") if self._friend else _("Share your time")
        others += sharing(self.context, share)
        actions, news = self.actions(seat, _("Retry"), *others), self.news(seat)
        if poster := self.poster(seat, actions, news):
            return poster
        if is_waiting:
            return PosterScreen(sprint_time(outcome.finish.time), note=news, actions=actions)
        deal, _splits, misses, (rank, on, took), _plays = finish = outcome.finish
        numbers = self._session.context.reads_numbers(seat)
        card, top = (str(each) if numbers else RANK_NAMES[each] for each in (rank, on))
        # Translators: the play that took longest, such as a 7 on an 8.
        slowest = _("Slowest: {card} on {top}", card=card, top=top)
        figures: list[tuple[Text, Text]] = [
            # Translators: a miss is a wrong card.
            (
                _rate(finish),
                ngettext("{n} miss", "{n} misses", misses) if misses else _("No misses"),
            ),
            (slowest, in_seconds(f"{took:.1f}")),
        ]
        is_unsaved = self._session.context.saved.status is SaveStatus.FAILED
        note = _("Not saved") if is_unsaved else _("Deal {deal}", deal=deal)
        headline, emblem = self._how_it_ended(seat)
        if is_unsaved and not self.context.has.touch:  # a panel has room for only one of the two
            emblem = "done"
        time = finish.time
        if not self._is_alone:  # the winner's time heads the screen, and the slower one is a figure
            slower = seat if self._lead(seat) < 0 else 1 - seat
            name = _("You") if slower == seat else self.name(slower)
            figures.insert(0, (name, sprint_time(self._shown[slower].finish.time)))
            time = self._shown[1 - slower].finish.time
        if self._friend:
            figures.insert(
                0, (self._session.friends_name, sprint_time(self._friend.run.ghost.time))
            )
        screen = ChartScreen(sprint_time(time), note, tuple(figures), (), actions)
        screen = screen._replace(emblem=emblem, headline=headline)
        if self._friend:  # the race is the news, and a small phone has no room for more
            return screen
        if outcome.is_kept:
            return screen._replace(times=tuple(outcome.after.times))
        best = _("Best here {time}", time=sprint_time((outcome.after.best_on(deal) or finish).time))
        return screen._replace(lines=(best, _("With a name, times are kept")))

    def _ways_on(self) -> Actions:
        """Offer New deal and Review. On a panel they are in a menu, behind one button."""
        if self.context.has.touch:
            return fresh_deal(self._session, RIGHT), Action("review", REVIEW)
        return Action("more", _MORE, RIGHT), Action("fresh")

    def on_more(self, choice: Choice) -> Effects:
        def item(label: Text, note: Text, action: str) -> Item:
            return Item(label, note, choose=lambda given: (Back(), given._replace(action=action)))

        items = [
            item(_("New deal"), _("One with no ghost"), "fresh"),
            item(REVIEW, REVIEW_NOTE, "review"),
        ]
        return [Open(Menu(_MORE, lambda seat: items))]

    def on_review(self, choice: Choice) -> Effects:
        return open_review(self.context, *self._shown[choice.seat].result.replay(), RUNNER)

    def go(self, choice: Choice) -> Effects:
        return Back(), *self._start(self._session, self.people, choice.at)

    def on_alone(self, choice: Choice) -> Effects:
        """Go back to the lobby, and have it start this runner alone."""
        return Back(), choice

    def on_fresh(self, choice: Choice) -> Effects:
        """Pick a new deal. One runner starts at once, and two go back to the lobby."""
        self._session.pick_a_fresh_deal()
        if len(self.people) == 1:
            return self.go(choice)
        news = _("{name} chose a new deal", name=self.name(choice.seat))
        return Back(), Tell(1 - choice.seat, news)

    def on_share(self, choice: Choice) -> Effects:
        result = self._shown[choice.seat].result
        name = self.context.standings.notes.given_name(result.person)
        return [ShareDeal(result.deal, format_shared(SharedSprint(name, result)))]


def _rate(finish: Finish) -> Text:
    return ngettext("{n} card a minute", "{n} cards a minute", round(cards_a_minute(finish.time)))


def _done_well(finish: Finish) -> Text:
    return _rate(finish) if finish.misses else _("No misses")


def _against(ghost: Ghost | None, outcome: RunnerOutcome) -> Text:
    if not ghost or not (lead := ghost.time - outcome.finish.time):
        return _("No cards left!")
    by = _gap(lead)
    return _("{time} ahead", time=by) if lead > 0 else _("{time} behind", time=by)


def _gap(lead: int) -> Text:
    """Word a difference in milliseconds, so that the smallest never reads as 0.00 s."""
    return sprint_time(abs(lead)) if abs(lead) >= 10 else margin(abs(lead) / 1000)


def _feat(outcome: RunnerOutcome) -> PosterScreen | None:
    """Make a poster for a new best time or a beaten ghost, if the run was either.

    The first run of all beats nothing, nor does the first on a deal.
    """
    name, finish, before = outcome.name, outcome.finish, outcome.before
    if (old := before.best) and finish.time < old.time:
        what, best = _("New best time!"), sprint_time(old.time)
        own = _("{name}'s best was {best}", name=name, best=best)
        note = own if name else _("Your best was {best}", best=best)
    elif (old := before.best_on(finish.deal)) and finish.time < old.time:
        what, best = _("Ghost beaten!"), sprint_time(old.time)
        note = _("Best on deal {deal} was {best}", deal=finish.deal, best=best)
    else:
        return None
    time = sprint_time(finish.time)
    return feat(what, time, old_best(note, time, best, (old.time - finish.time) / 1000))
