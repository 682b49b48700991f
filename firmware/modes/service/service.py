"""The menu of a box's tests, and shutting it down."""

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Notice, ReadOnlyScene
from firmware.app.effects import Choice, PowerOff, ReadBoard, WriteReport
from firmware.app.menu import Item, Menu, link
from firmware.app.scene import Back, Effects, Open, Scene, Sound
from firmware.app.screens import ANY_BUTTON, Action, DialogScreen, PatternScreen
from firmware.modes.check.pushes import HOLD_TO_LEAVE
from firmware.modes.check.scene import open_check
from firmware.words import _
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import Button, ButtonEvent, MenuKey

REFRESH = 0.25  # a glitch is no event, so the button test has to look
_TESTS = _("Tests")
_CHECK = _("Wiring check")
_REPORT = _("Write report")
_LEAVE = (Action("back", buttons=ANY_BUTTON),)


def tests_item(context: Context) -> Item:
    def open_tests(choice: Choice) -> Effects:
        return Open(Menu(_TESTS, lambda seat: items)), ReadBoard()

    def check(choice: Choice) -> Effects:
        stacks, other = context.stacks, 1 - choice.seat
        is_in_another_game = stacks.game(other) and other not in stacks.company(choice.seat)
        if is_in_another_game or stacks.front(other).is_direct(other):
            return [Open(Notice(_CHECK, _("It needs both screens. The other one is in use.")))]
        return open_check(context)

    def buttons(choice: Choice) -> Effects:
        return _on_both_panels(context, ButtonTest(context), choice)

    def report(choice: Choice) -> Effects:
        advice = _("Wait half a minute before you unplug. Then read speedbox-report.txt.")
        return WriteReport(), Open(Notice(_REPORT, advice))

    items = [
        Item(_CHECK, _("Mends swapped wires"), choose=check),
        Item(_("Button test"), _("Bounce, glitches, stuck ones"), choose=buttons),
        link(_("Latency"), _("From a press to the panels"), lambda: _latency(context)),
        Item(_REPORT, _("Figures for the maker"), choose=report),
    ]
    return Item(_TESTS, _("Buttons, screens and sound"), choose=open_tests)


def shut_down_item(context: Context) -> Item:
    def shut_down(choice: Choice) -> Effects:
        def if_yes(at: float) -> Effects:
            last_screen = ShuttingDown(context)
            racers = [seat for seat in SEATS if context.stacks.front(seat).is_race]
            pauses = [Choice(seat, "interrupt", at) for seat in racers]
            return *pauses, *(Open(last_screen, only=seat) for seat in SEATS), PowerOff()

        advice = _("Unplug it and plug it in to start again.")
        return [Open(Confirm(_("Shut down?"), advice, choice, if_yes))]

    return Item(_("Shut down"), _("Pulling the plug is safe too"), choose=shut_down)


def _on_both_panels(context: Context, scene: Scene, choice: Choice) -> Effects:
    """Open a test for the other seat too, unless somebody is doing something there."""
    stacks, other = context.stacks, 1 - choice.seat
    if stacks.is_home(other):
        return Open(scene), Open(scene, only=other)
    return [Open(scene)]


def _latency(context: Context) -> Scene:
    readings = context.readings
    if not readings.latencies:
        return Notice(_("Latency"), _("Play a hand first. Each play is timed."))
    items = []
    for label, share in ((_("Median"), 0.5), (_("99th pct"), 0.99), (_("Worst"), 1)):
        value = _("{number} ms", number=f"{readings.latency(share) * 1000:.1f}")
        items.append(Item(label, _("First contact to last byte"), value))
    plays = Item(_("Plays"), "", str(len(readings.latencies)))
    return Menu(_("Latency"), lambda seat: [*items, plays])


class ButtonTest(Scene):
    """Shows each button's health. Every button is under test, so it is a long hold that leaves."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._held_since: dict[tuple[int, Button], float] = {}
        self._read_at = -NEVER

    @property
    def deadline(self) -> float:
        return min(self._read_at + REFRESH, self._leaves_at())

    def screen(self, seat: int) -> PatternScreen:
        leave = Action("back", keys=(MenuKey.ESCAPE,))
        wired, buttons = self._context.wired, tuple(self._context.readings.buttons[seat])
        pins = tuple(wired.header[pin] for pin in wired.findings.wiring.seats[seat].pins)
        return PatternScreen(seat, buttons, pins, (leave,))

    def is_direct(self, seat: int) -> bool:
        return True

    def press(self, event: ButtonEvent) -> Effects:
        self._read_at = -NEVER
        if not event.down:
            self._held_since.pop(event[:2], None)
            return ()
        self._held_since[event[:2]] = event.at
        return (Sound(sounds.CLICK),)

    def advance(self, now: float) -> Effects:
        if now >= self._leaves_at():
            return (Back(),)
        if now < self._read_at + REFRESH:
            return ()
        self._read_at = now
        return (ReadBoard(),)

    def _leaves_at(self) -> float:
        return min(self._held_since.values(), default=NEVER) + HOLD_TO_LEAVE


class ShuttingDown(ReadOnlyScene):
    """Shows that the box is shutting down, until systemd stops the program or refuses to."""

    def __init__(self, context: Context) -> None:
        advice = _("Wait for the Pi's green light to stay off.")
        super().__init__(lambda seat: DialogScreen(_("Shutting down"), advice, _LEAVE))
        self._context = context
        self._old_refusal = context.power_off_refusal

    def advance(self, now: float) -> Effects:
        refusal = self._context.power_off_refusal
        if refusal is None or refusal is self._old_refusal:
            return ()
        body = _("{reason}. It is safe to pull the plug.", reason=refusal.reason)
        return Back(), Open(Notice(_("Cannot shut down"), body))
