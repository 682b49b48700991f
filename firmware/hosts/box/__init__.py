"""The host with buttons and panels: a real box, or the emulator on a desktop."""
