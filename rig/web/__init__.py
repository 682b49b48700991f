"""Pages of `speedbox serve`: in a real browser, or on virtual time."""
