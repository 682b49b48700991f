"""Gamepads: which seat each has, and what its buttons do."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller, sdl2

from hal.emulator.fingers import Fingers
from hal.emulator.side_channel import SideChannel
from hal.events import Button, MenuKey

# From the left of the pad to the right, like the cards.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.ROW1,
    pygame.CONTROLLER_BUTTON_X: Button.ROW2,
    pygame.CONTROLLER_BUTTON_A: Button.ROW3,
    pygame.CONTROLLER_BUTTON_B: Button.ROW4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.ROW5,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
}
_MENU_KEYS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: MenuKey.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: MenuKey.DOWN,
    pygame.CONTROLLER_BUTTON_START: MenuKey.PAUSE,
}


class Gamepads:
    """Seats gamepads as they are plugged in, and handles their events."""

    def __init__(self, fingers: Fingers, channel: SideChannel) -> None:
        self._fingers = fingers
        self._channel = channel
        self._pads: dict[int, tuple[int, controller.Controller]] = {}  # seat and pad, by instance
        self._models: list[str | None] = [None, None]  # the GUID of each seat's latest
        # Or SDL goes by the letters, which a Nintendo pad has in other places.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        with suppress(pygame.error, sdl2.error):
            pygame.joystick.init()
            controller.init()

    @property
    def seated(self) -> tuple[bool, ...]:
        taken = [seat for seat, _ in self._pads.values()]
        return 0 in taken, 1 in taken

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._seat_newcomers()
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._pads:
                self._pads.pop(event.instance_id)[1].quit()
                for button in _BUTTONS:
                    self._fingers.release((event.instance_id, button))
                self._seat_newcomers()
            case pygame.CONTROLLERBUTTONDOWN if event.instance_id in self._pads:
                seat, _ = self._pads[event.instance_id]
                if event.button in _BUTTONS:
                    finger = event.instance_id, event.button
                    self._fingers.press(finger, (seat, _BUTTONS[event.button]))
                elif event.button in _MENU_KEYS:
                    self._channel.send(_MENU_KEYS[event.button], seat)
            case pygame.CONTROLLERBUTTONUP:
                self._fingers.release((event.instance_id, event.button))

    def close(self) -> None:
        controller.quit()

    def _seat_newcomers(self) -> None:
        for index in range(controller.get_count()):
            if all(self.seated) or not controller.is_controller(index):
                continue
            with suppress(pygame.error, sdl2.error):  # unplugged again already
                # Not `as_joystick`: it goes by the index that the pad had when it was opened.
                joystick = pygame.joystick.Joystick(index)
                instance, model = joystick.get_instance_id(), joystick.get_guid()
                if instance not in self._pads:
                    seat = self._seat_for(model)
                    self._pads[instance] = seat, controller.Controller(index)
                    self._models[seat] = model

    def _seat_for(self, model: str) -> int:
        """Choose the seat that such a pad left, or else one that no other will come back to."""
        free = [seat for seat, taken in enumerate(self.seated) if not taken]
        return min(free, key=lambda seat: (self._models[seat] != model, bool(self._models[seat])))
