"""The tests of a box's buttons, panels and buzzer, and shutting it down."""

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Notice, Sheet
from firmware.app.effects import Choice, PowerOff, ReadBoard
from firmware.app.menu import Item, Menu, link
from firmware.app.scene import Back, Effects, Open, Scene, Sound
from firmware.app.screens import ANY_BUTTON, Action, DialogScreen, PatternScreen
from firmware.words import _
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.events import Button, ButtonEvent, MenuKey

HOLD_TO_LEAVE = 2.0
REFRESH = 0.25  # a glitch is no event, so the button test has to look
_TESTS = _("Tests")
_LEAVE = (Action("back", buttons=ANY_BUTTON),)


def tests_item(context: Context) -> Item:
    note = _("Buttons, screens and sound")
    return Item(_TESTS, note, choose=lambda choice: open_tests(context))


def open_tests(context: Context) -> Effects:
    def buttons(choice: Choice) -> Effects:
        return _on_both_panels(context, ButtonTest(context), choice)

    def display(choice: Choice) -> Effects:
        return _on_both_panels(context, Sheet(lambda seat: PatternScreen(seat, (), _LEAVE)), choice)

    scale = Sound(sounds.SCALE, even_if_muted=True)
    items = [
        Item(_("Button test"), _("Bounce, glitches, stuck ones"), choose=buttons),
        Item(_("Display test"), _("Driver, seat and way up"), choose=display),
        Item(_("Buzzer test"), _("Plays a rising scale"), choose=lambda choice: [scale]),
        link(_("Latency"), _("From a press to the panels"), lambda: _latency(context)),
    ]
    return Open(Menu(_TESTS, lambda seat: items)), ReadBoard()


def shut_down_item(context: Context) -> Item:
    def shut_down(choice: Choice) -> Effects:
        def if_yes(at: float) -> Effects:
            last_screen = ShuttingDown(context)
            return *(Open(last_screen, only=seat) for seat in SEATS), PowerOff()

        advice = _("Unplug it and plug it in to start again.")
        return [Open(Confirm(_("Shut down?"), advice, choice, if_yes))]

    return Item(_("Shut down"), _("Pulling the plug is safe too"), choose=shut_down)


def _on_both_panels(context: Context, scene: Scene, choice: Choice) -> Effects:
    """Open a test for the other seat too, unless somebody is doing something there."""
    stacks, other = context.stacks, 1 - choice.seat
    if stacks.is_home(other) or stacks.front(other) is stacks.front(choice.seat):
        return Open(scene), Open(scene, only=other)
    return [Open(scene)]


def _latency(context: Context) -> Scene:
    if not (ordered := sorted(context.readings.latencies)):
        return Notice(_("Latency"), _("Play a hand first. Each play is timed."))
    items = []
    for label, share in ((_("Median"), 0.5), (_("99th pct"), 0.99), (_("Worst"), 1)):
        seconds = ordered[min(int(share * len(ordered)), len(ordered) - 1)]
        value = _("{number} ms", number=f"{seconds * 1000:.1f}")
        items.append(Item(label, _("First contact to last byte"), value))
    return Menu(_("Latency"), lambda seat: [*items, Item(_("Plays"), "", str(len(ordered)))])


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
        return PatternScreen(seat, tuple(self._context.readings.buttons[seat]), (leave,))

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


class ShuttingDown(Sheet):
    """Stays up until systemd stops the program, unless it is refused."""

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
