"""How much a page may send, and why one is closed."""

from enum import Enum

LONGEST_MESSAGE = 2048  # bytes. Twelve of the longest emoji, escaped, take half of it
MESSAGES_A_SECOND = 100  # the fastest fingers make 30
ARRIVAL_COST = 10  # in messages
BYTES_A_SECOND = 16_384  # of anything, WebSocket pings included
BURST_SECONDS = 3  # so much of either allowance may come at once, as after a gap in the Wi-Fi
MOST_UNSEATED = 64  # connections
REQUEST_SECONDS = 5.0


class Goodbye(Enum):
    """Says why a page is closed: a WebSocket close code, and a reason for whoever debugs it."""

    NONSENSE = 1008, "This page sent a message that Speedbox does not know."
    TOO_FAST = 1008, "This page sent too much, too fast."
    TAKEN = 4000, "Another page has taken over this seat."
    SILENT = 4001, "This page stopped answering."

    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason


class Allowance:
    """Limits a rate, as a token bucket."""

    def __init__(self, each_second: float, now: float) -> None:
        self._rate = each_second
        self._left = self._most = each_second * BURST_SECONDS
        self._at = now

    def covers(self, amount: float, now: float) -> bool:
        """Spend that amount, and say whether there was enough. Overspending leaves no debt."""
        left = min(self._most, self._left + (now - self._at) * self._rate) - amount
        self._left, self._at = max(left, 0), now
        return left >= 0
