"""A play to its screen on loopback, beside a bare WebSocket echo and the app's own step.

Each of the three runs in a process of its own, and they take turns, so that load hits them alike.
"""

import asyncio
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from game.play.referee import COUNTDOWN
from rig.web.host import PlainPage, open_socket, press, serving
from rig.web.virtual import VirtualHost

SEED = 1
REST = 0.03  # between presses, so that each finds its process asleep
HOLD = 0.15


def _next_play(pages):
    """A page and its slot. Between hands there is none, and both say that they are ready."""
    for page in pages:
        for slot in page.playable():
            return page, slot
    for page in pages:
        if page.screen["kind"] != "table":
            page.tap(2)
    return None


class _Pages:
    """Each reads all the time, as a browser does. One that dozed would seem far away."""

    def __init__(self, sockets):
        self._pages = [PlainPage(socket) for socket in sockets]
        self._arrivals = []
        for page in self._pages:
            while page.read() != "screen":
                pass
            Thread(target=self._read, args=(page,), daemon=True).start()

    def _read(self, page):
        with suppress(ConnectionClosed):
            while True:
                if page.read() == "screen" and page.screen["kind"] == "table":
                    self._arrivals.append((page, page.tops, page.read_at))

    def time_a_play(self):
        """None if there was only time to go on, or to wait."""
        if not (play := _next_play(self._pages)):
            return time.sleep(COUNTDOWN / 10)
        page, slot = play
        before, message = page.tops, press(slot)
        self._arrivals.clear()
        time.sleep(REST)
        started = time.perf_counter()
        page.say(message)
        time.sleep(HOLD)
        page.say(press(slot, False))
        answers = (at for reader, tops, at in self._arrivals if reader is page and tops != before)
        return next((at - started for at in answers), None)


class _Echo:
    """Read on a thread, as a page is, so that the client's own share of both times is the same."""

    def __init__(self, socket):
        self._page = PlainPage(socket)
        self._arrivals = SimpleQueue()
        Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(ConnectionClosed):
            while self._page.read():
                self._arrivals.put(self._page.read_at)

    def time_a_press(self):
        message = press(0)
        time.sleep(REST)
        started = time.perf_counter()
        self._page.say(message)
        return self._arrivals.get() - started


@contextmanager
def _helper(role):
    command = [sys.executable, "-m", __spec__.name, role]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as process:
        try:
            yield process
        finally:
            process.stdin.close()  # which is what ends it


def measure(plays):
    """At least so many times, in seconds, for each of "page", "echo" and "step"."""
    times = {"page": [], "echo": [], "step": []}
    with ExitStack() as stack:
        state = stack.enter_context(TemporaryDirectory())
        app, echoer = (stack.enter_context(_helper(role)) for role in ("app", "echo"))
        echo_link = echoer.stdout.readline().strip()
        echo = _Echo(stack.enter_context(open_socket(echo_link, compression=None)))
        app.stdout.readline()
        links = stack.enter_context(serving(state, "--game", "speed", "--seed", str(SEED)))
        pages = _Pages([stack.enter_context(open_socket(link)) for link in links])
        while min(map(len, times.values())) < plays:
            if seconds := pages.time_a_play():
                times["page"].append(seconds)
            times["echo"].append(echo.time_a_press())
            print(file=app.stdin)
            if seconds := float(app.stdout.readline()):
                times["step"].append(seconds)
    return times


def _be_the_app():
    """Times `App.step` alone, for a play that wakes it as one wakes the server."""
    with TemporaryDirectory() as state:
        host = VirtualHost(Path(state), seed=SEED)
        pages, step = (host.join(0), host.join(1)), host.app.step

        def timed(events, now):
            host.app.step = step
            time.sleep(REST)
            started = time.perf_counter()
            output = step(events, now)
            print(time.perf_counter() - started if output.pressed_at else 0, flush=True)
            return output

        print(flush=True)
        for _ in sys.stdin:
            while not (play := _next_play(pages)):
                host.wait(1)
            host.app.step = timed
            host.play(play[0])


async def _be_the_echo():
    async def echo(connection):
        async for message in connection:
            await connection.send(message)

    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    _be_the_app() if sys.argv[1] == "app" else asyncio.run(_be_the_echo())
