"""A seat's five slots, and the moves between them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.tables.cards import Cards


class Slot(NamedTuple):
    """The cards behind one of a seat's five buttons."""

    up: Cards = ()  # more than one only where equal ranks are stacked
    down: Cards = ()

    @property
    def hidden(self) -> int:
        return len(self.down)

    def without(self, count: int) -> "Slot":
        """Return the slot once its top cards have left. An uncovered card turns up at once."""
        if count < len(self.up):
            return Slot(self.up[count:], self.down)
        return face_up_on_top(self.down)


class SlotView(NamedTuple):
    """A slot as it looks from above."""

    up: Cards = ()
    hidden: int = 0


def face_up_on_top(cards: Cards) -> Slot:
    return Slot(cards[:1], cards[1:])


def cards_in(slots: tuple[Slot, ...]) -> int:
    count = 0
    for up, down in slots:
        count += len(up) + len(down)
    return count


def shift_targets(slots: Sequence[Slot | SlotView], source: int, stacking: bool) -> list[int]:
    """Return where a slot's face-up cards may move. Stacks come first, as they keep a gap free."""
    moving = slots[source]
    targets = []
    if stacking and moving.up:
        rank = moving.up[0].rank
        targets += [
            index
            for index, slot in enumerate(slots)
            if index != source and slot.up and slot.up[0].rank == rank
        ]
    if moving.hidden:
        targets += [index for index, slot in enumerate(slots) if not slot.up]
    return targets
