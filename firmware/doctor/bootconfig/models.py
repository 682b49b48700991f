"""The Raspberry Pi models, and the sections of config.txt that each one reads."""

from typing import Literal, NamedTuple

# bcm2835 stands for every chip before the Pi 4's, as it does in the overlays' own map.
Chip = Literal["bcm2835", "bcm2711", "bcm2712"]


class Model(NamedTuple):
    """One Raspberry Pi model, as config.txt's section filters tell it from the others."""

    name: str
    board_type: int  # bits 4 to 11 of the revision code
    chip: Chip
    sections: tuple[str, ...]


SUPPORTED = (
    Model("Zero 2 W", 0x12, "bcm2835", ("pi0", "pi0w", "pi02")),
    Model("3", 0x08, "bcm2835", ("pi3",)),
    Model("3B+", 0x0D, "bcm2835", ("pi3", "pi3+")),
    Model("4", 0x11, "bcm2711", ("pi4",)),
    Model("5", 0x17, "bcm2712", ("pi5",)),
)
_OTHERS = (
    Model("1A+", 0x02, "bcm2835", ("pi1",)),
    Model("1B+", 0x03, "bcm2835", ("pi1",)),
    Model("2", 0x04, "bcm2835", ("pi2",)),
    Model("CM1", 0x06, "bcm2835", ("pi1", "cm1")),
    Model("Zero", 0x09, "bcm2835", ("pi0",)),
    Model("CM3", 0x0A, "bcm2835", ("pi3", "cm3")),
    Model("Zero W", 0x0C, "bcm2835", ("pi0", "pi0w")),
    Model("3A+", 0x0E, "bcm2835", ("pi3", "pi3+")),
    Model("CM3+", 0x10, "bcm2835", ("pi3", "pi3+", "cm3+")),
    Model("400", 0x13, "bcm2711", ("pi4", "pi400")),
    Model("CM4", 0x14, "bcm2711", ("pi4", "cm4")),
    Model("CM4S", 0x15, "bcm2711", ("pi4", "cm4s")),
    Model("CM5", 0x18, "bcm2712", ("pi5", "cm5")),
    Model("500", 0x19, "bcm2712", ("pi5", "pi500")),
    Model("CM5 Lite", 0x1A, "bcm2712", ("pi5", "cm5")),
)


def models_for(revision: int | None) -> tuple[Model, ...]:
    """Return the Pi with this revision code; failing that, every Pi that the card might go into."""
    board_type = None if revision is None else revision >> 4 & 0xFF
    known = tuple(model for model in SUPPORTED + _OTHERS if model.board_type == board_type)
    return known or SUPPORTED
