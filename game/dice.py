"""Randomness that a copy of a hand can repeat."""

from copy import copy
from random import Random


class Dice:
    """A generator whose copies draw the same numbers. Copying is put off until a draw."""

    def __init__(self, rng: Random, shared: bool = False) -> None:
        self._rng = rng
        self._shared = shared

    def copy(self) -> "Dice":
        self._shared = True
        return Dice(self._rng, shared=True)

    @property
    def rng(self) -> Random:
        """Return the generator, for immediate use. Do not keep it: a later copy may share it."""
        if self._shared:
            self._rng, self._shared = copy(self._rng), False
        return self._rng
