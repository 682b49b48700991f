"""One panel's picture, as an integer in which bit `x * HEIGHT + y` lights pixel (x, y).

Drawing is then shifts and ORs, comparing is an XOR, and `to_bytes` is already in the
controllers' order of eight vertical pixels to a byte.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH = 128
HEIGHT = 64
FRAME_BYTES = WIDTH * HEIGHT // 8

Frame = int

EVERY_PIXEL: Frame = (1 << WIDTH * HEIGHT) - 1


def to_image(frame: Frame) -> "Image":
    from PIL import Image

    packed = frame.to_bytes(FRAME_BYTES, "little")
    columns = Image.frombytes("1", (HEIGHT, WIDTH), packed, "raw", "1;R")
    return columns.transpose(Image.Transpose.TRANSPOSE)
