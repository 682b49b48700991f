"""Play that is standing still. Neither screen shows a card."""

from collections.abc import Callable, Collection

from firmware.app.effects import Choice, RestartPanels
from firmware.app.phrases import THE_RULE
from firmware.app.scene import Back, Effects, Invitation, Open
from firmware.app.screens import (
    LEFT,
    RIGHT,
    Action,
    Actions,
    DialogScreen,
    PosterScreen,
    Screen,
    Standing,
)
from firmware.app.settings import SOUND
from firmware.app.waiting import Waiting
from firmware.modes.play.match_scene import terms
from firmware.modes.play.race import RaceScene
from firmware.words import Text, _
from game.contest.match import Match
from game.contest.seats import Seat
from game.play.hand import IDLE_PAUSE, Pause, PauseReason
from hal.events import MenuKey

QUIT = Action("quit", _("Quit"), LEFT)
# Translators: it puts the match aside, to be played on another time.
LATER = Action("home", _("Later"), RIGHT, (MenuKey.BACK,))
# Where LEFT asks a question, the browser's Back would only open and close it for ever.
BACK_TO_HOME = Action("home", keys=(MenuKey.BACK,))
_PLAY_ON = Action("play_on", keys=(MenuKey.ESCAPE, MenuKey.PAUSE))
_SOUND = Action("sound", SOUND.label)  # a panel has no button to spare for it


class Paused(Waiting):
    """Shows a race's pause. A match has been saved by now, so anyone can leave and lose nothing."""

    def __init__(
        self, race: RaceScene, quit: Callable[[Choice], Effects], match: Match | None = None
    ) -> None:
        super().__init__(race.context)
        self._race = race
        self._quit = quit
        self._match = match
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
        actions = *self.actions(seat, _("Resume"), *self.ways_out(seat)), _PLAY_ON, _SOUND
        note = self.news(seat) or self._tip(seat)
        poster = PosterScreen(_("Paused"), self.why(seat), "", note, "pause", actions=actions)
        return poster._replace(standing=self._standing(seat))

    def _standing(self, seat: int) -> Standing:
        context, match = self.context, self._match
        has_sound = context.has_sound(seat)
        if match is None:
            return Standing(("", ""), None, 0, THE_RULE, "", has_sound)
        names, wins = context.titles(match.seats, seat), match.wins_from(seat)
        return Standing(
            names, wins, match.first_to, THE_RULE, terms(context, match, seat), has_sound
        )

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
        if party := self._match and self._match.party:  # people get up in a pause
            return _("{name} sits here", name=self.context.title(Seat(party.seated[seat])))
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
        """Say that the seat is ready to go on. A key that both seats share speaks for both."""
        is_for_all = choice.shared and self._is_everyone_here
        return self.go(choice) if is_for_all else self.on_ready(choice)

    def go(self, choice: Choice) -> Effects:
        return Back(), choice._replace(action="resume")

    def on_sound(self, choice: Choice) -> Effects:
        settings = self.context.sound_settings(choice.seat)
        return [settings.set_to(SOUND, not settings[SOUND])]

    def on_quit(self, choice: Choice) -> Effects:
        return self._quit(choice)
