"""The course: its map, starting a challenge, and what follows one."""
