"""/sys/class/pwm and the device tree behind it, as each overlay leaves them."""

import struct

BCM2835, RP1 = "brcm,bcm2835-pwm", "raspberrypi,rp1-pwm"


class FakePwm:
    def __init__(self, folder):
        self.chips = folder / "class" / "pwm"
        self.chips.mkdir(parents=True)
        self._tree = folder / "devicetree"

    def add_hardware(self, number, functions, driver=BCM2835):
        """`functions` has the overlay's `func` for each of its pins."""
        handle = 200 + number
        group = {"phandle": [handle], "brcm,pins": functions, "brcm,function": functions.values()}
        self._node(f"soc/gpio@7e200000/pwm_pins{number}", group)
        node = self._node(f"soc/pwm@{number}", {"compatible": driver, "pinctrl-0": [handle]})
        return self._chip(number, node)

    def add_software(self, number, pin):
        node = self._node(f"pwm_gpio@{pin:x}", {"compatible": "pwm-gpio", "gpios": [7, pin, 0]})
        return self._chip(number, node)

    def _node(self, name, properties):
        node = self._tree / name
        node.mkdir(parents=True)
        for key, value in properties.items():
            if isinstance(value, str):
                (node / key).write_text(f"{value}\0")
            else:
                (node / key).write_bytes(struct.pack(f">{len(value)}I", *value))
        return node

    def _chip(self, number, node):
        chip = self.chips / f"pwmchip{number}"
        (chip / "device").mkdir(parents=True)
        (chip / "device" / "of_node").symlink_to(node)
        (chip / "export").touch()
        return chip


def export(chip, number):
    channel = chip / f"pwm{number}"
    channel.mkdir()
    for name in ("period", "duty_cycle", "enable"):
        (channel / name).write_text("0\n")
    return channel


def pitch(channel):
    """In hertz; 0 is silence."""
    period, duty, on = (
        int((channel / name).read_text() or 0) for name in ("period", "duty_cycle", "enable")
    )
    return round(1e9 / period) if on and 0 < duty < period else 0
