"""Two seats of seven buttons and a display, and a buzzer: on the Pi, or emulated."""

from hal.board import Board, BoardError
from hal.events import Button, ButtonEvent
from hal.wiring import Wiring

__all__ = ["Board", "BoardError", "Button", "ButtonEvent", "Wiring"]
