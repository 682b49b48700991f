"""The emulator in a pygame-ce window."""
