"""Service mode: for whoever builds or mends the box."""

from firmware import __version__
from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Notice, Sheet
from firmware.app.effects import Choice, PowerOff, ReadBoard
from firmware.app.menu import Item, Menu, link
from firmware.app.scene import Back, Effects, Open, Scene, Sound
from firmware.app.screens import ANY_BUTTON, Action, DialogScreen, PatternScreen
from firmware.modes.backup.backup import Sequel, backup_items, undo_items
from firmware.modes.backup.removed import reset_item
from firmware.words import _, joined
from game.play.verdicts import NEVER
from hal.events import Button, ButtonEvent, MenuKey

HOLD_TO_LEAVE = 2.0
REFRESH = 0.25  # a glitch is no event, so the button test has to look
_LEAVE = (Action("back", buttons=ANY_BUTTON),)


def open_service(context: Context, after_restoring: Sequel) -> Effects:
    def shut_down(choice: Choice) -> Effects:
        advice, if_yes = _("Unplug it and plug it in to start again."), Open(ShuttingDown(context))
        return [Open(Confirm(_("Shut down?"), advice, choice, (if_yes, PowerOff())))]

    scale = Sound(sounds.SCALE, even_if_muted=True)
    pattern = Sheet(lambda seat: PatternScreen(seat, (), _LEAVE))

    def items(seat: int) -> list[Item]:
        tests = [
            link(_("Button test"), _("Bounce, glitches, stuck ones"), lambda: ButtonTest(context)),
            Item(_("Buzzer test"), _("Plays a rising scale"), choose=lambda choice: [scale]),
        ]
        if context.remote:
            return [*tests, *undo_items(context), reset_item()] if context.is_owners else tests
        tests.insert(1, link(_("Display test"), _("Driver, seat and way up"), lambda: pattern))
        return [
            *tests,
            link(_("Latency"), _("From a press to the panels"), lambda: _latency(context)),
            *backup_items(context, after_restoring),
            reset_item(),
            Item(_("Shut down"), _("Pulling the plug is safe too"), choose=shut_down),
        ]

    return Open(Menu(joined(" ", _("Service"), __version__), items)), ReadBoard()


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
        leave = Action("back", _("Back") if self._context.remote else "", keys=(MenuKey.ESCAPE,))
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
