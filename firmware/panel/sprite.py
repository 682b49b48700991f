"""Small pictures in the bit order of a Frame, so that placing one is a single shift."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hal.frame import EVERY_PIXEL, HEIGHT, WIDTH, Frame


class Sprite(NamedTuple):
    """A picture with its top left corner at the origin."""

    bits: Frame
    width: int
    height: int

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Sprite":
        return cls.plot(len(rows[0]), len(rows), lambda x, y: rows[y][x] == "#")

    @classmethod
    def plot(cls, width: int, height: int, lit: Callable[[int, int], bool]) -> "Sprite":
        bits = sum(1 << x * HEIGHT + y for x in range(width) for y in range(height) if lit(x, y))
        return cls(bits, width, height)

    def lit(self, x: int, y: int) -> bool:
        return x >= 0 and 0 <= y < self.height and bool(self.bits >> x * HEIGHT + y & 1)

    def at(self, x: int, y: int) -> Frame:
        """Place the sprite by its top left corner.

        It may hang over the sides, but not the top or bottom.
        """
        return moved(self.bits, x, y) & EVERY_PIXEL

    def centred(self, y: int, x: int = WIDTH // 2) -> Frame:
        return self.at(x - (self.width + 1) // 2, y)

    def ending_at(self, x: int, y: int) -> Frame:
        return self.at(x - self.width, y)

    def emboldened(self) -> "Sprite":
        return Sprite(self.bits | self.bits << HEIGHT, self.width + 1, self.height)

    def doubled(self) -> "Sprite":
        """Return the sprite at twice the size, with the steps of its diagonals filled in."""

        def lit(x: int, y: int) -> bool:
            column, row = x // 2, y // 2
            beside, above = column + (1 if x % 2 else -1), row + (1 if y % 2 else -1)
            on_a_diagonal = self.lit(beside, row) and self.lit(column, above)
            return self.lit(column, row) or (on_a_diagonal and not self.lit(beside, above))

        return Sprite.plot(self.width * 2, self.height * 2, lit)


def moved(frame: Frame, x: int, y: int) -> Frame:
    shift = x * HEIGHT + y
    return frame << shift if shift >= 0 else frame >> -shift


def block(x: int, y: int, width: int, height: int) -> Frame:
    """Draw a filled rectangle."""
    first_pixel_of_each_column = ((1 << width * HEIGHT) - 1) // ((1 << HEIGHT) - 1)
    return first_pixel_of_each_column * ((1 << height) - 1) << x * HEIGHT + y


def rounded(x: int, y: int, width: int, height: int) -> Frame:
    return block(x + 1, y, width - 2, height) | block(x, y + 1, width, height - 2)


def outline(x: int, y: int, width: int, height: int) -> Frame:
    return rounded(x, y, width, height) ^ block(x + 1, y + 1, width - 2, height - 2)


CHEQUER: Frame = int.from_bytes((b"\x55" * 8 + b"\xaa" * 8) * (WIDTH // 2), "little")


class Sheet:
    """Files of text art: a line of ':' and names, then their pictures side by side.

    A file is read only when a name is wanted that those before it lack.
    """

    def __init__(self, *files: str) -> None:
        self._files = files
        self.sprite = cache(self._sprite)

    def __contains__(self, name: str) -> bool:
        return any(name in _art(file) for file in self._files)

    def _sprite(self, name: str) -> Sprite:
        for file in self._files:
            if name in _art(file):
                return Sprite.from_rows(_art(file)[name])
        raise KeyError(name)


@cache
def _art(file: str) -> dict[str, tuple[str, ...]]:
    pictures: dict[str, tuple[str, ...]] = {}
    text = (Path(__file__).parent / "art" / f"{file}.txt").read_text(encoding="utf-8")
    for band in text.split("\n\n"):
        (_, *names), *rows = (line.split() for line in band.splitlines())
        pictures.update(zip(names, zip(*rows, strict=True), strict=True))
    return pictures


icon = Sheet("icons").sprite
