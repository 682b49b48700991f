"""Draws the wiring of the configs in this folder. Run it with `make wiring`."""
