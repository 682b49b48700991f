"""Turns the mouse into fingers on buttons, and into clicks on the panels."""

import pygame

from hal.emulator.fingers import Fingers
from hal.emulator.side_channel import SideChannel
from hal.emulator.window.layout import Placement
from hal.events import MenuKey


class Mouse:
    """Handles the window's mouse events."""

    def __init__(self, fingers: Fingers, channel: SideChannel) -> None:
        self._fingers = fingers
        self._channel = channel

    def handle(self, event: pygame.Event, placement: Placement, tags: tuple[int, int]) -> None:
        """Handle a mouse event.

        `placement` and `tags` are those of the picture that the person was looking at.
        """
        match event.type, getattr(event, "button", None):
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT | pygame.BUTTON_RIGHT:
                self._click(event, placement, tags)
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_WHEELUP | pygame.BUTTON_WHEELDOWN:
                pixel, is_up = placement.pixel_at(event.pos), event.button == pygame.BUTTON_WHEELUP
                seat = pixel[0] if pixel else None
                self._channel.send(MenuKey.UP if is_up else MenuKey.DOWN, seat)
            case pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT:
                self._fingers.release("mouse")
                self._fingers.release("latch")

    def _click(self, event: pygame.Event, placement: Placement, tags: tuple[int, int]) -> None:
        """Handle a click.

        A right click keeps a button down through the next left click: a mouse's two fingers.
        """
        is_left = event.button == pygame.BUTTON_LEFT
        if switch := placement.switch_at(event.pos):
            finger = "mouse" if is_left else "latch"
            self._fingers.release(finger)
            self._fingers.press(finger, switch)
        elif placement.is_on_pause(event.pos):
            self._channel.send(MenuKey.PAUSE)
        elif is_left and (pixel := placement.pixel_at(event.pos)):
            self._channel.click(*pixel, tags[pixel[0]])
        else:
            self._channel.type()
