"""The program as one function: events and a time in; screens, sounds, saves and a deadline out."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import (
    AppEvent,
    Choice,
    Command,
    LightPanels,
    Output,
    RestartPanels,
    ShowAlone,
    Tell,
)
from firmware.app.guard import Guard
from firmware.app.idle import Idle
from firmware.app.inbox import Inbox
from firmware.app.inputs import Input, action_for, keyboard_seat
from firmware.app.scene import (
    Ask,
    Effect,
    Effects,
    Enter,
    Home,
    Join,
    Move,
    Open,
    Played,
    Scene,
    Shared,
    Sound,
)
from firmware.app.screens import Screen
from firmware.app.settings import BRIGHTNESS
from firmware.storage.saves import Save, SaveCheckpoint
from firmware.words import Text, _
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import ButtonEvent, KeyEvent

_STAMP = attrgetter("at")
_PANEL_IS_LOST = _("Other screen not answering")


class App:
    """Runs the scenes. It knows no mode: `firmware/modes/start.py` gives it its first scenes."""

    def __init__(
        self,
        context: Context,
        opening: Effects,
        demo: Callable[[float], Scene] | None,
        now: float,
        config_error: str | None = None,
    ) -> None:
        self.context = context
        self.stacks = context.stacks
        self.fronts = Scene(), Scene()  # what each seat sees
        # Set while a race gives only plays, sounds and checkpoints. Much can then be skipped.
        self._race: Scene | None = None
        self._racers: list[int] = []  # the seats that have it in front
        self._screens: list[Screen] = []
        self._news: tuple[Text, Text] = "", ""
        self._config_error = config_error
        self._noticed: set[tuple[int, Text]] = set()
        self._inboxes = Inbox(), Inbox()
        self._guard = Guard()
        self._idle = Idle(demo, now)
        self._told: tuple[Command, ...] = (ShowAlone(None),)
        self._covered_at = -NEVER
        self._now = now
        self._begin_output()
        self._do(opening, SEATS)

    @property
    def is_racing(self) -> bool:
        """Say whether anybody has cards in play."""
        return self.fronts[0].is_race or self.fronts[1].is_race

    @property
    def are_together(self) -> bool:
        """Say whether the two seats are in one game."""
        return len(self.stacks.company(0)) == len(SEATS)

    @property
    def alone(self) -> int | None:
        """Return the seat that plays alone or has a lesson, if the other one is at home."""
        for seat in SEATS:
            game, front = self.stacks.game(seat), self.stacks.front(seat)
            is_solo = list(game.people) == [seat] if game else front.is_direct(seat)
            if is_solo and self.stacks.is_home(1 - seat):
                return seat
        return None

    @property
    def tags(self) -> tuple[int, int]:
        """Return each seat's tag: a number that changes when the seat comes to another screen."""
        return self._guard.tags

    def deaf_until(self, seat: int) -> float:
        """Return the time before which a choice from that seat may be ignored."""
        return max(self._guard.deaf_until(seat), self.fronts[seat].deaf_until)

    def step(self, events: Sequence[AppEvent], now: float) -> Output:
        """Handle the events, run the timers up to `now`, and return what the host must show and do.

        Presses come before timers, so after a stall the earlier of the two still wins.
        """
        self._now = now
        inputs = []
        for event in events:
            if isinstance(event, Input):
                inputs.append(event)
            elif isinstance(event, Tell):
                self._do([event], [event.seat])
            else:
                self._race = None
                self.context.learn(event)
        for given in sorted(inputs, key=_STAMP):
            self._take(given)
        while not self._race and (sure := self._guard.take_sure(now)):
            self._act(sure)
        self._advance()
        return self._output()

    def stop(self) -> Output:
        """Give the last saves of a clean stop."""
        self._save_everything()
        return self._output()

    def start_over(self, effects: Effects) -> None:
        """Send both seats home, keeping all that a restart would, and do these for the first."""
        self._save_everything()
        self._do([Home()], SEATS)
        self._do(effects, [0])

    def _save_everything(self) -> None:
        for scene in dict.fromkeys([*self.stacks.of(0), *self.stacks.of(1)]):
            self._do(scene.stop(), self.stacks.seats_in(scene))

    def _begin_output(self) -> None:
        self._pressed_at: float | None = None
        self._tune: sounds.Tune = ()
        self._seat_tunes: dict[int, sounds.Tune] = {}
        self._saves: list[Save] = []
        self._commands: list[Command] = []

    def _take(self, given: Input) -> None:
        """Pass an input through the guard: it acts now, waits to prove deliberate, or is lost."""
        if isinstance(given, KeyEvent) and given.shared:
            given = given._replace(seat=self._keyboard_seat(given))
        seat, front = given.seat, self.fronts[given.seat]
        if front is not self._race:
            self._race = None
        if isinstance(given, ButtonEvent):
            if given.at < self._covered_at:
                self._press_covered_race(given)
            if not given.down:
                self._do(front.press(given), (seat,))
                return
        deliberate = isinstance(given, Choice) or self._guard.note(given)
        if self._idle.wake(given.at):
            self._guard.answer(given)
            self._do([RestartPanels()], (seat,), seat)
        elif isinstance(given, Choice) or self.fronts[seat].is_direct(seat):
            self._act(given)
        elif deliberate:
            self._guard.hold(given)

    def _press_covered_race(self, late: ButtonEvent) -> None:
        """Give a race a press that was made before a pause or a result covered it."""
        for covered in self.stacks.of(late.seat)[:-1]:
            if covered.is_race:
                self._do(covered.press(late), (late.seat,))

    def _keyboard_seat(self, event: KeyEvent) -> int:
        """Choose the seat that a shared key acts for: whoever is in a menu, or plays alone."""
        seats = event.seat, 1 - event.seat
        for seat in seats:
            if not self.stacks.is_home(seat) and not isinstance(self.fronts[seat], Shared):
                return seat
        if (alone := self.alone) is not None:
            return alone
        screens = [self.fronts[seat].screen(seat) for seat in SEATS]
        return keyboard_seat(event, screens, [not self.stacks.is_home(seat) for seat in SEATS])

    def _act(self, given: Input) -> None:
        """Give an input to the scene in front of its seat, if it was meant for that scene."""
        seat, scene = given.seat, self.fronts[given.seat]
        is_direct = scene.is_direct(seat)
        if is_direct and isinstance(given, ButtonEvent):
            if scene.is_race or (self._guard.is_heard(given) and self._guard.answer(given)):
                self._do(scene.press(given), (seat,), seat)
            return
        action = action_for(given, scene.screen(seat))
        if not action or not action.name:
            return
        if not (action.at_once or self._guard.is_heard(given)):
            return
        is_late = isinstance(given, Choice) and given.tag != self._guard.tags[seat]
        if is_late or not self._guard.answer(given):
            return
        if not isinstance(given, Choice):
            shared = isinstance(given, KeyEvent) and given.shared
            given = Choice(seat, action.name, given.at, self._guard.tags[seat], shared=shared)
        if (effects := scene.act(given)) is not None:
            click = Sound(() if is_direct else sounds.CLICK, seat=seat)
            self._do([click, *effects], (seat,), seat)

    def _advance(self) -> None:
        """Run the timers of the scenes in front, and of any that they bring there."""
        if race := self._race:
            self._idle.wake(self._now)
            self._do(race.advance(self._now), self._racers)
            if self._race:
                return
        self._idle.advance(self._idle_after, self._now)
        self._see(None)
        advanced = None
        while advanced != self.fronts:
            advanced = self.fronts
            for scene in dict.fromkeys(advanced):
                if seats := self._seats_facing(scene):
                    self._do(scene.advance(self._now), seats)
            self._interrupt()
        for seat, inbox in enumerate(self._inboxes):
            inbox.advance(self._now, self.context.is_present(seat))

    @property
    def _idle_after(self) -> float:
        return max(self.stacks.front(seat).idle_after for seat in SEATS)

    def _seats_facing(self, scene: Scene) -> list[int]:
        return [seat for seat in SEATS if self.fronts[seat] is scene]

    def _interrupt(self) -> None:
        """Show each seat on a quiet screen a warning that it has not seen, or a question."""
        warnings = {_("Config error"): self._config_error, _("Scores"): self.context.saved.notice}
        for title, body in warnings.items():
            if body:
                self._warn(title, body)
        for seat, inbox in enumerate(self._inboxes):
            if self.fronts[seat].takes_questions and (question := inbox.take_question()):
                self._do([Tell(seat, ""), Open(question)], (seat,))

    def _warn(self, title: Text, body: Text) -> None:
        """Show a warning once, on a screen that it may interrupt.

        At one table, one person reads a warning for both.
        """
        for readers in [SEATS] if self.context.has.one_table else [(0,), (1,)]:
            quiet = [seat for seat in readers if self.fronts[seat].takes_notices]
            if quiet and (readers[0], body) not in self._noticed:
                self._noticed.add((readers[0], body))
                self._do([Open(Notice(title, body))], quiet)

    def _do(self, effects: Effects, seats: Sequence[int], by: int | None = None) -> None:
        """Carry out effects for those seats. `by` is the seat whose press caused them."""
        for effect in effects:
            if isinstance(effect, Played):
                if self._pressed_at is None:
                    self._pressed_at = effect.at
            elif isinstance(effect, Sound):
                self._sound(effect, seats)
            elif isinstance(effect, SaveCheckpoint):
                self._save(effect)
            else:
                self._race = None
                self._carry_out(effect, seats)
                if isinstance(effect, Open) and effect.by is not None:
                    by = effect.by
        if not self._race:
            self._see(by)

    def _carry_out(self, effect: Effect, seats: Sequence[int]) -> None:
        if isinstance(effect, Move):
            self.stacks.move(effect, seats)
            if isinstance(effect, Open):
                self._covered_at = self._now
            elif isinstance(effect, Enter | Join):  # "The match is over" must not follow them in
                for seat in self.stacks.company(seats[0]):
                    self._inboxes[seat].drop_old_news()
        elif isinstance(effect, Choice):
            effects = self.stacks.front(effect.seat).act(effect) or ()
            self._do(effects, (effect.seat,), effect.seat)
        elif isinstance(effect, Tell):
            self._inboxes[effect.seat].tell(effect.news)
        elif isinstance(effect, Ask):
            self._inboxes[effect.seat].ask(effect.question)
            self._inboxes[effect.seat].tell(effect.news)
        elif isinstance(effect, Save):
            self._save(effect)
        elif isinstance(effect, Command):
            self._commands.append(effect)

    def _save(self, save: Save) -> None:
        if self.context.note(save):
            self._saves.append(save)

    def _see(self, by: int | None) -> None:
        """Work out what is in front of each seat, and have the guard note any change."""
        cover, front = self._idle.cover, self.stacks.front
        self.fronts = first, second = cover or front(0), cover or front(1)
        self._guard.see([(first, first.step(0)), (second, second.step(1))], by, self._now)

    def _sound(self, sound: Sound, seats: Sequence[int]) -> None:
        if not sound.tune:
            return
        if self.context.has.one_table:
            if sound.even_if_muted or self.context.has_sound(0):
                self._tune = sound.tune
            return
        for seat in self.stacks.company(seats[0]) if sound.seat is None else [sound.seat]:
            if sound.even_if_muted or self.context.has_sound(seat):
                self._seat_tunes[seat] = sound.tune

    def _output(self) -> Output:
        first, second = self.fronts
        if race := self._race:
            deadline = race.deadline
            for seat in self._racers:
                self._screens[seat] = race.screen(seat)
        else:
            self._screens = [first.screen(0), second.screen(1)]
            self._news = self._news_for(0), self._news_for(1)
            self._tell_of_changes()
            deadline = min(first.deadline, second.deadline, self._look_for_a_race())
        output = Output(
            (self._screens[0], self._screens[1]),
            self._guard.tags,
            self.context.languages,
            self._news,
            self._pressed_at,
            self._tune,
            self._seat_tunes,
            self._saves,
            self._commands,
            deadline,
        )
        self._begin_output()
        return output

    def _news_for(self, seat: int) -> Text:
        if self.context.lost_panels and self.fronts[seat].takes_notices:
            return _PANEL_IS_LOST
        return self._inboxes[seat].news

    def _look_for_a_race(self) -> float:
        """Set `_race` if one race is all that moves. Returns the app's own next deadline."""
        first, second = self.fronts
        race, other = (first, second) if first.is_race else (second, first)
        deadline = min(
            self._guard.deadline,
            self._idle.deadline(self._idle_after),
            *(inbox.deadline for inbox in self._inboxes),
        )
        is_other_still = other is race or (not other.is_race and other.deadline == NEVER)
        if race.is_race and is_other_still and deadline == NEVER:
            self._race, self._racers = race, self._seats_facing(race)
        return deadline

    def _tell_of_changes(self) -> None:
        """Send the host the panels' light and who is alone, if either has changed."""
        light: LightPanels = self._idle.light(self.context.settings[BRIGHTNESS])
        told, self._told = self._told, (light, ShowAlone(self.alone))
        self._commands += [command for command in self._told if command not in told]
