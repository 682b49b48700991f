"""What is connected where, in BCM pin numbers. The defaults are the standard SPI build."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

Driver = Literal["ssd1306", "ssd1309", "sh1106"]
# "unknown" is a slow way of writing that all three show, though an SH1106 loses two columns.
DriverOrUnknown = Driver | Literal["unknown"]
Bus = Literal["spi", "i2c"]


class DisplayWiring(NamedTuple):
    """One panel's controller, and how it is connected."""

    driver: DriverOrUnknown = "ssd1306"
    bus: Bus = "spi"
    port: int = 0
    chip_select: int = 0  # SPI only
    speed_hz: int = 8_000_000  # SPI only: config.txt sets the speed of an I2C bus
    address: int = 0x3C  # I2C only
    rotate: int = 0


class SeatWiring(NamedTuple):
    """One seat's button pins and its panel."""

    row: tuple[int, ...]
    left: int
    right: int
    display: DisplayWiring

    @property
    def pins(self) -> tuple[int, ...]:
        """Return the seven button pins, in the order of `Button`."""
        return (*self.row, self.left, self.right)


class Wiring(NamedTuple):
    """How the whole box is wired, and how its buttons are filtered."""

    # The seats' numbers interleave because the Pi serves simultaneous interrupts lowest pin first.
    seats: tuple[SeatWiring, SeatWiring] = (
        SeatWiring((4, 17, 18, 27, 22), 5, 23, DisplayWiring(chip_select=0, address=0x3C)),
        SeatWiring((13, 19, 16, 26, 20), 6, 21, DisplayWiring(chip_select=1, address=0x3D)),
    )
    chip: int | None = None  # None: found by its label
    debounce_ms: float = 10
    dc: int = 24  # shared by the SPI panels
    reset: int | None = 25  # likewise
    piezo: int | None = 12
    power: int | None = 3  # the kernel watches this pin, not Speedbox
    noise_ms: float = 0.25  # a shorter closure is no press
    reset_on_i2c: bool = False  # most I2C modules have no RES pin

    @property
    def button_pins(self) -> tuple[int, ...]:
        """Return all fourteen button pins, seat by seat."""
        return (*self.seats[0].pins, *self.seats[1].pins)

    def with_button_pins(self, pins: Sequence[int]) -> "Wiring":
        first, second = (
            SeatWiring(tuple(row), left, right, seat.display)
            for seat, (*row, left, right) in zip(self.seats, (pins[:7], pins[7:]), strict=True)
        )
        return self._replace(seats=(first, second))

    def with_display(self, seat: int, **changes: Any) -> "Wiring":
        seats = list(self.seats)
        seats[seat] = seats[seat]._replace(display=seats[seat].display._replace(**changes))
        return self._replace(seats=(seats[0], seats[1]))

    def with_unknown_drivers(self) -> "Wiring":
        return self.with_display(0, driver="unknown").with_display(1, driver="unknown")

    @property
    def uses_spi(self) -> bool:
        return any(seat.display.bus == "spi" for seat in self.seats)

    @property
    def reset_line(self) -> int | None:
        """Return the pin that is pulsed at start, if any."""
        return self.reset if self.uses_spi or self.reset_on_i2c else None
