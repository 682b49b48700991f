"""Resetting the scores, and bringing back whatever was reset, removed or undone."""

from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import counted
from firmware.app.scene import Back, Effects, Open
from firmware.modes.backup.notices import in_words
from firmware.storage.saves import BringBack, Removal, RemovalCause, ResetScores
from firmware.words import _

# Translators: a menu of removed names and reset scores, which can be had again.
BRING_BACK = _("Bring back")
_NOTES = {
    RemovalCause.NAME: _("A removed name"),
    RemovalCause.RESET: _("From before a reset"),
    RemovalCause.RESTORE: _("From an undone restore"),
    RemovalCause.UNKNOWN: _("Hidden before an update"),
}


def reset_item() -> Item:
    def reset(choice: Choice) -> Effects:
        body = _("You can undo this here. Backups keep the old scores.")
        return [Open(Confirm(_("Reset scores?"), body, choice, [ResetScores()]))]

    return Item(_("Reset scores"), _("Names and settings stay"), choose=reset)


def bring_back_items(context: Context) -> list[Item]:
    """Return no row unless something can be brought back."""
    if not context.saved.removals:
        return []

    def items(seat: int) -> list[Item]:
        return [_item(each) for each in context.saved.removals] or [Item(_("Nothing is removed"))]

    return [link(BRING_BACK, _("Removed names, reset scores"), partial(Menu, BRING_BACK, items))]


def _item(removal: Removal) -> Item:
    what = in_words(removal.holds)

    def ask(choice: Choice) -> Effects:
        done = Notice(_("Brought back"), _("Added {what}.", what=what))
        if_yes = BringBack(removal.number), Back(), Open(done)
        body = _("Adds {what}. Yours are kept.", what=what)
        return [Open(Confirm(_("Bring back?"), body, choice, if_yes))]

    label = counted(removal.holds.hands, removal.holds.sprints) or what
    return Item(label, _NOTES[removal.cause], choose=ask, key=f"removal {removal.number}")
