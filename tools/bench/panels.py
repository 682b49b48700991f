"""Two models of the SSD1306, fed the recorded transfers only after the timing is over."""

from collections import deque

from game.tables.moves import SEATS
from hal.emulator.controller import Controller
from rig.screen_reader import read_table


class Panels:
    def __init__(self, transfers=None):
        self.transfers = deque() if transfers is None else transfers
        self._controllers = [Controller("ssd1306") for _ in SEATS]

    @property
    def frames(self):
        return tuple(controller.image().frame for controller in self._controllers)

    def replay(self):
        """Decode the waiting transfers, yielding each once it has taken effect."""
        while self.transfers:
            transfer = _, seat, is_data, payload = self.transfers.popleft()
            controller = self._controllers[seat]
            (controller.data if is_data else controller.command)(bytes(payload))
            yield transfer

    def catch_up(self):
        for _ in self.replay():
            pass

    def time_of(self, frames):
        """When the last byte left that made the panels show these frames."""
        assert self.frames != frames, "the frames were there already"
        for at, *_ in self.replay():
            if self.frames == frames:
                return at
        raise AssertionError("the panels never showed the frames")


def check_shows(frames, table):
    """Read both tops and both hands off the pixels."""
    for seat in SEATS:
        seen = read_table(frames[seat])
        assert seen.tops == [table.top(seat), table.top(1 - seat)]
        assert seen.slots == [slot.up[0] if slot.up else None for slot in table.slots[seat]]
