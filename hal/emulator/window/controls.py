"""Turns the keyboard, the mouse and gamepads into fingers on buttons."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller, sdl2

from hal.emulator.fingers import Fingers
from hal.emulator.window.layout import Placement
from hal.events import Button
from hal.keymap import SCANCODES, KeyMap, key_legend

# From the left of the pad to the right, like the cards.
_GAMEPAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.ROW1,
    pygame.CONTROLLER_BUTTON_X: Button.ROW2,
    pygame.CONTROLLER_BUTTON_A: Button.ROW3,
    pygame.CONTROLLER_BUTTON_B: Button.ROW4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.ROW5,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
}


class Controls:
    def __init__(self, fingers: Fingers, keys: KeyMap) -> None:
        self._fingers = fingers
        self._keys = {
            SCANCODES[name]: (seat, Button(button))
            for seat, names in enumerate(keys)
            for button, name in enumerate(names)
        }
        self._pads: dict[int, tuple[int, controller.Controller]] = {}  # seat and pad, by instance
        with suppress(pygame.error, sdl2.error):
            controller.init()

    @property
    def has_gamepad(self) -> tuple[bool, ...]:
        taken = [seat for seat, _ in self._pads.values()]
        return 0 in taken, 1 in taken

    def handle(self, event: pygame.Event, placement: Placement) -> bool:
        """False if the event asks to quit."""
        fingers = self._fingers
        match event.type:
            case pygame.QUIT:
                return False
            case pygame.KEYDOWN if event.key == pygame.K_q and event.mod & pygame.KMOD_CTRL:
                return False
            case pygame.KEYDOWN if event.scancode in self._keys:
                fingers.press(event.scancode, self._keys[event.scancode])
            case pygame.KEYDOWN if event.key == pygame.K_ESCAPE:
                fingers.pause()
            case pygame.KEYUP:
                fingers.release(event.scancode)
            case pygame.MOUSEBUTTONDOWN if event.button in (1, 3):
                self._click(event, placement)
            case pygame.MOUSEBUTTONUP if event.button == 1:
                fingers.release("mouse")
                fingers.release("latch")
            case pygame.WINDOWFOCUSLOST:
                fingers.release_all()  # their releases will go to another window
            case pygame.CONTROLLERDEVICEADDED:
                self._seat_gamepads()
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._pads:
                del self._pads[event.instance_id]
                for pad_button in _GAMEPAD_BUTTONS:
                    fingers.release((event.instance_id, pad_button))
                self._seat_gamepads()
            case pygame.CONTROLLERBUTTONDOWN if event.instance_id in self._pads:
                self._press_on_gamepad(event.instance_id, event.button)
            case pygame.CONTROLLERBUTTONUP:
                fingers.release((event.instance_id, event.button))
        return True

    def _click(self, event: pygame.Event, placement: Placement) -> None:
        """A right click keeps a button down through the next left click: a mouse's two fingers."""
        if switch := placement.switch_at(event.pos):
            finger = "mouse" if event.button == 1 else "latch"
            self._fingers.release(finger)
            self._fingers.press(finger, switch)
        elif placement.is_on_pause(event.pos):
            self._fingers.pause()

    def _seat_gamepads(self) -> None:
        for index in range(controller.get_count()):
            if all(self.has_gamepad) or not controller.is_controller(index):
                continue
            with suppress(pygame.error, sdl2.error):  # unplugged again already
                pad = controller.Controller(index)
                seat = self.has_gamepad.index(False)
                self._pads.setdefault(pad.as_joystick().get_instance_id(), (seat, pad))

    def _press_on_gamepad(self, instance: int, pad_button: int) -> None:
        seat, _ = self._pads[instance]
        if pad_button in _GAMEPAD_BUTTONS:
            self._fingers.press((instance, pad_button), (seat, _GAMEPAD_BUTTONS[pad_button]))
        elif pad_button == pygame.CONTROLLER_BUTTON_START:
            self._fingers.pause(seat)


def local_legends(keys: KeyMap) -> list[list[str]]:
    """What is printed on these keys in the user's layout: "a" is Q on a French keyboard."""
    # Indexed by key code, this wrapper looks up the scancode's item, which here is the scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    latin = [code for code in range(0x21, 0x100) if chr(code).isprintable()]
    printed = {int(scancode_of[code]): chr(code).upper() for code in latin}
    return [[printed.get(SCANCODES[name], key_legend(name)) for name in names] for names in keys]
