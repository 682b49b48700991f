"""Runs the app for pages on the network. Both share the main thread, so a press crosses none."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from firmware.app.features import PHONES
from firmware.hosts.host import Run
from firmware.hosts.pages import PageHost, Pages
from firmware.hosts.seating import limits
from firmware.hosts.seating.limits import Allowance
from firmware.hosts.seating.seats import Seats
from firmware.hosts.server.address import Links
from firmware.hosts.server.connection import Connection, SocketLine
from firmware.hosts.server.gate import Gate, caller
from hal.clock import shorten_thread_turns
from hal.keymap import KeyMap

CLOSING_SECONDS = 1.0
REVIEW_EVERY = 60.0  # seconds between looks at whether the links are in use

# Given how to wake the host and how to end it.
Running = Callable[[Callable[[], None], Callable[[], None]], AbstractContextManager[Run]]

log = logging.getLogger(__name__)
# Browsers open connections that they never use, and a stranger's bad request is not our error.
log.addFilter(lambda record: "handshake" not in str(record.msg))


def run(running: Running, keys: KeyMap, listener: socket.socket, links: Links) -> None:
    """Serve the game until Ctrl-C. Any exception from the app is raised here."""
    shorten_thread_turns()
    asyncio.run(_Server(links).run(running, keys, listener))


class _Server:
    """Gives the seats their sockets and timers."""

    _seats: Seats
    now = staticmethod(time.perf_counter)  # the loop's own clock is coarse on Windows

    def __init__(self, links: Links) -> None:
        self._links = links
        self._allowances = [Allowance(limits.BYTES_A_SECOND, self.now()) for _ in links.seats]
        self._ending = asyncio.Event()
        self._failure: Exception | None = None

    async def run(self, running: Running, keys: KeyMap, listener: socket.socket) -> None:
        self._loop = asyncio.get_running_loop()
        wake = partial(self._hand_over, lambda: self._seats.wake())
        with running(wake, partial(self._hand_over, self._ending.set)) as run:

            def start(pages: Pages) -> PageHost:
                options = run.options._replace(has=PHONES)
                return PageHost(pages, wake, run.store, options, self.now(), run.keep_record)

            self._seats = Seats(start, self, keys)
            self._gate = Gate(self._links, self._seats.language)
            self._review_links()
            async with serve(
                self._seat_a_page,
                sock=listener,
                process_request=self._answer,
                create_connection=partial(Connection, {}),  # type: ignore[arg-type]
                compression=None,
                server_header=None,
                logger=log,
                max_size=limits.LONGEST_MESSAGE,
                open_timeout=limits.REQUEST_SECONDS,
                close_timeout=CLOSING_SECONDS,
                ping_interval=None,  # the seats have their own
            ):
                await self._ending.wait()
                if self._failure:
                    raise self._failure
                self._seats.host.stop()  # before the sockets, which may take seconds to close

    def call_at(self, at: float, action: Callable[[], None]) -> None:
        self._loop.call_later(at - self.now(), self._do, action)

    def _hand_over(self, action: Callable[[], None]) -> None:
        """Run an action on the event loop. Another thread or a signal handler may call this."""
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._do, action)

    def _do(self, action: Callable[..., None], *arguments: object) -> None:
        """Run an action, and end the program if it fails.

        The loop would only log that, and play on.
        """
        try:
            if not self._ending.is_set():
                action(*arguments)
        except Exception as error:
            self._failure = error
            self._ending.set()

    def _review_links(self) -> None:
        self._links.review(self._seats.are_in_use)
        self.call_at(self.now() + REVIEW_EVERY, self._review_links)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        return self._gate.answer(request, connection.remote_address[0])

    async def _seat_a_page(self, connection: ServerConnection) -> None:
        assert isinstance(connection, Connection) and connection.request
        if (seat := self._gate.seat(connection.request)) is None:
            return
        visit = self._seats.visit(seat, SocketLine(connection), caller(connection.request))
        self._do(self._seats.arrive, seat, visit)
        hear = partial(self._do, self._seats.hear, seat, visit)
        connection.sit_down(self._allowances[seat], hear)
        with suppress(ConnectionClosed):
            async for message in connection:
                hear(message)
        self._do(self._seats.leave, seat, visit)
