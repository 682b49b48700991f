"""Arriving at Sprint by a link, which names a deal or carries a friend's run."""

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.scene import Effects, Enter, Home, Open
from firmware.modes.play.dealer import Dealer
from firmware.modes.sprint.lobby import SPRINT, SprintLobby, deal_numbered
from firmware.modes.sprint.session import Session
from firmware.words import _
from game.sprint.deals import DEALS
from game.sprint.shared import BadSprint, LinkFault, SharedSprint, parse_shared

_REFUSALS = {
    LinkFault.TOO_LONG: _(
        "This link is too long to be a sprint. Ask your friend to send it again."
    ),
    LinkFault.NEWER: _("This link is from a newer Speedbox. Go online, and open it again."),
    LinkFault.DAMAGED: _(
        "Part of this link is missing or wrong. Ask your friend to send it again."
    ),
    LinkFault.IMPOSSIBLE: _("The sprint in this link breaks the rules, so you cannot race it."),
}


def open_linked_deal(context: Context, dealer: Dealer, number: str) -> Effects:
    """Open the sprint whose number is in a link, or say that there is no such deal."""
    if deal := deal_numbered(number):
        return _arrive(context, dealer, deal, None)
    body = _("This link names no deal. Deals go from 1 to {last}.", last=DEALS[-1])
    return [Open(Notice(SPRINT, body))]


def open_shared_sprint(context: Context, dealer: Dealer, text: str) -> Effects:
    try:
        friend = parse_shared(text)
    except BadSprint as refusal:
        return [Open(Notice(SPRINT, _REFUSALS[refusal.fault]))]
    return _arrive(context, dealer, friend.run.deal, friend)


def _arrive(context: Context, dealer: Dealer, deal: int, friend: SharedSprint | None) -> Effects:
    session = Session(context, dealer.choose, friend)
    session.deal = deal
    return Home(), Enter(SprintLobby(session, explains=True))
