"""Play that is standing still. Neither screen shows a card."""

from collections.abc import Callable, Collection

from firmware.app.effects import Choice, RestartPanels
from firmware.app.scene import Back, Effects, Invitation, Open
from firmware.app.screens import LEFT, RIGHT, Action, Actions, DialogScreen, PosterScreen, Screen
from firmware.app.waiting import Waiting
from firmware.modes.play.race import Race
from firmware.words import Text, _
from game.contest.party import Party
from game.contest.seats import Seat
from game.play.hand import IDLE_PAUSE, Pause, PauseReason
from hal.events import MenuKey

QUIT = Action("quit", _("Quit"), LEFT)
# Translators: it puts the match aside, to be played on another time.
LATER = Action("home", _("Later"), RIGHT, (MenuKey.BACK,))
# Where LEFT asks a question, the browser's Back would only open and close it for ever.
BACK_TO_HOME = Action("home", keys=(MenuKey.BACK,))
_PLAY_ON = Action("play_on", keys=(MenuKey.ESCAPE, MenuKey.PAUSE))


class Paused(Waiting):
    """A race's pause. It has saved the match, so anyone can leave and nothing is lost."""

    def __init__(
        self, race: Race, quit: Callable[[Choice], Effects], party: Party | None = None
    ) -> None:
        super().__init__(race.context)
        self._race = race
        self._quit = quit
        self._party = party
        self._pause = race.pause or Pause(0)
        self._began_with_a_lost_panel = self._is_a_panel_lost
        self._have_been_away: set[int] = set()

    @property
    def people(self) -> Collection[int]:
        return self._race.people

    @property
    def holds_the_match(self) -> bool:
        return self._race.holds_the_match

    @property
    def _is_a_panel_lost(self) -> bool:
        return not self.context.lost_panels.isdisjoint(self.people)

    def opening(self) -> Effects:
        opened = Open(self, by=self._pause.by)
        return [opened] if self._is_a_panel_lost else [opened, RestartPanels()]

    def name(self, seat: int) -> Text:
        return self._race.name(seat)

    def doing(self, name: Text) -> Text:
        return super().doing(name) if len(self.people) > 1 else self._race.doing(name)

    def invitation(self, seat: int) -> Invitation | None:
        return self._race.invitation(seat)

    def step(self, seat: int) -> bool:
        return self._is_a_panel_lost

    def screen(self, seat: int) -> Screen:
        if self._is_a_panel_lost:
            advice = _(
                "Player {number}'s screen does not answer. Check its wires."
                " Play goes on when it is back.",
                number=min(self.context.lost_panels) + 1,
            )
            # Escape is listed, or it would stand for LEFT and quit.
            return DialogScreen(_("Paused"), advice, (QUIT, _PLAY_ON._replace(name="")))
        actions = *self.actions(seat, _("Resume"), *self.ways_out(seat)), _PLAY_ON
        note = self.news(seat) or self._tip(seat)
        return PosterScreen(_("Paused"), self.why(seat), "", note, "pause", actions=actions)

    def ways_out(self, seat: int) -> Actions:
        return QUIT, LATER

    def why(self, seat: int) -> Text:
        """Say what stopped the play, or who has come back."""
        other, came_back = 1 - seat, self._have_been_away - self.context.away
        if came_back and not self.context.has.one_table:
            if seat in came_back:
                return _("You are back")
            return _("{name} is back", name=self.name(other))
        if self._pause.why is PauseReason.IDLE:
            return _("No press for {seconds} s", seconds=round(IDLE_PAUSE))
        if self._pause.by is None:
            return ""
        return _("by you") if self._pause.by == seat else _("by {name}", name=self.name(other))

    def _tip(self, seat: int) -> Text:
        if self._party:  # people get up in a pause
            return _("{name} sits here", name=self.context.title(Seat(self._party.seated[seat])))
        return "" if self.context.has.touch else _("Press a card button to play on")

    def advance(self, now: float) -> Effects:
        if not self._race.pause:  # a late press undid it
            return (Back(),)
        self._have_been_away |= self.context.away.intersection(self.people)
        if self._is_a_panel_lost:
            self.ready_until.clear()
        elif self._began_with_a_lost_panel and self._is_everyone_here:
            return self.go(Choice(self.context.stacks.seats_in(self)[0], "", now))
        return super().advance(now)

    @property
    def _is_everyone_here(self) -> bool:
        return all(map(self.is_here, self.people))

    def on_play_on(self, choice: Choice) -> Effects:
        """A key that both seats share speaks for both."""
        is_for_all = choice.shared and self._is_everyone_here
        return self.go(choice) if is_for_all else self.on_ready(choice)

    def go(self, choice: Choice) -> Effects:
        return Back(), choice._replace(action="resume")

    def on_quit(self, choice: Choice) -> Effects:
        return self._quit(choice)
