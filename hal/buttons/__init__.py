"""From raw pin edges to presses that can be trusted."""
