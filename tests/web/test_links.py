"""How long keys last, and what each kind of link is answered with. No socket is opened."""

import json
import os
import re
from types import SimpleNamespace

import pytest
import segno
from websockets.datastructures import Headers
from websockets.http11 import Request

from firmware.hosts.server.address import Links
from firmware.hosts.server.gate import Gate
from firmware.hosts.server.keys import LAPSE_AFTER, SeatKeys

PORT = 7733
HOUR = 3600


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_800_000_000)


@pytest.fixture
def start(tmp_path, clock):
    def start(addresses=("192.168.1.20",)):
        def hand_out(links):
            links.keys.keep(PORT)
            printed.append(links.seats)

        printed = []
        links = Links(SeatKeys(tmp_path, lambda: clock.now), PORT, list(addresses), hand_out)
        hand_out(links)
        links.printed = printed
        return links

    return start


def get(links, path, peer="127.0.0.1", host=f"127.0.0.1:{PORT}", language="en"):
    headers = Headers({"Host": host, "Accept-Language": language})
    gate = Gate(links, lambda seat, browsers: browsers or "en")
    return gate.answer(Request(f"/{path}", headers), peer)


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
def test_only_their_owner_can_read_the_keys_and_ones_that_others_could_are_replaced(start):
    old_mask = os.umask(0)
    try:
        first = start()
    finally:
        os.umask(old_mask)
    assert first.keys.path.stat().st_mode & 0o777 == 0o600
    first.keys.path.chmod(0o644)
    assert start().seats != first.seats and first.keys.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("hours", "are_kept"), [(23, True), (25, False), (-25, False)])
def test_keys_lapse_after_a_day_stopped(start, clock, hours, are_kept):
    first = start().seats
    clock.now += hours * HOUR
    assert (start().seats == first) == are_kept


@pytest.mark.parametrize("content", [b"", b"a b 1\n", b"\xff" * 99, b"0" * 32 + b"  7733\n"])
def test_a_damaged_file_only_means_new_keys(start, content):
    start().keys.path.write_bytes(content)
    assert all(re.fullmatch("[0-9a-f]{32}", key) for key in start().keys.seats)


def test_keys_last_while_in_use_and_a_running_host_replaces_those_that_lapse(start, clock):
    links = start()
    old = links.keys.seats[0]
    for _ in range(3):
        clock.now += 20 * HOUR
        links.review(are_in_use=True)
    clock.now += 20 * HOUR
    assert get(links, old).status_code == 200
    clock.now += 20 * HOUR
    assert get(links, "a stranger").status_code == 403 and len(links.printed) == 1
    clock.now += LAPSE_AFTER - 20 * HOUR
    assert get(links, old).status_code == 403
    assert links.printed[1:] == [links.seats] == [start().seats]


def test_a_wrong_link_gets_a_page_for_a_phone_that_says_what_to_do(start):
    answer = get(start(), "wrong", language="de-AT")
    page = answer.body.decode()
    assert answer.headers["Content-Type"].startswith("text/html")
    assert 'lang="de"' in page and "width=device-width" in page
    assert "for a new link" in get(start(), "wrong").body.decode()


def test_the_page_with_the_codes_has_each_seats_own(start):
    links = start()
    page = get(links, links.codes_key).body.decode()
    for number, link in enumerate(links.seats, 1):
        path = re.search(r' d="[^"]+"', segno.make_qr(link).svg_inline())[0]
        assert re.search(f"Player {number}</h2><svg((?!</svg>).)*{re.escape(path)}", page)


@pytest.mark.parametrize(
    ("peer", "host"),
    [
        ("192.168.1.31", f"127.0.0.1:{PORT}"),
        ("127.0.0.1", f"rebound.test:{PORT}"),
        ("127.0.0.1", f"192.168.1.20:{PORT}"),
        ("127.0.0.1", "localhost:9000"),
    ],
    ids=["a phone", "another name", "a proxy", "a tunnel"],
)
def test_the_page_with_the_codes_is_for_this_computer_alone(start, peer, host):
    links = start()
    answer = get(links, links.codes_key, peer, host)
    assert answer.status_code == 403 and links.keys.seats[0].encode() not in answer.body


def test_no_seat_is_told_the_other_key(start):
    links = start()
    mine, theirs = links.keys.seats
    for path in (mine, f"{mine}?knock=1", "", "?knock=1"):
        body = get(links, path).body.decode()
        assert theirs not in body and links.codes_key not in body


@pytest.mark.parametrize(
    ("addresses", "host", "offered"),
    [
        (["192.168.1.20"], "192.168.1.20", True),
        (["192.168.1.20"], "den-pc.local", False),
        ([], "127.0.0.1", False),
    ],
)
def test_a_socket_that_will_not_open_is_offered_the_local_name(
    start, monkeypatch, addresses, host, offered
):
    monkeypatch.setattr("socket.gethostname", lambda: "Den-PC.lan")
    links = start(addresses)
    key = links.keys.seats[1]
    state = json.loads(get(links, f"{key}?knock=1", host=f"{host}:{PORT}").body)["states"]
    assert state["no-socket"].get("href") == (
        f"http://den-pc.local:{PORT}/{key}" if offered else None
    )


def test_the_policy_names_the_pages_own_socket_and_nothing_else(start):
    links = start()
    strict = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    own, odd = (
        get(links, links.keys.seats[0], host=host).headers["Content-Security-Policy"]
        for host in ("box.test:9000", "x; script-src *")
    )
    assert own == f"{strict}; connect-src 'self' ws://box.test:9000 wss://box.test:9000"
    assert odd == strict
