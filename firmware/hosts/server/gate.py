"""Who gets in: answers each HTTP request with a page or a refusal, or lets it take a seat."""

import re
from collections.abc import Callable
from hmac import compare_digest
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import parse_qs
from zlib import crc32

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from firmware.hosts.seating.visit import Caller
from firmware.hosts.server import notices
from firmware.hosts.server.address import LOOPBACK, Links
from firmware.page.feed import encode
from firmware.page.language import browsers_language

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Gate:
    """Checks each HTTP request's key, and serves the page's files."""

    def __init__(self, links: Links, language: Callable[[int | None, str], str]) -> None:
        """`language` gives a seat's, or with None a stranger's, from the browser's own."""
        self._links = links
        self._language = language
        self._files = {
            file.name: (file.read_bytes(), _TYPES[ending])
            for file in (files("firmware.page") / "static").iterdir()
            if (ending := file.name.rpartition(".")[2]) in _TYPES
        }
        self._edition = sum(crc32(body) for body, _ in self._files.values())
        self._page = self._files.pop("index.html")[0]

    def seat(self, request: Request) -> int | None:
        matches = [_has_key(request, key) for key in self._links.keys.seats]
        return matches.index(True) if any(matches) else None

    def answer(self, request: Request, peer: str) -> Response | None:
        """Answer an HTTP request, or return None to let it become a seat's WebSocket."""
        headers = request.headers
        if _is_from_another_site(headers):
            return refusal(HTTPStatus.FORBIDDEN, "Another site's page may not use Speedbox.\n")
        if file := self._files.get(_path(request).partition("/page/")[2]):
            return _response(HTTPStatus.OK, *file)
        self._links.review(are_in_use=False)
        seat = self.seat(request)
        language = self._language(seat, caller(request).language)
        if seat is None:
            return self._answer_without_a_seat(request, peer, language)
        self._links.keys.use()
        if "Upgrade" in headers:
            return None
        if "knock" not in _query(request):
            return _response(HTTPStatus.OK, self._page, "text/html", _policy_for(headers))
        by_name = self._links.by_name(seat)
        is_tried = any(".local" in host.lower() for host in headers.get_all("Host"))
        states = notices.link_states(language, None if is_tried else by_name)
        return _json(HTTPStatus.OK, {"edition": self._edition, "states": states})

    def _answer_without_a_seat(self, request: Request, peer: str, language: str) -> Response:
        if "knock" in _query(request):
            return _json(HTTPStatus.FORBIDDEN, {"states": notices.link_states(language)})
        # Other logins and the far end of a tunnel are on loopback too, so it also takes a key.
        if _has_key(request, self._links.codes_key) and self._is_local(request.headers, peer):
            return _response(HTTPStatus.OK, notices.codes(self._links, language), "text/html")
        return _response(HTTPStatus.FORBIDDEN, notices.no_seat(language), "text/html")

    def _is_local(self, headers: Headers, peer: str) -> bool:
        own = [[f"{name}:{self._links.port}"] for name in (LOOPBACK, "localhost")]
        return peer == LOOPBACK and headers.get_all("Host") in own


def caller(request: Request) -> Caller:
    query = _query(request)
    # A browser need not send the header with a WebSocket, so the page passes on its own list.
    accepted = ",".join(request.headers.get_all("Accept-Language") or query.get("languages", []))
    return Caller(query.get("page", [""])[0], "returning" in query, browsers_language(accepted))


def refusal(status: HTTPStatus, words: str) -> Response:
    return _response(status, words.encode(), "text/plain")


def _path(request: Request) -> str:
    return request.path.partition("?")[0]


def _query(request: Request) -> dict[str, list[str]]:
    return parse_qs(request.path.partition("?")[2])


def _has_key(request: Request, key: str) -> bool:
    return compare_digest(_path(request).strip("/").encode(errors="replace"), key.encode())


def _is_from_another_site(headers: Headers) -> bool:
    """Say whether another site's page made this request.

    Any host name and port will do, as through a tunnel, if the page came from the same.
    """
    own = [f"{s}://{host}".lower() for host in headers.get_all("Host") for s in ("http", "https")]
    if any(origin.lower() not in own for origin in headers.get_all("Origin")):
        return True
    follows_a_link = headers.get_all("Sec-Fetch-Dest") == ["document"]
    sites = headers.get_all("Sec-Fetch-Site")
    return not follows_a_link and any(site in ("cross-site", "same-site") for site in sites)


def _policy_for(headers: Headers) -> str:
    """Return the page's Content-Security-Policy.

    It names the WebSocket's address, which older Safari does not count as 'self'.
    """
    host = ",".join(headers.get_all("Host"))
    if not re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host):
        return _POLICY
    return f"{_POLICY}; connect-src 'self' ws://{host} wss://{host}"


def _json(status: HTTPStatus, fields: dict[str, object]) -> Response:
    return _response(status, encode(fields).encode(), "application/json")


def _response(status: HTTPStatus, body: bytes, kind: str, policy: str = _POLICY) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",  # the key is in the address
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers), body)
