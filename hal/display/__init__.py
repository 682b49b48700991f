"""From frames to the few bytes that bring two OLED controllers up to date."""
