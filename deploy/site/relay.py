"""Checks the relay's address, which the build prints into the page and into its security policy."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

_LOOPBACK = "127.0.0.1", "localhost"
_HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")  # all that a policy can name
_URL_CHARACTERS = re.compile(r"([A-Za-z0-9._~:/?@!$&'()*+,;=\[\]-]|%[0-9A-Fa-f]{2})+")


@dataclass(frozen=True)
class Relay:
    """An MQTT broker's address, with any user name and password, and the origin alone."""

    address: str
    origin: str


def parse_relay(address: str) -> Relay:
    """Raises a ValueError that says what is wrong, without repeating a password."""
    if not _URL_CHARACTERS.fullmatch(address):
        raise ValueError("has a character that must be percent-encoded, such as %23 for #")
    try:
        parts = urlsplit(address)
        port = parts.port
    except ValueError:
        raise ValueError("has a port or a host that cannot be read") from None
    if parts.scheme not in ("ws", "wss"):
        raise ValueError("must begin with wss://, as a browser reaches a broker by WebSocket")
    if not parts.hostname or not _HOST_NAME.fullmatch(parts.hostname):
        raise ValueError("must name one host, by its name or its IPv4 address")
    if parts.scheme == "ws" and parts.hostname not in _LOOPBACK:
        raise ValueError("must begin with wss://, unless it is on 127.0.0.1 or localhost")
    if port == 0:
        raise ValueError("has a port that is not from 1 to 65535")
    host = parts.hostname if port is None else f"{parts.hostname}:{port}"
    return Relay(address, f"{parts.scheme}://{host}")
