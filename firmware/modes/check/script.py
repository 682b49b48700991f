"""The check from start to end: the buttons, each seat's picture, the faults and the sound.

Each step is a generator. It yields a `Question`, is sent the `Answer`, and meanwhile leaves what it
wants done for `take_effects`.
"""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, TypeVar

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import KeepFindings, ReadBoard, TryWiring, WriteReport
from firmware.app.scene import Effect, Sound
from firmware.app.screens import CARDS, CheckScreen, Mark
from firmware.app.wiring import BUILDS, PLACES, RIBBON_HZ, Fault, Findings, button_name
from firmware.modes.check.order import IN_ORDER, faults_of, order_of
from firmware.modes.check.pushes import Push
from firmware.words import Text, _
from game.tables.moves import SEATS
from hal.events import Button
from hal.wiring import Wiring

# In seconds:
TO_LET_GO = 6.0
TO_BEGIN = 20.0
TO_PRESS = 8.0
TO_CHOOSE = 20.0
TO_KEEP = 10.0  # a picture that is on trial
TO_READ = 20.0
_GLANCE = 0.1

MOST_ROUNDS = 4
_LEFT_SIDE = Button.LEFT, Button.ROW1, Button.ROW2
_RIGHT_SIDE = Button.RIGHT, Button.ROW4, Button.ROW5

T = TypeVar("T")


class Question(NamedTuple):
    """Holds what the panels show until a push answers it, or its time is up."""

    screens: Sequence[CheckScreen]
    seconds: float
    accepts: Callable[[Push], bool] = lambda push: True


class Answer(NamedTuple):
    """Holds what was pushed in answer to a question."""

    push: Push  # empty if the time ran out
    refused: Push  # the last one that the question did not accept


Step = Generator[Question, Answer, T]


class Script:
    """Asks the questions, and has the host try and keep what the answers show."""

    def __init__(self, context: Context) -> None:
        self._effects: list[Effect] = []
        self._context = context
        self._faults: list[Fault] = []
        self._working: set[int] = set()  # the places of the buttons that answer by themselves
        self._known: Findings = context.wired.findings

    def run(self) -> Step[bool]:
        """Run the whole check, and return whether somebody saw it through."""
        self._known = self._context.wired.findings
        was_due = self._known.is_due
        self._try(self._known.wiring.with_unknown_drivers())
        shorted = yield from self._wait_for_release()
        known = all(self._short_at(place) in self._known.faults for place in shorted)
        if shorted and known and not was_due:
            self._try(self._known.wiring)  # it is no news, and nobody asked for the check
            return False
        self._note([self._short_at(place) for place in sorted(shorted)])

        if not (yield from self._learn_buttons(shorted)):
            if was_due:  # otherwise a box that was left alone would accuse its buttons
                self._note(self._faults)
                yield from self._show(self._faults)
            self._try(self._known.wiring)
            return False
        for seat in SEATS:
            yield from self._learn_picture(seat)
        yield from self._show(self._faults)
        is_faulty = bool(self._faults)
        yield from self._try_sound()
        # Whoever mends a fault unplugs the box first, and will want to know if that worked.
        self._end(self._known._replace(faults=tuple(self._faults), is_due=is_faulty))
        return True

    def leave(self) -> None:
        self._end(self._known._replace(is_due=False))

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def _end(self, findings: Findings) -> None:
        self._keep(findings)
        self._try(findings.wiring)
        self._effects.append(WriteReport())

    def _wait_for_release(self) -> Step[Push]:
        """Name any button that is down from the start. Returns those that stay down."""
        screen, down = CheckScreen(), Push()
        for _glance in range(round(TO_LET_GO / _GLANCE)):
            self._effects.append(ReadBoard())
            answer = yield Question((screen, screen), _GLANCE)
            first, second = self._context.readings.buttons
            down = Push(
                place
                for place, button in enumerate((*first, *second))
                if button.down and (button.stuck or not button.presses)
            )
            if answer.push or not down:
                break
            screen = _page(self._short_at(min(down)))
        return down

    def _short_at(self, place: int) -> Fault:
        return Fault("shorted", str(self._header_pins()[place]), (place,))

    def _header_pins(self) -> list[int]:
        return [self._context.wired.header[pin] for pin in self._known.wiring.button_pins]

    def _learn_buttons(self, shorted: Push) -> Step[bool]:
        """Ask for every button until two rounds agree. False if none do, or nobody answers."""
        answers = [Push() for place in PLACES]
        asked: Sequence[int] = PLACES
        for count in range(MOST_ROUNDS):
            before = list(answers)
            yield from self._ask_round(answers, asked, is_first=count == 0)
            if answers == before or tuple(answers) == IN_ORDER:
                break
            # With the order in no doubt, only the faulty ones need another try.
            is_in_order = order_of(answers) == list(PLACES)
            asked = [each for each in PLACES if not is_in_order or answers[each] != IN_ORDER[each]]
        else:
            advice = _("The answers did not agree. Press only the button that is lit.")
            screen = CheckScreen("fault", _("Nothing changed"), advice)
            yield Question((screen, screen), TO_READ)
            return False
        self._faults = faults_of(answers, shorted.difference(*answers), self._header_pins())
        if not any(answers):
            return False
        pins = self._known.wiring.button_pins
        wiring = self._known.wiring.with_button_pins([pins[each] for each in order_of(answers)])
        self._working = set(PLACES).difference(*(fault.places for fault in self._faults))
        self._keep(self._known._replace(wiring=wiring, faults=tuple(self._faults)))
        self._try(wiring.with_unknown_drivers())
        self._note(self._faults)
        return True

    def _ask_round(self, answers: list[Push], asked: Sequence[int], is_first: bool) -> Step[None]:
        marks: list[Mark] = ["" if place in asked else "tick" for place in PLACES]

        def is_new(push: Push) -> bool:
            """Say whether a push can be another button's. Two joined lines may answer twice."""
            taken = [answers[place] for place in PLACES if marks[place] == "tick"]
            return taken.count(push) < len(push)

        for place in asked:
            seat, marks[place] = place // len(Button), "lit"
            name = button_name(place)
            # Translators: the button is such as "Seat 1 card 3".
            words = _("Press {button}", button=name)
            if not is_first:
                words = _("Again: {button}", button=name)
            own_marks = tuple(marks[each] for each in _places(seat))
            screen = CheckScreen("buttons", words, _("No beep? Wait for the next"), own_marks)
            seconds = TO_BEGIN if is_first and place == 0 else TO_PRESS
            answer = yield Question(_at(seat, screen, name), seconds, is_new)
            # A button that keeps answering as an earlier one shares its pin.
            answers[place] = answer.push or answer.refused
            marks[place] = "tick" if answer.push else "cross"
            self._play(sounds.READY if answer.push else sounds.REFUSED)

    def _learn_picture(self, seat: int) -> Step[None]:
        """Ask which way is up and which build it is, until the seat says that it is right."""
        working = [Button(place % len(Button)) for place in _places(seat) if place in self._working]
        if not working:
            return
        undone: set[str] = set()
        while True:
            plain = self._plain(seat)
            self._try(plain)
            arrow = CheckScreen("arrow", _("Press the way it points"))
            side = yield from self._ask(seat, arrow, TO_CHOOSE, (*_LEFT_SIDE, *_RIGHT_SIDE))
            if side is None:
                if not undone:
                    pins = self._context.wired.panel_pins[seat]
                    self._faults.append(Fault("panel", pins, (_places(seat)[0],)))
                    self._note(self._faults)
                return
            rotate = plain.seats[seat].display.rotate
            if side in _RIGHT_SIDE:  # it was drawn pointing left
                rotate = 180 - rotate
            self._try(plain.with_display(seat, rotate=rotate))

            # Translators: which of the pictured kinds of box the maker built.
            builds = CheckScreen("builds", _("Which is yours?"))
            card = yield from self._ask(seat, builds, TO_CHOOSE, CARDS[: len(BUILDS)])
            if card is None:
                return
            name = list(BUILDS)[card]
            speed = self._context.wired.configured.seats[seat].display.speed_hz
            if BUILDS[name].has_ribbons or name in undone:  # perhaps its wires are long
                speed = min(speed, RIBBON_HZ)
            chosen = {"driver": BUILDS[name].driver, "speed_hz": speed, "rotate": rotate}
            self._try(plain.with_display(seat, **chosen))

            # Only someone who can see the picture knows which button keeps it.
            others = [each for each in working if each != card] or working
            keeper = others[len(others) // 2]
            marks: tuple[Mark, ...] = tuple("lit" if each == keeper else "" for each in Button)
            frame = CheckScreen("frame", _("Upright, with four edges?"), marks=marks)
            if (yield from self._ask(seat, frame, TO_KEEP, tuple(Button))) == keeper:
                first, second = (
                    name if each == seat else self._known.builds[each] for each in SEATS
                )
                wiring = self._known.wiring.with_display(seat, **chosen)
                self._keep(self._known._replace(wiring=wiring, builds=(first, second)))
                return
            undone.add(name)

    def _plain(self, seat: int) -> Wiring:
        """Return the wiring, with a sure driver for the panels of this seat and any later."""
        wiring = self._known.wiring
        for each in SEATS[seat:]:
            wiring = wiring.with_display(each, driver="unknown")
        return wiring

    def _try_sound(self) -> Step[None]:
        if (piezo := self._known.wiring.piezo) is None:
            return
        marks: tuple[Mark, ...] = ("", "", "", "", "", "cross", "tick")
        screen = CheckScreen("sound", _("Did you hear it?"), marks=marks)
        buttons = [Button.ROW3]
        while buttons == [Button.ROW3]:  # it is on neither side, and plays the scale again
            self._play(sounds.SCALE)
            answer = yield Question((screen, screen), TO_CHOOSE, lambda push: len(push) == 1)
            buttons = [Button(place % len(Button)) for place in answer.push]
        if buttons and buttons[0] in _LEFT_SIDE:
            self._faults.append(Fault("sound", str(self._context.wired.header[piezo])))
            yield from self._show(self._faults[-1:])

    def _ask(
        self, seat: int, screen: CheckScreen, seconds: float, buttons: Sequence[Button]
    ) -> Step[Button | None]:
        """Put a question to one seat, which answers with one of those buttons or not at all."""
        wanted = {Push({_places(seat)[button]}): button for button in buttons}
        title = _("Seat {seat}: screen", seat=seat + 1)
        answer = yield Question(_at(seat, screen, title), seconds, wanted.__contains__)
        self._play(sounds.READY if answer.push else sounds.REFUSED)
        return wanted.get(answer.push)

    def _show(self, faults: Sequence[Fault]) -> Step[None]:
        for fault in faults:
            self._play(sounds.REFUSED)
            yield Question((_page(fault), _page(fault)), TO_READ)

    def _note(self, faults: Sequence[Fault]) -> None:
        """Put faults in the report at once, since whoever sees one is likely to pull the plug."""
        if faults:
            self._keep(self._known._replace(faults=tuple(faults), is_due=True))
            self._effects.append(WriteReport())

    def _keep(self, findings: Findings) -> None:
        if findings != self._known:
            self._known = findings
            self._effects.append(KeepFindings(findings))

    def _try(self, wiring: Wiring) -> None:
        self._effects.append(TryWiring(wiring))

    def _play(self, tune: sounds.Tune) -> None:
        self._effects.append(Sound(tune, even_if_muted=True))


def _places(seat: int) -> range:
    return PLACES[seat * len(Button) : (seat + 1) * len(Button)]


def _at(seat: int, screen: CheckScreen, subject: Text) -> list[CheckScreen]:
    """Show a question on one seat's panel.

    The other panel says what is being asked, in case this one is dark.
    """
    waiting = CheckScreen("turn", _("Look at the other screen"), subject)
    return [screen if each == seat else waiting for each in SEATS]


def _page(fault: Fault) -> CheckScreen:
    return CheckScreen("fault", fault.title, fault.cause)
