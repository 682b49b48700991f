"""What to tell someone who comes back to their page."""

from contextlib import suppress

from firmware.app.app import App
from firmware.modes.play.race import Race
from firmware.words import Text, _, joined, ngettext
from game.contest.checkpoint import CheckpointError, parse_checkpoint


class Absence:
    """How things stood when a seat's page went away."""

    def __init__(self, app: App, seat: int) -> None:
        self._app = app
        self._seat = seat
        races = _races(app, seat)
        self._was_playing = bool(races)
        self._was_unfinished = _has_a_match(app, seat) or any(race.pause for race in races)
        self._results = set(app.context.played_since_start)

    def news(self) -> Text:
        """Empty if nothing happened."""
        results = len(self._app.context.played_since_start.keys() - self._results)
        played = ngettext(
            "{n} game was played without you.", "{n} games were played without you.", results
        )
        return joined(" ", self._fate_of_the_match(), played if results else "")

    def _fate_of_the_match(self) -> Text:
        if not self._was_unfinished or _races(self._app, self._seat):
            return ""
        if not _has_a_match(self._app, self._seat):
            return _("The other player ended the match while you were away.")
        aside = _("The match was put aside while you were away. You can resume it.")
        return aside if self._was_playing else ""


def news_of_a_restart(app: App, seat: int) -> Text:
    if _has_a_match(app, seat):
        return _("Speedbox was restarted. Your match was kept.")
    return _("Speedbox was restarted.")


def _races(app: App, seat: int) -> list[Race]:
    return [each for each in app.stack.scenes if isinstance(each, Race) and seat in each.people]


def _has_a_match(app: App, seat: int) -> bool:
    if saved := app.context.saved.checkpoint:
        with suppress(CheckpointError):
            return seat in parse_checkpoint(saved).match.people
    return False
