"""The emulator replaces the wires, not the drivers."""
