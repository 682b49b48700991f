"""As much of the lgpio module as gpiozero and the board's checks use."""

from types import SimpleNamespace


class FakeLgpio:
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
    _OUTPUT = 2

    class error(Exception):
        pass

    def __init__(self):
        self.labels = {}
        self.open_chips = []
        self.busy = set()
        self.modes, self.levels, self.callbacks, self.debounce = {}, {}, {}, {}
        self.claimed_on = set()
        self.writes, self.pwm = [], []

    def gpiochip_open(self, chip):
        self.open_chips.append(chip)
        return chip

    def gpiochip_close(self, handle):
        self.open_chips.remove(handle)

    def gpio_get_chip_info(self, handle):
        return [0, 54, f"gpiochip{handle}", self.labels[handle]]

    def gpio_claim_input(self, handle, line, flags=0):
        if line in self.busy:
            raise self.error("GPIO busy")
        self.claimed_on.add(handle)
        self.modes[line] = flags

    def gpio_claim_output(self, handle, line):
        self.modes[line] = self._OUTPUT

    def gpio_claim_alert(self, handle, line, edges, flags):
        self.modes[line] = flags

    def gpio_free(self, handle, line):
        del self.modes[line]

    def gpio_get_mode(self, handle, line):
        return self.modes[line]

    def gpio_set_debounce_micros(self, handle, line, micros):
        self.debounce[line] = micros

    def gpio_read(self, handle, line):
        return self.levels.get(line, self.modes[line] == self.SET_PULL_UP)

    def gpio_write(self, handle, line, level):
        self.levels[line] = level
        self.writes.append((line, level))

    def tx_pwm(self, handle, line, hertz, duty):
        self.pwm.append((line, hertz, duty))

    def callback(self, handle, line, edges, function):
        self.callbacks[line] = function
        return SimpleNamespace(cancel=lambda: self.callbacks.pop(line))
