"""Exports, checks and draws the printed enclosure. Run it with `make enclosure`."""
