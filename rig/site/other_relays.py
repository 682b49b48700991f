"""The relays of the longer check, and a hostile one. All are on loopback."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .relay import free_ports, nats, serving, shipped
from .visit import until


@contextmanager
def nats_cluster():
    """Runs three nodes on the shipped configuration."""
    addresses = [f"127.0.0.1:{port}" for port in free_ports(3)]
    routes = {f"@10.0.0.{node}:6222": f"@{each}" for node, each in enumerate(addresses, 1)}
    with ExitStack() as stack:
        nodes = []
        for number, address in enumerate(addresses, 1):
            cluster = shipped("cluster.conf", routes | {"10.0.0.1:6222": address})
            nodes.append(stack.enter_context(nats(f"relay-{number}", cluster)))
        until(lambda: any("metadata leader" in node.log.read_text() for node in nodes))
        yield nodes


@contextmanager
def caddy(nodes):
    """Puts the nodes behind the shipped Caddyfile, with a certificate that no browser trusts."""
    [port] = free_ports(1)

    def configure(folder):
        options = [
            "admin off",
            "skip_install_trust",
            "auto_https disable_redirects",
            f"storage file_system {folder}",
        ]
        changes = {
            "relay.example.org {": f"127.0.0.1:{port} {{\nbind 127.0.0.1\ntls internal",
            "127.0.0.1:8080": " ".join(f"127.0.0.1:{node.port}" for node in nodes),
        }
        return "\n".join(["{", *options, "}", shipped("Caddyfile", changes)])

    options = ["run", "--adapter", "caddyfile", "--config"]
    with serving("caddy", options, configure, port, ready="certificate obtained") as server:
        server.url = f"wss://127.0.0.1:{port}/mqtt"
        yield server


def mosquitto():
    plain, port = free_ports(2)
    lines = [
        "allow_anonymous true",
        f"listener {plain} 127.0.0.1",  # it does not start with WebSockets alone
        f"listener {port} 127.0.0.1",
        "socket_domain ipv4",
        "protocol websockets",
    ]
    return serving("mosquitto", ["-c"], lambda _: "\n".join(lines) + "\n", port, ready="running")


def hostile_broker():
    """Runs broker.mjs, which meddles with every other packet. `seen_by` says what it saw."""
    [port] = free_ports(1)
    script = Path(__file__).with_name("broker.mjs")
    return serving("node", [script], lambda _: str(port), port, ready="Listening")


def seen_by(broker):
    """Returns the bytes of every topic and packet, and the name of each trick that it played."""
    entries = [json.loads(line) for line in broker.log.read_text().split("\n")[1:-1]]
    packets = (each for each in entries if "topic" in each)
    seen = b"".join(each["topic"].encode() + bytes.fromhex(each["payload"]) for each in packets)
    return seen, {each["trick"] for each in entries if "trick" in each}


def count_clients(server):
    """Counts the TCP connections that a server has accepted, as Linux lists them."""
    established = "01"
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    return sum(row[1].endswith(f":{server.port:04X}") and row[3] == established for row in rows)
