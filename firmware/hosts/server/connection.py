"""One TCP connection, from before it has a seat."""

import asyncio
import socket
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import Frame, Opcode
from websockets.protocol import Event, State

from firmware.hosts.seating import limits
from firmware.hosts.seating.limits import Allowance, Goodbye
from firmware.hosts.server.gate import refusal


class Connection(ServerConnection):
    """Keeps the limits that apply before, and beneath, a page's messages."""

    def __init__(self, unseated: dict["Connection", None], *args: Any, **options: Any) -> None:
        """All connections share `unseated`, which has the oldest first."""
        super().__init__(*args, **options)
        self._unseated = unseated
        self._allowance = Allowance(limits.BYTES_A_SECOND, time.perf_counter())
        self._is_flooding = False
        self._hear: Callable[[str], None] | None = None
        self._closing: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # A listener made by `socket.create_server` does not get this from asyncio.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._unseat()

    def connection_lost(self, exc: Exception | None) -> None:
        self._unseated.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._is_flooding |= not self._allowance.covers(len(data), time.perf_counter())
        if self._is_flooding:
            self.say_goodbye(Goodbye.TOO_FAST)
        else:
            super().data_received(data)

    def process_event(self, event: Event) -> None:
        """Pass a plain message straight on.

        The library's queue would cost a turn of the event loop.
        """
        if self._hear and isinstance(event, Frame) and event.opcode is Opcode.TEXT:
            data = bytes(event.data)
            if event.fin and data.isascii():
                return self._hear(data.decode())
        return super().process_event(event)

    def sit_down(self, allowance: Allowance, hear: Callable[[str], None]) -> None:
        """Count its bytes against a seat's allowance, and send plain messages to `hear`."""
        self._allowance, self._hear = allowance, hear
        self._unseated.pop(self, None)

    def say_goodbye(self, why: Goodbye) -> None:
        if self.state is State.CONNECTING:
            self.turn_away(HTTPStatus.TOO_MANY_REQUESTS, why.reason)
        elif not self._closing and self.state is State.OPEN:
            self._closing = self.loop.create_task(self.close(why.code, why.reason))
            self._unseat()

    def turn_away(self, status: HTTPStatus, words: str) -> None:
        self._unseated.pop(self, None)
        if self.state is State.CONNECTING and not self.transport.is_closing():
            self.transport.write(refusal(status, f"{words}\n").serialize())
        self.transport.abort()

    def _unseat(self) -> None:
        """List this connection as having no seat, and drop the oldest if there are too many.

        That way, idle connections cannot lock a player out.
        """
        self._unseated[self] = None
        if len(self._unseated) > limits.MOST_UNSEATED:
            oldest = next(iter(self._unseated))
            oldest.turn_away(HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.")


class SocketLine:
    """Adapts a WebSocket connection to the `PageLine` that a visit uses."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.close = connection.say_goodbye

    def send(self, message: str) -> None:
        broadcast([self._connection], message)  # unlike `send`, it never waits
