"""From a button, a key or a page's choice to one of a screen's actions."""

from collections.abc import Sequence

from firmware.app.effects import Choice
from firmware.app.screens import Action, Screen
from hal.events import Button, ButtonEvent, KeyEvent, MenuKey

Input = ButtonEvent | KeyEvent | Choice

# The button that a key stands for, where no action lists it.
USUAL_KEYS = {
    MenuKey.LEFT: Button.LEFT,
    MenuKey.RIGHT: Button.RIGHT,
    MenuKey.ENTER: Button.ROW5,
    MenuKey.ESCAPE: Button.LEFT,
}


def action_for(given: Input, screen: Screen) -> Action | None:
    if isinstance(given, Choice):
        return next((each for each in screen.actions if each.name == given.action), None)
    if isinstance(given, KeyEvent) and (listed := _listing(given.key, screen)):
        return listed
    if isinstance(given, KeyEvent) and given.key is MenuKey.BACK:
        return action_for(given._replace(key=MenuKey.ESCAPE), screen)
    button = USUAL_KEYS.get(given.key) if isinstance(given, KeyEvent) else given.button
    return next((each for each in screen.actions if button in each.buttons), None)


def keyboard_seat(event: KeyEvent, screens: Sequence[Screen], in_game: Sequence[bool]) -> int:
    """Choose the seat whose screen has most use for a key. One that is in a game comes first."""

    def use(seat: int) -> tuple[bool, bool, bool]:
        action = action_for(event, screens[seat])
        is_listed = bool(_listing(event.key, screens[seat]))
        return bool(action and action.name), in_game[seat], is_listed

    return max(event.seat, 1 - event.seat, key=use)


def _listing(key: MenuKey, screen: Screen) -> Action | None:
    return next((each for each in screen.actions if key in each.keys), None)
