"""Sounds the piezo's pin through the computer's speaker, if it has one."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

_SAMPLE_RATE = 44_100
_AMPLITUDE = 2_500
_LOOP_SECONDS = 0.1


class Speaker:
    """Plays the piezo's tone on the computer."""

    def __init__(self) -> None:
        self._pitch = 0.0
        self._works = False
        with suppress(pygame.error, NotImplementedError), _stderr_silenced():
            pygame.mixer.init(_SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
            self._works = True

    def sound(self, pitch: float) -> None:
        if self._works and pitch != self._pitch:
            self._pitch = pitch
            pygame.mixer.stop()
            if pitch:
                pygame.mixer.Sound(buffer=square_wave(pitch)).play(loops=-1)


def square_wave(hertz: float) -> bytes:
    """Make a tone of a whole number of cycles, so that it loops without a click."""
    cycles = max(1, round(hertz * _LOOP_SECONDS))
    length = round(cycles * _SAMPLE_RATE / hertz)
    levels = (_AMPLITUDE, -_AMPLITUDE)
    return array("h", [levels[2 * cycles * i // length % 2] for i in range(length)]).tobytes()


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silence stderr, where ALSA prints a screenful of complaints if there is no sound card."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
