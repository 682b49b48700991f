"""Real brokers on loopback, and the site built to use one."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from deploy.site.assemble import assemble
from deploy.site.parts import PROJECT, WORK
from deploy.site.relay import parse_relay

from .hosting import hosting
from .visit import until

SHIPPED = PROJECT / "deploy/relay"


def find_program(name):
    """Debian puts its brokers in /usr/sbin, which is not on an ordinary user's path."""
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


needs_nats = pytest.mark.skipif(not find_program("nats-server"), reason="needs nats-server")


def free_ports(count):
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [each.getsockname()[1] for each in sockets]


def shipped(name, changes):
    """Returns a file of deploy/relay, with only these changes."""
    text = (SHIPPED / name).read_text()
    for old, new in changes.items():
        assert old in text, f"{name} no longer has {old}"
        text = text.replace(old, str(new))
    return text


class Server:
    """A program that can be stopped, and started again on the same port."""

    def __init__(self, command, port, folder, ready):
        """It is ready once it has logged the words `ready`."""
        self.command, self.port, self._ready = command, port, ready
        self.url = f"ws://127.0.0.1:{port}/mqtt"
        self.log = folder / "log"
        self.process = None

    def start(self):
        homes = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(self.log.parent))
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, env=os.environ | homes
            )
        until(lambda: self._ready in self.log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text()

    def stop(self):
        """Kills it, as a power cut would."""
        self.process.kill()
        self.process.wait()


@contextmanager
def serving(program, options, configure, port, ready):
    """Runs a program on the configuration that `configure` returns for a temporary folder."""
    found = find_program(program)
    assert found, f"{program} is not installed"
    with TemporaryDirectory() as name:
        folder = Path(name)
        (config := folder / "config").write_text(configure(folder))
        server = Server([found, *options, config], port, folder, ready)
        try:
            server.start()
            yield server
        finally:
            if server.process:
                server.stop()


def nats(name="relay-1", cluster=""):
    """Runs nats-server on the shipped configuration. It has a `url`, `stop()` and `start()`."""
    [port] = free_ports(1)

    def configure(folder):
        changes = {"relay-1": name, ":8080": f":{port}", "/var/lib/nats": folder}
        any_port = {":4222": ":-1", ":1883": ":-1"}
        return shipped("nats-server.conf", changes | any_port) + cluster

    return serving("nats-server", ["-c"], configure, port, ready="Server is ready")


@contextmanager
def hosting_with(relay_url):
    """Hosts the site as `make site RELAY=...` would build it, from the last build's bytecode."""
    with TemporaryDirectory() as name:
        assemble(WORK / "archives", Path(name), parse_relay(relay_url))
        with hosting(Path(name)) as host:
            yield host


def bare_page(context, host):
    """Opens the site's page, under its own policy, with `relay` and `qr` and no game."""
    folder = next(host.folder.glob("app-*/hosts/site/scripts/relay")).relative_to(host.folder)
    page = context.new_page()
    page.route("**/scripts/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(host.address)
    page.evaluate(
        """async folder => {
            window.relay = await import(`./${folder}/relay.js`);
            window.qr = await import(`./${folder}/qr.js`);
        }""",
        folder.as_posix(),
    )
    return page
