"""The words of the line on a page's table that says what can be done, or what has happened."""

from firmware.app.screens import TableScreen
from firmware.words import Text, _, joined, ngettext
from game.play.advice import what_to_say
from game.play.view import Advice, SeatView

# Translators: a card whose rank is one above or below the pile's.
_RULE = _("Play a card one higher or one lower")
_CALLS = {  # the table waits for these
    Advice.FILL_GAP: _("Tap a card that covers others, to fill the gap"),
    Advice.STACK: _("Tap one of two equal cards, to stack them"),
    # Translators: to flip is to turn a card face up onto a pile. It is not to draw one.
    Advice.PICK_A_PILE: _("Only you can flip. Tap a pile for your card"),
    Advice.SLAP: _("Slap the smaller pile!"),
}
_REMARKS = {
    Advice.PLAY: _RULE,
    Advice.DEALING: _RULE,
    Advice.WAIT: _("No card fits. Wait for them, or for the flip"),
    Advice.PLAYED_FOR_YOU: _("Time was up, so that card was played for you"),
    Advice.MOVED_FOR_YOU: _("Time was up, so that card was moved for you"),
    Advice.PICKED_FOR_YOU: _("Time was up, so a pile was picked for you"),
    Advice.FLIPPING: _("No card fits. Wait for the flip"),
    Advice.MIXING: _("Nothing left to flip: mixing the piles"),
    Advice.MIXING_A_TIE: _("It's a tie so far: mixing the piles"),
    Advice.MIXED: _("The piles are mixed. Play on!"),
    Advice.RESUMING: _("Get ready to play on"),
    Advice.THEY_PICK: _("Only they can flip. They are picking a pile"),
}


def note(screen: TableScreen) -> tuple[Text, str]:
    """Word the line, and give its tone."""
    view, table = screen.view, screen.view.table
    advice = what_to_say(view)
    if screen.lesson and advice is not Advice.SLAP:
        return (_("Yes!"), "win") if screen.lesson.done else ("", "")
    if result := table.result:
        if result.reason != "out":
            return _("Dead end: no moves left"), "call"
        if result.winner == table.seat:
            return _("No cards left!"), "win"
        return _("{name} has no cards left", name=screen.seating.names[1]), "call"
    if advice is None:
        is_before_first_try = view.verdict is None and view.aim is not None
        return (_RULE if is_before_first_try else ""), ""
    if advice in _CALLS:
        return _CALLS[advice], "call"
    if advice in _REMARKS:
        return _REMARKS[advice], ""
    return _about_this_table(advice, screen)


def _about_this_table(advice: Advice, screen: TableScreen) -> tuple[Text, str]:
    """Word the advice that names a pile, a player or a number."""
    view, table = screen.view, screen.view.table
    match advice:
        case Advice.PILE_CLOSED if bool(table.barred) != screen.is_mirrored:
            return _("You flipped on the left pile, so play there first"), ""
        case Advice.PILE_CLOSED:
            return _("You flipped on the right pile, so play there first"), ""
        case Advice.ONE_PILE if table.piles_in_use[0]:
            return _("One pile: they have no cards to flip"), ""
        case Advice.ONE_PILE:
            return _("One pile: you have no cards to flip"), ""
        case Advice.SLAP_SOON:
            return joined(". ", _ending(screen), _("Get ready to slap the smaller pile")), ""
        case Advice.NOBODY_SLAPPED:
            return joined(". ", _("Nobody slapped"), _taken(view)), ""
    return _taken(view), "good"


def _taken(view: SeatView) -> Text:
    count = view.heights[view.taken] if view.heights and view.taken is not None else 0
    return (
        ngettext("You take {n} card", "You take {n} cards", count) if count else _("You take none")
    )


def _ending(screen: TableScreen) -> Text:
    table, names = screen.view.table, screen.seating.names
    if not table.laid_out(0):
        # Translators: played all the cards that were laid out, which ends a round.
        return _("You cleared")
    return _("Dead end") if table.laid_out(1) else _("{name} cleared", name=names[1])
