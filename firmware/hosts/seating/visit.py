"""One page's stay in a seat. It does no I/O, so it runs on virtual time too."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from firmware.app.sounds import Tune
from firmware.hosts.seating.delay import RoundTrip
from firmware.hosts.seating.limits import Allowance, Goodbye
from firmware.page import feed, inputs
from firmware.page.feed import Feed, Sight
from firmware.page.inputs import Hidden, Said
from hal.keymap import KeyMap

ACK = "ack"  # the answer to each screen and each status
# The network's own buffers would hold a backlog of hundreds of screens.
MOST_UNANSWERED = 8
AWAY_AFTER = 2.0
CLOSE_AFTER = 30.0


class PageLine(Protocol):
    """Sends to a page, or closes its connection. Neither call waits."""

    def send(self, message: str) -> None: ...

    def close(self, why: Goodbye) -> None: ...


class Caller(NamedTuple):
    """Holds what a page says of itself as it connects."""

    id: str = ""
    returning: bool = False  # it has had the seat before, and nobody asked it to take it
    language: str = ""  # its browser's


class Visit:
    """Paces screens to one connected page, and notices when it falls silent."""

    def __init__(
        self, line: PageLine, caller: Caller, allowance: Allowance, now: Callable[[], float]
    ) -> None:
        """`allowance` is the seat's, so a new connection gets no more."""
        self.caller = caller
        self.round_trip = RoundTrip()
        self.is_over = False
        self._line = line
        self._now = now
        self._allowance = allowance
        self._feed = Feed(caller.language)
        self._unanswered: deque[tuple[float, bool]] = deque()  # when, and whether it is a status
        self._held_back: Sight | None = None
        self._hidden = False

    @property
    def is_present(self) -> bool:
        return not (self.is_over or self._hidden) and self._silence < AWAY_AFTER

    def hear(self, message: str | bytes) -> Said | None:
        """Handle a page's message, and return its input unless the page cannot see its screen."""
        if self.is_over:
            return None
        if message == ACK and self._unanswered:
            self._take_answer()
        elif not self._allowance.covers(1, self._now()):
            self.end(Goodbye.TOO_FAST)
        elif (said := inputs.read(message)) is None:
            self.end(Goodbye.NONSENSE)
        elif isinstance(said, Hidden):
            self._hidden = said.hidden
        elif self.is_present:
            return said
        return None

    def greet(self, seat: int, keys: KeyMap) -> None:
        self._line.send(feed.hello(seat, keys))

    def show(self, sight: Sight) -> None:
        self._held_back = None if self._has_room else sight
        if self._has_room and (messages := self._feed.show(sight)):
            self._unanswered.append((self._now(), False))
            for message in messages:
                self._line.send(message)

    def play(self, tune: Tune) -> None:
        if self.is_present and self._has_room:
            self._line.send(feed.tune(tune))

    def ping(self, status: str) -> None:
        """Send a status, whose answer times the round trip. Close a page that is silent."""
        if self._silence >= CLOSE_AFTER:
            self.end(Goodbye.SILENT)
        elif not self.is_over and not any(is_status for _, is_status in self._unanswered):
            self._unanswered.append((self._now(), True))
            self._line.send(status)

    def end(self, why: Goodbye | None = None) -> None:
        """End the visit and close its connection. With no `why`, that has closed by itself."""
        was_over, self.is_over = self.is_over, True
        if why and not was_over:
            self._line.close(why)

    @property
    def _has_room(self) -> bool:
        return not self.is_over and len(self._unanswered) < MOST_UNANSWERED

    @property
    def _silence(self) -> float:
        return self._now() - self._unanswered[0][0] if self._unanswered else 0.0

    def _take_answer(self) -> None:
        was_present = self.is_present
        sent_at, is_status = self._unanswered.popleft()
        if is_status and was_present:
            self.round_trip.add(self._now() - sent_at)
        if self._held_back:
            self.show(self._held_back)
