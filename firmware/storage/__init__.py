"""What the box remembers: settings, scores and recent records."""
