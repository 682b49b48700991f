"""The review of a finished hand: the moments that cost a seat most, and a second try at each."""
