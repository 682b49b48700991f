"""The emulator replaces the wires, not the drivers."""

from hal.emulator.launch import run

__all__ = ["run"]
