"""A static host that is as little help as can be: a deep path, no types to speak of, no caching."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

SITE = Path(__file__).parents[2] / "dist/site"
PATH = "/some/odd%20path/"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        host.asked.append(self.path)
        if host.is_down:
            return  # with no answer at all
        if host.quirk and host.quirk(self):
            return
        if not self.path.startswith(PATH) or any(map(self.path.endswith, host.missing)):
            self.send_error(404)
            return
        self.directory, self.path = str(host.folder), self.path.removeprefix(PATH[:-1])
        super().do_GET()

    def answer(self, status, content=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)
        return True

    def end_headers(self):
        if self.server.policy:
            self.send_header("Permissions-Policy", self.server.policy)
        super().end_headers()

    def guess_type(self, path):
        is_known = str(path).endswith((".html", ".css", ".js", ".svg", ".png", *self.server.typed))
        return super().guess_type(path) if is_known else "application/octet-stream"

    def send_header(self, keyword, value):
        if keyword != "Last-Modified":
            super().send_header(keyword, value)

    def copyfile(self, source, target):
        if self.path.endswith(".wasm"):
            target.write(source.read(1 << 20))
            self.server.flowing.wait()
        super().copyfile(source, target)

    def log_message(self, *given):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 100

    def handle_error(self, request, address):
        """A page that is closed hangs up."""


@contextmanager
def hosting(folder, typed=()):
    """Set the host's `folder`, `is_down`, `missing` or `policy`, or clear `flowing` to stall it.

    Its `quirk` is given each request first, and returns true if it has answered.
    """
    with _Host(("127.0.0.1", 0), _Handler) as host:
        host.folder, host.typed, host.is_down = folder, typed, False
        host.missing, host.asked = [], []
        host.policy, host.quirk = "", None
        host.address = f"http://127.0.0.1:{host.server_port}{PATH}"
        host.flowing = Event()
        host.flowing.set()
        Thread(target=partial(host.serve_forever, 0.05), daemon=True).start()
        try:
            yield host
        finally:
            host.flowing.set()
            host.shutdown()
