"""Which seats the device shows: one, filling it, or two halves."""

from firmware.app.app import App
from firmware.app.dialogs import Agreement
from firmware.app.screens import Action, DealScreen, Screen
from firmware.app.sounds import Tune
from firmware.app.waiting import Waiting
from firmware.modes.play.race import Race
from firmware.modes.sprint.lobby import SprintLobby
from firmware.modes.sprint.results import SprintResults
from firmware.page.feed import Feed, Sight, hello, tune
from firmware.words import Text, _
from game.tables.moves import SEATS
from hal.keymap import DEFAULT_KEYS

WHOLE = 2  # the view that fills the device. Views 0 and 1 are those seats' halves
SHARE, JOIN = Action("share", _("Share this deal")), Action("two", _("Two players"))


def is_for_two(app: App) -> bool:
    """It holds for the scenes on top too, so that a pause or a menu moves nobody's half."""
    return isinstance(app.scene, Agreement) or any(
        isinstance(scene, Waiting | Race) and len(scene.people) == len(SEATS)
        for scene in app.stack.scenes
    )


def with_sprint_actions(screen: Screen, app: App, seat: int) -> Screen:
    """A deal can be shared. With no second page to join from, the runner lets a friend in."""
    front = app.stack.front(seat)
    if isinstance(front, SprintLobby) and isinstance(screen, DealScreen):
        return screen._replace(actions=(*screen.actions, *[JOIN] * (len(front.people) < 2), SHARE))
    if isinstance(front, SprintResults) and screen.actions:
        return screen._replace(actions=(*screen.actions, SHARE))
    return screen


class Views:
    """Collects a turn's screens and tunes, and words only the last of those that are in sight."""

    def __init__(self, browsers_language: str) -> None:
        self.seats: dict[int, int] = {}  # of the views that are in sight
        self.sights: dict[int, Sight] = {}
        self._feeds = [Feed(browsers_language) for _view in range(WHOLE + 1)]
        self._greeted: dict[int, int] = {}
        self._tunes: dict[int, Tune] = {}

    def show(self, seat: int, sight: Sight) -> None:
        self.sights[seat] = sight

    def play(self, seat: int, tune: Tune) -> None:
        self._tunes[seat] = tune

    def tell(self, seat: int, news: Text) -> None:
        """Both seats come and go together, so neither misses anything."""

    def messages(self, app: App, alone: int | None, language: str) -> list[tuple[int, str]]:
        """Each with its view. `language` is for whoever has none of their own."""
        self.seats = {0: 0, 1: 1} if is_for_two(app) else {WHOLE: alone or 0}
        messages = []
        for view, seat in self.seats.items():
            if self._greeted.get(view) != seat:
                self._greeted[view] = seat
                messages.append((view, hello(seat, DEFAULT_KEYS)))
            sight = self.sights[seat]
            sight = sight._replace(
                screen=with_sprint_actions(sight.screen, app, seat),
                own_language=sight.own_language or language,
            )
            messages += [(view, text) for text in self._feeds[view].show(sight)]
        heard = [self._tunes[seat] for seat in self.seats.values() if seat in self._tunes]
        self._tunes = {}
        return [*messages, *((WHOLE, tune(each)) for each in heard[:1])]  # there is one speaker
