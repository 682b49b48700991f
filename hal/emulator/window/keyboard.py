"""Turns the keyboard into fingers on buttons, menu keys and typed text."""

import pygame

from hal.emulator.fingers import Fingers
from hal.emulator.side_channel import SideChannel
from hal.events import Button, MenuKey
from hal.keymap import MENU_KEYS, SCANCODES, KeyMap, key_legend

_MENU_KEYS = {SCANCODES[name]: key for name, key in MENU_KEYS.items()} | {
    pygame.KSCAN_KP_ENTER: MenuKey.ENTER
}
_REPEATING = (pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_BACKSPACE)
_REPEAT_MS = 400, 100  # after, and then every
# Indexed by key code, this wrapper looks up the scancode's item, which here is the scancode.
_SCANCODE_OF = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]


class Keyboard:
    """Handles the window's keyboard events."""

    def __init__(self, fingers: Fingers, channel: SideChannel, keys: KeyMap) -> None:
        self.full_screen = False
        self.legends = _local_legends(keys)
        self._fingers = fingers
        self._channel = channel
        self._keys = keys
        self._switches = {
            SCANCODES[name]: (seat, Button(button))
            for seat, names in enumerate(keys)
            for button, name in enumerate(names)
        }
        self._down: set[int] = set()
        self._field: pygame.Rect | None = None
        self._is_composing = False  # then Enter, Esc and the rest are the input method's
        self._is_held_over = False  # the key that opened the screen must not repeat into it
        pygame.key.set_repeat(*_REPEAT_MS)
        pygame.key.stop_text_input()  # or holding a key opens the accent menu on a Mac

    def type_into(self, field: pygame.Rect | None) -> None:
        """Start typing into a field, or with None stop.

        While there is a field, no key is a button. An input method opens beside it.
        """
        if field == self._field:
            return
        self._field, self._is_composing, self._is_held_over = field, False, bool(self._down)
        if field:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def handle(self, event: pygame.Event) -> bool:
        """Handle a keyboard event. Return False if it asks to quit."""
        match event.type:
            case pygame.KEYDOWN if _is_ctrl(event, "q"):
                return False
            case pygame.KEYDOWN if event.scancode not in self._down or event.scancode in _REPEATING:
                self._down.add(event.scancode)
                self._is_held_over = False
                if not self._is_composing:
                    self._press(event)
            case pygame.KEYUP:
                self._down.discard(event.scancode)
                self._is_held_over &= bool(self._down)
                self._fingers.release(event.scancode)
            case pygame.TEXTEDITING if self._field:
                self._is_composing = bool(event.text)
            case pygame.TEXTINPUT if self._field and not self._is_held_over:
                self._is_composing = False
                self._channel.type(event.text)
            case pygame.KEYMAPCHANGED:
                self.legends = _local_legends(self._keys)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self._is_held_over = self._is_composing = False
                self._fingers.release_all()  # their releases will go to another window
        return True

    def _press(self, event: pygame.Event) -> None:
        if event.scancode in self._switches and not self._field:
            self._fingers.press(event.scancode, self._switches[event.scancode])
        elif event.key == pygame.K_ESCAPE:
            self._channel.send(MenuKey.ESCAPE)
        elif event.scancode in _MENU_KEYS and not event.mod & pygame.KMOD_ALT:  # as in Alt+Tab
            self._channel.send(_MENU_KEYS[event.scancode])
        elif event.key == pygame.K_F11:
            self.full_screen = not self.full_screen
        elif not self._field:
            self._channel.type()


def _is_ctrl(event: pygame.Event, letter: str) -> bool:
    """Say whether the event is Ctrl with that letter.

    A layout without the letter, such as Russian or Greek, has it where a US keyboard does.
    """
    if not event.mod & pygame.KMOD_CTRL or event.mod & pygame.KMOD_ALT:  # both: Windows's AltGr
        return False
    if _SCANCODE_OF[ord(letter)]:
        return bool(event.key == ord(letter))
    return bool(event.scancode == SCANCODES[letter])


def _local_legends(keys: KeyMap) -> list[list[str]]:
    """Return what is printed on these keys in the user's layout: "a" is Q on a French keyboard."""
    latin = [code for code in range(0x21, 0x100) if chr(code).isprintable()]
    printed = {int(_SCANCODE_OF[code]): chr(code).upper() for code in latin}
    return [[printed.get(SCANCODES[name], key_legend(name)) for name in names] for names in keys]
