"""The emulator in a terminal."""
