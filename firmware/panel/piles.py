"""The two piles and the five slots. Each is cached where it stands, so a frame is a few ORs."""

from functools import cache, lru_cache
from math import ceil

from firmware.panel import cards
from firmware.panel.fonts import small, text
from firmware.panel.parts import BUTTON_PITCH
from firmware.panel.sprite import CHEQUER, block, icon, moved, outline
from game.play.verdicts import NEVER, Call, Verdict
from game.play.view import SeatView
from game.tables.cards import STANDARD_DECK, Card
from game.tables.layout import SlotView
from game.tables.moves import SLOTS, side_of
from hal.frame import WIDTH, Frame

PILE_X = (38, 66)
SLOT_Y = 33
BAR_Y = 30
BAR_STEPS = 16
THUMP_FOR = 0.12
# How long each verdict stays on the screen.
SHOWN_FOR = {Call.PLAYED: THUMP_FOR, Call.BEATEN: 1.0, Call.MISSED: 0.5}


@cache
def draw_cards_ahead(numbers: bool) -> None:
    """Fills the caches, so that no play waits for a card that is drawn for the first time."""
    for card in STANDARD_DECK:
        for index in SLOTS:
            _slot(index * BUTTON_PITCH, SlotView((card,)), False, False, False, numbers)
        for side in (0, 1):
            _pile(side, card, False, numbers)


def piles(view: SeatView, numbers: bool) -> Frame:
    table = view.table
    (left, right), (left_in_use, right_in_use) = table.tops, table.piles_in_use
    frame = _pile(0, left, table.barred == 0, numbers) if left_in_use else 0
    frame |= _pile(1, right, table.barred == 1, numbers) if right_in_use else 0
    for verdict in (view.verdict, view.their_play):
        if verdict and view.now < verdict.at + THUMP_FOR and verdict.call is Call.PLAYED:
            assert verdict.pile is not None
            frame |= _thump(side_of(verdict.pile, table.seat))
    return frame


@cache
def aim(side: int | None) -> Frame:
    if side is None:
        return 0
    if side == 0:
        return icon("aim-right").ending_at(PILE_X[0] - 2, 9)
    return icon("aim-left").at(PILE_X[1] + cards.CARD_WIDTH + 2, 9)


def slot_row(view: SeatView, numbers: bool) -> Frame:
    """Draw the five slots, and the bar of a lock."""
    steps, verdict = bar_steps(view) if view.now < view.locked_until else 0, view.verdict
    missed = None
    if verdict and verdict.call is Call.MISSED and is_showing(verdict, view.now):
        missed = verdict.slot
    held = None if view.table.their_slots is None else view.held_gap
    return _slot_row(view.table.slots, steps, held, view.hint, missed, numbers)


@lru_cache(maxsize=4)  # a play changes only one seat's, and its release and effect neither
def _slot_row(
    slots: tuple[SlotView, ...],
    steps: int,
    held: int | None,
    hint: int | None,
    missed: int | None,
    numbers: bool,
) -> Frame:
    frame = block(0, BAR_Y, steps * WIDTH // BAR_STEPS, 2) if steps else 0
    for index, slot in enumerate(slots):
        x = index * BUTTON_PITCH
        if not slot.up:
            frame |= cards.BACK.at(x, SLOT_Y) if slot.hidden else _gap(x, index == held)
        else:
            frame |= _slot(x, slot, steps > 0, index == hint, index == missed, numbers)
    return frame


def is_showing(verdict: Verdict, now: float) -> bool:
    return now < verdict.at + SHOWN_FOR.get(verdict.call, -NEVER)


def bar_steps(view: SeatView) -> int:
    share = (view.locked_until - view.now) / (view.locked_until - view.locked_at)
    return min(BAR_STEPS, ceil(share * BAR_STEPS - 1e-6))


@lru_cache(maxsize=1024)
def _slot(x: int, slot: SlotView, locked: bool, hinted: bool, missed: bool, numbers: bool) -> Frame:
    card, middle = slot.up[0], cards.CARD_WIDTH // 2
    if missed:
        ink = cards.rank(card, numbers).bits | icon("cross").centred(cards.SUIT_Y, middle)
    elif len(slot.up) > 1:
        ink = cards.rank(card, numbers).bits | small(f"x{len(slot.up)}").centred(
            cards.SUIT_Y + 1, middle
        )
    else:
        ink = cards.face(card, numbers).bits
    if locked:
        ink |= cards.DOTTED_EDGE.bits
    else:
        ink ^= (cards.BLANK if hinted else cards.EDGE).bits
    for tick in range(slot.hidden):
        ink |= block(middle - 5 * slot.hidden // 2 + 1 + 5 * tick, cards.CARD_HEIGHT + 1, 3, 2)
    return moved(ink, x, SLOT_Y)


@cache
def _gap(x: int, held: bool) -> Frame:
    if held:
        ink = cards.DOTTED_EDGE.bits | text("▼").centred(10, cards.CARD_WIDTH // 2)
    else:
        ink = block(1, cards.CARD_HEIGHT - 1, cards.CARD_WIDTH - 2, 1) & CHEQUER
    return moved(ink, x, SLOT_Y)


@cache
def _pile(side: int, top: Card | None, barred: bool, numbers: bool) -> Frame:
    if top is None:
        return cards.BACK.at(PILE_X[side], 0)
    if barred:
        cross = icon("cross").centred(cards.SUIT_Y, PILE_X[side] + cards.CARD_WIDTH // 2)
        return (
            moved(cards.DOTTED_EDGE.bits | cards.rank(top, numbers).bits, PILE_X[side], 0) | cross
        )
    return cards.solid(top, numbers).at(PILE_X[side], 0)


@cache
def _thump(side: int) -> Frame:
    """A card that has just landed is a pixel bigger."""
    return outline(PILE_X[side] - 1, 0, cards.CARD_WIDTH + 2, cards.CARD_HEIGHT + 1)
