"""The Pi's config.txt: which of its lines take a pin or a bus that the box needs."""
