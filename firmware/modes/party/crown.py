"""The end of a knock-out."""

from collections.abc import Collection

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.scene import Effects, Enter, Home, Shared, Sound
from firmware.app.screens import ANY_BUTTON, Action, PosterScreen
from firmware.modes.party.phrases import bracket_of, name_of
from firmware.storage.saves import SaveCheckpoint
from firmware.words import Text, _
from game.contest.party import KnockOut
from game.play.verdicts import NEVER
from game.tables.moves import SEATS

CROWN_FOR = 2.0  # before a press may take it away


def crown(context: Context, party: KnockOut) -> Effects:
    is_walkover = len(party.winners) - 1 in party.walkovers
    # Translators: went away.
    note = _("The other player left") if is_walkover else _("Last one standing")
    name, bracket = name_of(context, party.champion), bracket_of(context, party)
    poster = PosterScreen(name, "", _("The winner is"), note, "crown", bracket=bracket)
    return Enter(Crowning(poster)), Sound(sounds.CHAMPION)


class Crowning(Shared):
    """Shows the winner, for long enough that the final's last presses cannot dismiss it."""

    def __init__(self, crown: PosterScreen) -> None:
        self._crown = crown
        self._listens_from = NEVER  # until it is first shown
        self._is_over = False

    @property
    def people(self) -> Collection[int]:
        return SEATS

    @property
    def holds_the_match(self) -> bool:
        return not self._is_over

    def doing(self, name: Text) -> Text:
        return _("{name} won the knock-out", name=self._crown.headline)

    @property
    def deadline(self) -> float:
        return NEVER if self._crown.actions else self._listens_from

    def screen(self, seat: int) -> PosterScreen:
        return self._crown

    def advance(self, now: float) -> Effects:
        self._listens_from = min(self._listens_from, now + CROWN_FOR)
        if now >= self._listens_from:
            # Translators: a button that closes the screen.
            self._crown = self._crown._replace(actions=(Action("done", _("Done"), ANY_BUTTON),))
        return ()

    def on_done(self, choice: Choice) -> Effects:
        """Go home. Only the first to leave clears the checkpoint: a new match may follow."""
        was_over, self._is_over = self._is_over, True
        return [Home()] if was_over else [SaveCheckpoint(None), Home()]
