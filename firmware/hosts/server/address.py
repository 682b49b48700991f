"""Where the host listens, and the links that lead there."""

import errno
import os
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from firmware.errors import Refusal
from firmware.hosts.server.keys import SeatKeys, new_key

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. Windows gives a
# driver's description where others give a device's name.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|tailscale|tap|tun|utun|v|wg|zt)|virtual|vpn|tunnel|zerotier", re.I
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.I)


class Links:
    """Holds the addresses that `serve` hands out."""

    def __init__(
        self, keys: SeatKeys, port: int, addresses: list[str], hand_out: Callable[["Links"], None]
    ) -> None:
        """`addresses` are this computer's on the network, the best first, if it serves there."""
        self.keys = keys
        self.port = port
        self.addresses = addresses
        self.codes_key = new_key()
        self._hand_out = hand_out

    @property
    def seats(self) -> list[str]:
        return [self._link([*self.addresses, LOOPBACK][0], key) for key in self.keys.seats]

    @property
    def codes(self) -> str:
        """Return the link to the page of QR codes."""
        return self._link(LOOPBACK, self.codes_key)

    def by_name(self, seat: int) -> str | None:
        """Return a seat's link by this computer's name, if it has a usable one.

        Safari may refuse a WebSocket to an IP address, and allow one to a .local name.
        """
        name = socket.gethostname().partition(".")[0].lower()
        is_usable = self.addresses and name != "localhost" and re.fullmatch(r"[a-z0-9-]+", name)
        return self._link(f"{name}.local", self.keys.seats[seat]) if is_usable else None

    def review(self, are_in_use: bool) -> None:
        """Replace the keys and hand them out again if they have lapsed, or else note their use."""
        if self.keys.have_lapsed:
            self.keys.replace()
            self._hand_out(self)
        elif are_in_use:
            self.keys.use()

    def _link(self, host: str, key: str) -> str:
        return f"http://{host}:{self.port}/{key}"


def listen(port: int, lan: bool, last_port: int = 0) -> socket.socket:
    """Open the listening socket. Raises Refusal if the port cannot be used.

    If any port will do, the last one used is tried first, since open pages are waiting there.
    """
    host = "" if lan else LOOPBACK
    with suppress(OSError, OverflowError):
        if last_port and not port:
            return socket.create_server((host, last_port))
    try:
        return socket.create_server((host, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise Refusal(
            f"Port {port} {cause}. Choose another with --port N, or any free one with --port 0."
        ) from None


def lan_addresses() -> list[str]:
    """List this computer's addresses, with the one that a phone is likeliest to reach first."""
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # an IPv6 address is a tuple
    ]
    found.sort(key=lambda each: _doubts(*each))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def _doubts(name: str, ip: IPv4Address) -> tuple[bool, ...]:
    """Return a sort key: the reasons to doubt that a phone can reach an address, gravest first."""
    return (
        bool(_VIRTUAL.search(name)),
        not _WIRELESS.search(name),
        not ip.is_private,
        ip.packed[-1] == 1,  # a computer is the router only of a network that it made up
        ip.packed[0] != 192,  # which is what homes use
        ip.packed[0] == 172,  # and this, containers
    )
