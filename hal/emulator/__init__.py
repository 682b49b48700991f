"""The emulator replaces the wires, not the drivers."""

from hal.emulator.launch import run
from hal.emulator.parts import crossed

__all__ = ["crossed", "run"]
