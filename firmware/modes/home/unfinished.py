"""The unfinished match, as home shows it, and the screen that offers to play on with it."""

from functools import lru_cache

from firmware.app.context import Context
from firmware.app.dialogs import Confirm
from firmware.app.effects import Choice
from firmware.app.phrases import game_title
from firmware.app.scene import Effects, Enter, Home, Invitation, Open
from firmware.app.screens import VersusScreen
from firmware.app.settings import GAME, SEATED
from firmware.modes.party.call import carry_on_with_party
from firmware.modes.party.phrases import title_of
from firmware.modes.people.lineup import seated
from firmware.modes.play.dealer import Dealer
from firmware.modes.play.match_scene import MatchScene, invitation_to
from firmware.modes.play.one_match import corrected_score
from firmware.modes.play.pause import LATER, QUIT
from firmware.modes.play.trophy import Trophy
from firmware.storage.saves import SaveCheckpoint
from firmware.words import _
from game.contest.checkpoint import Checkpoint, CheckpointError, parse_checkpoint
from game.contest.match import Match
from game.play.verdicts import NEVER
from game.tables.moves import SEATS

# Translators: play on after a pause.
RESUME = _("Resume")


@lru_cache(maxsize=1)  # home asks at every step
def _read(text: str) -> Checkpoint | None:
    """Parse a checkpoint, or return None if it cannot be read."""
    try:
        return parse_checkpoint(text)
    except CheckpointError:
        return None


def _unfinished(context: Context) -> Checkpoint | None:
    """Return the saved match, with History's corrections. A party corrects its own score."""
    checkpoint = _read(context.saved.checkpoint or "")
    if checkpoint is None or checkpoint.match.party:
        return checkpoint
    return checkpoint._replace(match=corrected_score(checkpoint.match, context.standings.notes))


def unfinished_for(context: Context, seat: int) -> Invitation | None:
    """Describe the unfinished match, if this seat could take it up."""
    theirs = context.stacks.game(1 - seat)
    if context.saved.checkpoint is None or (theirs and theirs.holds_the_match):
        return None
    checkpoint = _unfinished(context)
    match = checkpoint.match if checkpoint else Match(context.settings[GAME], seated(context))
    if context.has.one_screen and match.people:  # a box may have played it in either seat
        seat = min(match.people)
    invitation = invitation_to(context, match, seat, RESUME)
    if invitation and match.party:
        return invitation._replace(title=title_of(match.party))
    return invitation


def resume_unfinished(context: Context, dealer: Dealer, choice: Choice) -> Effects:
    """Take up the unfinished match from home.

    Home has already shown it, so for two people on separate screens this press counts as Ready.
    """
    offer = offer_unfinished(context, dealer, choice)
    checkpoint = _unfinished(context)
    if checkpoint is None or checkpoint.match.party or checkpoint.match.winner is not None:
        return offer
    if len(checkpoint.match.people) > 1 and not context.has.one_screen:
        return *offer, choice._replace(action="ready")
    return offer


def offer_at_start(context: Context, dealer: Dealer) -> Effects:
    """Open the unfinished match for its own people. Anyone else starts at home."""
    checkpoint = _unfinished(context)
    people = checkpoint.match.people if checkpoint else []
    others = [Home(only=seat) for seat in SEATS if people and seat not in people]
    offer = offer_unfinished(context, dealer, Choice(0, "resume", -NEVER))
    return *offer, *(() if context.has.one_screen else others)


def offer_unfinished(context: Context, dealer: Dealer, asked: Choice) -> Effects:
    if (text := context.saved.checkpoint) is None:
        return ()
    if (checkpoint := _unfinished(context)) is None:
        question = Confirm(
            _("Cannot resume"),
            _("The unfinished match cannot be read. Scores are safe. End it?"),
            asked,
            [SaveCheckpoint(None)],
            is_wanted=lambda: context.saved.checkpoint == text,
        )
        return [Open(question)]
    if checkpoint.match.party:
        return carry_on_with_party(context, dealer, checkpoint)
    if checkpoint.match.winner is not None:  # a correction has decided it
        return SaveCheckpoint(None), Enter(Trophy(context, checkpoint.match, asked.at, dealer.deal))
    offer = Enter(Offer(context, checkpoint, dealer))
    if not context.has.owner:
        return [offer]
    match = checkpoint.match  # home has given the first seat back since they sat down
    return *(SEATED[seat].set_to(match.seats[seat].person) for seat in match.people), offer


class Offer(MatchScene):
    """Asks whether to play on with a match, end it, or leave it for later."""

    takes_notices = True

    def __init__(self, context: Context, checkpoint: Checkpoint, dealer: Dealer) -> None:
        super().__init__(context)
        self._checkpoint = checkpoint
        self._dealer = dealer

    @property
    def match(self) -> Match:
        return self._checkpoint.match

    @property
    def holds_the_match(self) -> bool:
        return True

    def invitation(self, seat: int) -> Invitation | None:
        return invitation_to(self.context, self.match, seat, RESUME)

    def screen(self, seat: int) -> VersusScreen:
        match = self.match
        return VersusScreen(
            _("Play on?"),
            _("Unfinished"),
            self.context.titles(match.seats, seat),
            (self.news(seat) or game_title(match.game),),
            self.actions(seat, RESUME, QUIT, LATER),
            match.wins_from(seat),
            match.first_to,
        )

    def go(self, choice: Choice) -> Effects:
        return self._dealer.resume(self._checkpoint, choice.at)

    def on_quit(self, choice: Choice) -> Effects:
        return self._dealer.quit(self.match, choice)
