"""A table as JSON: what to draw, what to call it, and what to say.

It holds no clock but a sprint's. The page times its own effects, and knows a new one by its `id`.
"""

from typing import Any

from firmware.app.phrases import margin
from firmware.app.screens import CARDS, Actions, LessonStep, RunClock, Seating, TableScreen
from firmware.page.cards import card_name, face
from firmware.page.note import note
from firmware.page.parts import kept
from firmware.page.places import Places, places_of
from firmware.words import Text, _, joined, ngettext, pgettext
from game.play.verdicts import NEVER, SHORTEST_RUN, Call
from game.play.view import BEATS, Phase, SeatView
from game.tables.cards import Card
from game.tables.layout import SlotView
from game.tables.moves import side_of
from hal.events import Button

Json = dict[str, Any]

_YOUR_CARDS = _("Your cards")
_AIMED = pgettext("a pile", "Aimed")


def table(screen: TableScreen) -> Json:
    """Turn a table into a page's JSON, with the seat's own first in pairs. Needs `speaking`."""
    view, lesson = screen.view, screen.lesson
    line, tone = note(screen)
    has_opponent = not (lesson or view.table.game == "sprint")
    is_slap_lesson = lesson and view.phase is not Phase.PLAY
    buttons, cards, places = _buttons(screen.actions), view.table, places_of(view)
    theirs = _their_hand(cards.their_slots, cards.laid_out(1), screen.seating.numbers)
    return {
        "phase": view.phase.name.lower(),
        "players": [_player(screen, side) for side in (0, 1)],
        "hand": None if is_slap_lesson else _hand(screen, buttons, places),
        "theirs": theirs if has_opponent else None,
        "piles": [_pile(screen, side, buttons[Button.LEFT + side], places) for side in (0, 1)],
        "mirrored": screen.is_mirrored,
        "sides": cards.side_piles and [_side_pile(size) for size in cards.side_piles],
        "tag": _tag(screen.seating, cards.round, lesson),
        "note": {"text": _said(line), "tone": tone},
        "count": _count(view),
        "flash": _flash(view),
        "lock": _lock(view),
        "run": screen.run and _run(screen.run, view),
        "lesson": lesson and str(lesson.words),
    }


@kept
def _said(text: Text) -> str:
    return str(text)


def _player(screen: TableScreen, side: int) -> Json | None:
    seating, table, run = screen.seating, screen.view.table, screen.run
    left = table.left[side]
    if side and table.game == "sprint":
        if run is None or run.their_cards is None:
            return None
        left = run.their_cards
    if screen.lesson:
        return None
    stock = table.stocks[side]
    if side and table.game == "sprint":
        stock = max(0, left - len(CARDS))
    name, wins, is_open = seating.names[side], seating.wins[side], table.their_slots is not None
    return _standing(name, wins, seating.first_to, left, stock, is_open)


@kept
def _standing(name: Text, wins: int, first_to: int, left: int, stock: int, is_open: bool) -> Json:
    score = joined(", ", ngettext("{n} win", "{n} wins", wins), _("First to {wins}", wins=first_to))
    speed_cards = ngettext("{n} speed card", "{n} speed cards", stock) if is_open else ""
    return {
        "name": str(name),
        "wins": wins,
        "first_to": first_to,
        "score": str(score) if first_to else "",
        "left": left,
        "left_name": str(ngettext("{n} card left", "{n} cards left", left)),
        "stock": stock,
        "stock_name": str(speed_cards),
    }


@kept
def _side_pile(size: int) -> Json:
    name = ngettext("Side pile, {n} card", "Side pile, {n} cards", size)
    return {"size": size, "name": str(name)}


@kept
def _buttons(actions: Actions) -> list[int | None]:
    """List the button that each card and pile presses, or None if an action has borrowed it."""
    borrowed = {button for action in actions for button in action.buttons}
    return [None if button in borrowed else int(button) for button in Button]


def _hand(screen: TableScreen, buttons: list[int | None], places: Places) -> Json:
    view, numbers = screen.view, screen.seating.numbers
    held = None if view.table.their_slots is None else view.held_gap
    slots = [
        _own_slot(slot, numbers, buttons[index], index == view.hint, index == held, places[index])
        for index, slot in enumerate(view.table.slots)
    ]
    hint = ""
    if view.hint is not None and (up := view.table.slots[view.hint].up):
        hint = str(_("Hint: {card}", card=card_name(up[0], numbers)))
    return {"name": _said(_YOUR_CARDS), "slots": slots, "hint": hint}


@kept
def _own_slot(
    slot: SlotView, numbers: bool, button: int | None, hint: bool, held: bool, to: tuple[int, ...]
) -> Json:
    plain = _slot(slot, numbers, _("This one can move") if hint else "")
    return plain | {"button": button, "hint": hint, "held": held, "to": to}


@kept
def _their_hand(slots: tuple[SlotView, ...] | None, laid_out: int, numbers: bool) -> Json:
    """Describe the other player's hand. A private one shows only how many cards it has."""
    backs = [SlotView((), int(index < laid_out)) for index in range(len(CARDS))]
    return {
        # Translators: the other player's.
        "name": str(_("Their cards")),
        "open": slots is not None,
        "slots": [_slot(slot, numbers, "") for slot in slots or backs],
    }


@kept
def _slot(slot: SlotView, numbers: bool, remark: Text) -> Json:
    top, equals = next(iter(slot.up), None), len(slot.up)
    under = slot.hidden if top else 0
    name = card_name(top, numbers) if top else _("Face down") if slot.hidden else _("Empty slot")
    about = joined(
        ". ",
        ngettext("{n} of this rank", "{n} of this rank", equals) if equals > 1 else "",
        ngettext("It covers {n} card", "It covers {n} cards", under) if under else "",
        remark,
    )
    return {
        "card": face(top, numbers),
        "empty": not (top or slot.hidden),
        "under": under,
        "equals": equals,
        "name": str(name),
        "about": str(about),
    }


def _pile(screen: TableScreen, side: int, button: int | None, places: Places) -> Json:
    view, table = screen.view, screen.view.table
    height = view.heights[side] if view.heights else None
    top = table.tops[side] if height is None else None
    is_empty = not (table.piles_in_use[side] if height is None else height)
    mark, caption = _mark(view, side, places)
    is_right = bool(side) != screen.is_mirrored
    return _pile_top(is_right, top, height, is_empty, screen.seating.numbers) | {
        "button": button,
        "mark": mark,
        "caption": _said(caption),
        "by": _played_by(view, side),
    }


@kept
def _pile_top(
    is_right: bool, top: Card | None, height: int | None, empty: bool, numbers: bool
) -> Json:
    shows: Text
    if empty:
        shows = pgettext("a pile", "empty")
    elif height:
        shows = ngettext("{n} card", "{n} cards", height)
    else:
        shows = card_name(top, numbers) if top else pgettext("a pile", "face down")
    name = _("Right pile, {card}", card=shows) if is_right else _("Left pile, {card}", card=shows)
    return {"card": face(top, numbers), "empty": empty, "height": height or None, "name": str(name)}


def _mark(view: SeatView, side: int, places: Places) -> tuple[str, Text]:
    """Return a pile's mark, and the word for it. The aim has a word only while it matters."""
    table = view.table
    if view.phase in (Phase.SLAP, Phase.TAKEN):
        return ("taken", pgettext("a pile", "Yours")) if side == view.taken else ("", "")
    if side == table.barred:
        return "barred", pgettext("a pile", "Closed")
    can_aim = view.choosing or (all(table.piles_in_use) and table.barred is None)
    if not can_aim or side != view.aim:
        return "", ""
    matters = view.choosing or any(Button.LEFT in to and Button.RIGHT in to for to in places)
    return "aimed", _AIMED if matters else ""


def _played_by(view: SeatView, side: int) -> int | None:
    """Say who last played on a pile, so that a card can fly in from a private hand."""
    plays = [
        (play.at, side_of(play.seat, view.table.seat))
        for play in (view.verdict, view.their_play)
        if play and play.call is Call.PLAYED and play.pile is not None
        if side_of(play.pile, view.table.seat) == side
    ]
    return max(plays)[1] if plays else None


@kept
def _tag(seating: Seating, number: int, lesson: LessonStep | None) -> str:
    if lesson:
        step = _("Step {step} of {steps}", step=lesson.step + 1, steps=lesson.steps)
        return str(seating.note or step)
    tag = joined(
        " · ",
        str(seating.note).replace("\n", " "),
        _("Round {number}", number=number) if number else "",
        # Translators: one more hand could win the match.
        _("Match point") if seating.match_point else "",
    )
    return str(tag)


def _count(view: SeatView) -> str:
    if view.phase is not Phase.COUNTDOWN or not view.beat:
        return ""
    # Translators: the call that starts play, after 3, 2, 1.
    return str(_("Speed!") if view.beat == BEATS - 1 else view.beat)


def _flash(view: SeatView) -> Json | None:
    """Return what the referee last said to this seat, if it is worth a word."""
    if not (verdict := view.verdict):
        return None
    match verdict.call:
        case Call.MISSED:
            # Translators: a miss is a wrong card. It is not a fault of the program.
            text, tone = _("Miss! That card does not fit"), "bad"
        case Call.BEATEN:
            text, tone = _("Beaten by {margin}", margin=margin(verdict.margin)), "race"
        case Call.PLAYED if verdict.run >= SHORTEST_RUN:
            text, tone = ngettext("{n} in a row", "{n} in a row", verdict.run), "good"
        case _:
            return None
    return {"id": verdict.at, "text": str(text), "tone": tone, "slot": verdict.slot}


def _lock(view: SeatView) -> Json | None:
    if view.now >= view.locked_until or view.phase is Phase.TAKEN:
        return None
    since = view.locked_at if view.locked_at > -NEVER else view.now
    text = _("Too early!") if view.phase is Phase.SLAP else _("Wait")
    return {"id": view.locked_until, "seconds": view.locked_until - since, "text": str(text)}


def _run(run: RunClock, view: SeatView) -> Json:
    """Describe a sprint's clock and ghost.

    The page runs the clock on from here, and the lead down once `steady_for` has passed.
    """
    ghost = None
    if run.lead is not None:
        ghost = {
            "lead": run.lead,
            "steady_for": run.steady_for,
            # Translators: an earlier sprint that is raced against, as in a racing game.
            "name": str(run.ghost_name or _("Ghost")),
            "words": [str(word) for word in (_("Behind"), _("Tie"), _("Ahead"))],
        }
    return {"seconds": run.seconds, "running": view.phase is Phase.PLAY, "ghost": ghost}
