"""The config file: what is wired where, and the emulator's keys."""
