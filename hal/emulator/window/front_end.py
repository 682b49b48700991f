"""The window: reads its events, and redraws what has changed."""

import os
from contextlib import suppress
from functools import lru_cache

import pygame

from hal.board import BoardError, Showing
from hal.emulator.controller import PanelImage
from hal.emulator.fingers import Fingers, Switch
from hal.emulator.parts import EmulatedParts
from hal.emulator.side_channel import SideChannel
from hal.emulator.window import artwork
from hal.emulator.window.gamepads import Gamepads
from hal.emulator.window.keyboard import Keyboard
from hal.emulator.window.layout import BOX, Placement
from hal.emulator.window.mouse import Mouse
from hal.emulator.window.speaker import Speaker
from hal.events import Button
from hal.frame import HEIGHT, WIDTH
from hal.keymap import KeyMap

_WAIT_MS = 4
_SHARE_OF_DESKTOP = 0.9
_LARGEST_FIRST_SCALE = 6
_OUT_OF_SIGHT = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
# Not every desktop reports a restore, but a window that has the focus can be seen.
_BACK_IN_SIGHT = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


class Window:
    """The `FrontEnd` for a desktop, on pygame."""

    def __init__(
        self, parts: EmulatedParts, fingers: Fingers, channel: SideChannel, keys: KeyMap
    ) -> None:
        self._parts = parts
        self._fingers = fingers
        self._channel = channel
        self.window = _open_window()
        self._keyboard = Keyboard(fingers, channel, keys)
        self._mouse = Mouse(fingers, channel)
        self._gamepads = Gamepads(fingers, channel)
        self._speaker = Speaker()
        self._case = lru_cache(2)(artwork.paint_case)
        self._panel = lru_cache(4)(artwork.paint_panel)
        self._button = lru_cache(4 * len(BOX.switches))(artwork.paint_button)
        self._is_hidden = False
        self._drawn: object = None
        self._look()

    def step(self) -> bool:
        carry_on, was_full_screen = True, self._keyboard.full_screen
        for event in [pygame.event.wait(_WAIT_MS), *pygame.event.get()]:
            self._gamepads.handle(event)
            self._mouse.handle(event, self._placement, self._showing.tags)
            carry_on &= self._keyboard.handle(event) & self._handle(event)
        self._speaker.sound(self._parts.pitch)
        self._look()
        images = [panel.image() for panel in self._parts.panels]
        lit = self._fingers.lit()
        controls = lit, self._gamepads.seated, self._keyboard.legends
        if (scene := (self._placement, self._showing, images, controls)) != self._drawn:
            self._drawn = scene
            self._draw(self._placement, self._showing, images, lit)
        if self._keyboard.full_screen != was_full_screen:
            with suppress(pygame.error):  # a display may refuse
                if was_full_screen:
                    self.window.set_windowed()
                else:
                    self.window.set_fullscreen(desktop=True)
        return carry_on

    def close(self) -> None:
        self._gamepads.close()
        self.window.destroy()
        pygame.quit()

    def _handle(self, event: pygame.Event) -> bool:
        """Handle a window's event. Return False if the window is being closed."""
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._drawn = None
        elif event.type in (_BACK_IN_SIGHT if self._is_hidden else _OUT_OF_SIGHT):
            self._is_hidden = not self._is_hidden
            self._channel.hide(self._is_hidden)
        return event.type != pygame.QUIT

    def _look(self) -> None:
        """Take in the window's size and what the program is showing."""
        self._showing = showing = self._channel.showing
        size = self.window.get_surface().get_size()
        self._placement = placement = Placement.within(size, showing.alone)
        field = None
        if showing.typist is not None and showing.typist in placement.layout.seats:
            corner = placement.to_window(*placement.layout.panel_rect(showing.typist)[:2])
            field = pygame.Rect(corner, (WIDTH * placement.scale, HEIGHT * placement.scale))
        self._keyboard.type_into(field)

    def _draw(
        self,
        placement: Placement,
        showing: Showing,
        images: list[PanelImage],
        lit: frozenset[Switch],
    ) -> None:
        screen, layout, scale = self.window.get_surface(), placement.layout, placement.scale
        words, typist = showing.captions, showing.typist
        if words.title and words.title != self.window.title:
            self.window.title = words.title
        screen.fill(artwork.CASE)
        case = self._case(layout, scale, words, typist, self._gamepads.seated)
        screen.blit(case, placement.to_window(0, 0))
        notice = artwork.paint_notice(scale, words.notice) if words.notice else None
        for seat in layout.seats:
            corner = placement.to_window(*layout.panel_rect(seat)[:2])
            screen.blit(notice or self._panel(scale, images[seat]), corner)
        for seat, button in layout.switches:
            legend = self._keyboard.legends[seat][button] if typist is None else ""
            sprite = self._button(scale, seat, button, legend, (seat, button) in lit)
            centre = placement.to_window(*layout.button_centre(seat, button))
            screen.blit(sprite, sprite.get_rect(center=centre))
        self.window.flip()


def _open_window() -> pygame.Window:
    try:
        pygame.display.init()
        # With no display SDL falls back to drivers that show nothing.
        invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display answers")
        pygame.font.init()
        width, height = pygame.display.get_desktop_sizes()[0]
        room = int(width * _SHARE_OF_DESKTOP), int(height * _SHARE_OF_DESKTOP)
        scale = max(1, min(room[0] // BOX.width, room[1] // BOX.height, _LARGEST_FIRST_SCALE))
        window = pygame.Window("Speedbox", (BOX.width * scale, BOX.height * scale), resizable=True)
        window.set_icon(artwork.paint_button(2, 0, Button.ROW1, "S", lit=False))
        window.minimum_size = BOX.width, BOX.height
    except pygame.error as error:
        pygame.quit()
        raise BoardError(f"Cannot open a window: {error}.") from error
    return window
