"""Which seats the device shows: one, filling it, or two halves."""

from firmware.app.app import App
from firmware.app.screens import TableScreen
from firmware.app.sounds import Tune
from firmware.page.feed import Feed, Sight, hello, tune
from hal.keymap import DEFAULT_KEYS

WHOLE = 2  # the view that fills the device. Views 0 and 1 are those seats' halves
DISTANT = 3  # it fills the device too, with a seat at a table that is shared with a friend


def seats_in_sight(app: App) -> dict[int, int]:
    """Map each view that is shown to its seat. A game for two keeps its halves through a menu."""
    game = app.stacks.game(0) or app.stacks.game(1)
    people = sorted(game.people) if game else []
    if app.are_together and len(people) != 1:
        return {0: 0, 1: 1}
    return {WHOLE: people[0] if people else 0}


def _from_the_right(sight: Sight, app: App) -> Sight:
    """Show the second seat a shared table as the first sees it, since they sit side by side."""
    screen = sight.screen
    if not isinstance(screen, TableScreen) or screen.lesson or screen.view.table.game == "sprint":
        return sight
    if app.stacks.front(0) is not app.stacks.front(1):
        return sight
    return sight._replace(screen=screen._replace(is_mirrored=True))


class Views:
    """Collects a turn's screens and tunes, and words only the last of those that are in sight."""

    def __init__(self, browsers_language: str) -> None:
        self.seats: dict[int, int] = {}  # of the views that are in sight
        self.sights: dict[int, Sight] = {}
        self._browsers_language = browsers_language
        self._feeds = [Feed(browsers_language) for _view in range(WHOLE + 1)]
        self._greeted: dict[int, int] = {}
        self._tunes: dict[int, Tune] = {}

    def show(self, seat: int, sight: Sight) -> None:
        self.sights[seat] = sight

    def language(self) -> str:
        """Return the first seat's."""
        return self.sights[0].language(self._browsers_language)

    def play(self, seat: int, tune: Tune) -> None:
        self._tunes[seat] = tune

    def messages(self, app: App, is_side_by_side: bool) -> list[tuple[int, str]]:
        """Give what is new since the last call, each message with its view."""
        self.seats = seats_in_sight(app)
        messages = []
        for view, seat in self.seats.items():
            if self._greeted.get(view) != seat:
                self._greeted[view] = seat
                messages.append((view, hello(seat, DEFAULT_KEYS)))
            sight = self.sights[seat]
            if is_side_by_side and view == 1:
                sight = _from_the_right(sight, app)
            messages += [(view, text) for text in self._feeds[view].show(sight)]
        heard = [self._tunes[seat] for seat in self.seats.values() if seat in self._tunes]
        self._tunes = {}
        return [*messages, *((WHOLE, tune(each)) for each in heard[:1])]  # there is one speaker
