"""What a desktop has beyond the box's buttons: clicks and typing, turned into the app's inputs."""

from collections.abc import Sequence

from firmware.app.effects import AppEvent, Choice, Command, LightPanels, Output, ShowAlone
from firmware.app.guard import DOUBLE_TAP
from firmware.app.screens import CARDS, EntryScreen, Screen, TableScreen
from firmware.hosts.box.captions import captions
from firmware.panel.render import language_for
from firmware.panel.targets import Act, Target, target_at
from game.play.verdicts import NEVER
from game.tables.moves import SEATS
from hal.board import SharedScreen, Showing
from hal.events import Button, ButtonEvent, ClickEvent, Event, KeyEvent, MenuKey, TextEvent

DOUBLE_CLICK = 0.5
_SAME_PLACE = 2  # pixels
_EDITS = {MenuKey.ENTER: "done", MenuKey.BACKSPACE: "delete", MenuKey.ESCAPE: "back"}
_MOVES = MenuKey.UP, MenuKey.DOWN, MenuKey.LEFT, MenuKey.RIGHT


class Desktop:
    """Stands between a board with a shared screen and the app."""

    def __init__(self, board: SharedScreen) -> None:
        self._board = board
        self._alone: int | None = None
        self._is_asleep = False
        self._typists: list[int] = []  # the seats that are entering a name. The first has the keys
        self._is_picking = False  # an arrow has moved to a letter, so Enter takes that letter
        self._last_click: tuple[ClickEvent, Target | None] = ClickEvent(0, 0, 0, -NEVER, 0), None
        self._last_key: tuple[KeyEvent, list[int]] = KeyEvent(0, MenuKey.ENTER, -NEVER), []
        self._held_gaps: dict[int, Button] = {}  # by seat

    def note(self, command: Command) -> None:
        if isinstance(command, ShowAlone):
            self._alone = command.seat
        elif isinstance(command, LightPanels):
            self._is_asleep = not command.awake

    def present(self, output: Output) -> None:
        self._output = output
        naming = [seat for seat in SEATS if isinstance(output.screens[seat], EntryScreen)]
        in_sight = [self._alone] if self._alone in naming else naming
        typists = [seat for seat in dict.fromkeys(self._typists + naming) if seat in in_sight]
        self._is_picking &= typists[:1] == self._typists[:1]
        self._typists, typist = typists, typists[0] if typists else None
        language = output.languages.box
        words = captions(language, self._is_asleep, len(typists))
        self._board.describe(Showing(words, self._alone, typist, output.tags))

    def inputs(self, events: Sequence[Event]) -> list[AppEvent]:
        return [given for event in events for given in self._meaning(event)]

    def _meaning(self, event: Event) -> Sequence[AppEvent]:
        match event:
            case ClickEvent():
                return self._click(event) or [_stir(event.at)]
            case TextEvent(text, at) if text and self._typists:
                return [self._edit("type", at, text)]
            case TextEvent(_, at):
                return [_stir(at)]
            case KeyEvent(shared=True):
                return self._key(event)
        return [event]

    def _key(self, event: KeyEvent) -> Sequence[AppEvent]:
        """Turn a shared key into an input.

        It drops the second of a double tap that opened or closed a name's entry. The guard cannot
        see that one, because one half is a key and the other an edit.
        """
        (last, typists), self._last_key = self._last_key, (event, sorted(self._typists))
        is_again = event.key is last.key and event.at < last.at + DOUBLE_TAP
        if is_again and typists != sorted(self._typists):
            return [_stir(event.at)]
        return self._key_while_typing(event) if self._typists else [event]

    def _key_while_typing(self, event: KeyEvent) -> Sequence[AppEvent]:
        if event.key is MenuKey.TAB:
            self._typists.reverse()
            self._is_picking = False
            return [_stir(event.at)]
        if event.key is MenuKey.ENTER and self._is_picking:
            return [self._edit("pick", event.at)]
        if event.key is MenuKey.ENTER and self._offers("claim"):
            return [self._edit("claim", event.at)]
        if event.key in _EDITS:
            return [self._edit(_EDITS[event.key], event.at)]
        self._is_picking |= event.key in _MOVES
        return [event._replace(seat=self._typists[0], shared=False)]

    def _offers(self, action: str) -> bool:
        return any(each.name == action for each in self._output.screens[self._typists[0]].actions)

    def _edit(self, action: str, at: float, text: str = "") -> Choice:
        seat, self._is_picking = self._typists[0], action == "pick"
        return Choice(seat, action, at, self._output.tags[seat], text)

    def _click(self, click: ClickEvent) -> Sequence[AppEvent]:
        seat, x, y, at, tag = click
        screen = self._output.screens[seat]
        target = target_at(screen, x, y, language_for(self._output.languages, seat))
        if tag != self._output.tags[seat] or self._is_left_over(click, target):
            return ()
        self._last_click = click, target
        if seat in self._typists:
            self._typists.sort(key=lambda each: each != seat)
            self._is_picking = False
        if isinstance(target, Act):
            return [Choice(seat, target.action, at, tag, target.value)]
        return () if target is None else self._tap(seat, target, at)

    def _is_left_over(self, click: ClickEvent, target: Target | None) -> bool:
        """Say whether this is the second half of a double click whose first changed the screen."""
        last, last_target = self._last_click
        has_moved = (
            click.seat != last.seat
            or max(abs(click.x - last.x), abs(click.y - last.y)) > _SAME_PLACE
        )
        has_changed = (click.tag, target) != (last.tag, last_target)
        return has_changed and not has_moved and click.at < last.at + DOUBLE_CLICK

    def _tap(self, seat: int, button: Button, at: float) -> Sequence[AppEvent]:
        """Turn a click into a press and a release. A gap stays held down through the next click."""
        down, up = ButtonEvent(seat, button, True, at), ButtonEvent(seat, button, False, at)
        held = self._held_gaps.pop(seat, None)
        let_go = [] if held is None else [up._replace(button=held)]
        screen = self._output.screens[seat]
        if not _is_gap(screen, button):
            return down, up, *let_go
        if isinstance(screen, TableScreen) and screen.view.held_gap == button:
            return [up]
        self._held_gaps[seat] = button
        return *let_go, down


def _is_gap(screen: Screen, button: Button) -> bool:
    """Say whether a button is an empty place that a card can move into, in an open layout."""
    if not isinstance(screen, TableScreen) or button not in CARDS:
        return False
    table = screen.view.table
    return table.their_slots is not None and not table.slots[button].up


def _stir(at: float) -> Choice:
    """Make a choice that is no action, and so only wakes the box."""
    return Choice(0, "", at)
