"""The command, and who gets in, on real loopback sockets."""

import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPResponse
from types import SimpleNamespace
from urllib.parse import urlsplit

import click
import pytest
import segno
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed, InvalidStatus

import firmware.hosts.server
from firmware.cli import main
from firmware.commands import emulate, serve
from firmware.hosts.seating import limits
from firmware.hosts.seating.limits import Goodbye
from firmware.hosts.server import address, server
from rig.web.host import PATIENCE, PlainPage, endpoint, open_socket, press, serving, until


@pytest.fixture(scope="module")
def links(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("state")) as links:
        yield links


def get(link, path=None, **headers):
    with closing(HTTPConnection(*endpoint(link), timeout=PATIENCE)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", path or urlsplit(link).path, headers=named)
        response = connection.getresponse()
        response.body = response.read().decode()
        return response


def is_served(page):
    """Whether the host still speaks to it, past whatever it had already sent."""
    for _ in range(2):
        page.heard.pop("status", None)
        until(lambda: "status" in page.heard, page.read)
    return True


def can_sit(link):
    """Not while the seat's allowance is spent."""
    with suppress(ConnectionClosed), open_socket(link) as connection:
        return is_served(PlainPage(connection))
    return False


def goodbye(connection):
    with pytest.raises(ConnectionClosed) as closed:
        until(lambda: False, lambda: connection.recv(PATIENCE))
    return closed.value.rcvd.code, closed.value.rcvd.reason


def test_each_link_is_on_loopback_and_its_key_opens_its_own_seat(links):
    assert links[0] != links[1]
    for seat, link in enumerate(links):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}", link)
        assert "page/main.js" in get(link).body
        with open_socket(link) as connection:
            page = PlainPage(connection)
            until(lambda page=page: "screen" in page.heard, page.read)
            assert page.heard["hello"]["seat"] == seat


@pytest.mark.parametrize(
    "path",
    ["/", "/{short}", "/{key}0", "/%C3%A9", "/page/index.html", "/page/../gate.py", "/?{key}"],
)
def test_without_a_key_there_is_no_page_and_no_seat(links, path):
    site, key = links[0].rsplit("/", 1)
    path = path.format(key=key, short=key[:-1])
    refused = get(site, path)
    assert refused.status == 403 and "<h1>This link does not work" in refused.body
    with pytest.raises(InvalidStatus, match="403"), open_socket(site + path):
        pass


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused_even_with_the_key(links, origin):
    assert get(links[0], Origin=origin).status == 403
    with pytest.raises(InvalidStatus, match="403"), open_socket(links[0], origin=origin):
        pass


def test_another_site_may_link_to_a_seat_but_not_embed_it(links):
    for use, status in (("document", 200), ("iframe", 403), ("script", 403)):
        assert get(links[0], Sec_Fetch_Site="cross-site", Sec_Fetch_Dest=use).status == status
    assert "frame-ancestors 'none'" in get(links[0]).getheader("Content-Security-Policy")


def test_a_link_works_through_a_tunnel_on_another_name_and_port(links):
    tunnelled = f"http://localhost:9000{urlsplit(links[1]).path}/?from=chat"
    with (
        socket.create_connection(endpoint(links[1])) as tunnel,
        open_socket(tunnelled, sock=tunnel, origin="http://localhost:9000") as connection,
    ):
        assert is_served(PlainPage(connection))


def flood_of_pongs(connection):
    for _ in range(2 * limits.BYTES_A_SECOND * limits.BURST_SECONDS // 60):
        connection.pong(bytes(60))


@pytest.mark.parametrize(
    ("misdeed", "code", "reason"),
    [
        (lambda connection: connection.send("deal me aces"), 1008, "does not know"),
        (lambda connection: connection.send("x" * 2049), 1009, "2048 bytes"),
        (lambda connection: connection.send(b"\xff", text=True), 1007, "invalid"),
        (
            lambda connection: [connection.send(press(0, False)) for _ in range(3000)],
            1008,
            "too fast",
        ),
        (flood_of_pongs, 1008, "too fast"),
    ],
    ids=["nonsense", "too long", "not text", "too many", "control frames"],
)
def test_past_a_limit_a_page_is_told_why_and_the_other_plays_on(links, misdeed, code, reason):
    with open_socket(links[0]) as good, open_socket(links[1]) as bad:
        try:
            misdeed(bad)
        except ConnectionClosed as closed:
            told = closed.rcvd.code, closed.rcvd.reason
        else:
            told = goodbye(bad)
        assert told[0] == code and reason in told[1]
        assert is_served(PlainPage(good))
    until(lambda: can_sit(links[1]))


def test_idle_connections_make_room_and_lock_nobody_out(links):
    with ExitStack() as stack:
        seated = PlainPage(stack.enter_context(open_socket(links[0])))
        assert is_served(seated)
        idle = [
            stack.enter_context(socket.create_connection(endpoint(links[0]), PATIENCE))
            for _ in range(limits.MOST_UNSEATED + 1)
        ]
        response = stack.enter_context(HTTPResponse(idle[0]))
        response.begin()
        assert (response.status, response.read()) == (503, b"Too many connections.\n")
        assert is_served(PlainPage(stack.enter_context(open_socket(links[1]))))
        assert is_served(seated)


@pytest.mark.parametrize(
    "request_",
    [b"\x16\x03\x01 hello\r\n", b"POST / HTTP/1.1\r\n\r\n", b"GET /\xff HTTP/1.1\r\n\r\n"],
)
def test_a_request_that_makes_no_sense_gets_no_page(links, request_):
    with socket.create_connection(endpoint(links[0]), PATIENCE) as connection:
        connection.sendall(request_)
        assert not connection.recv(100).startswith(b"HTTP/1.1 200")
    assert get(links[0]).status == 200


def test_the_first_page_is_told_of_a_second(links):
    with open_socket(links[0]) as first:
        assert is_served(PlainPage(first))
        with open_socket(links[0]) as second:
            assert goodbye(first) == Goodbye.TAKEN.value
            assert is_served(PlainPage(second))


ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.3.4",
    "wlan0": "192.168.1.20",
    "wlan1": ("fe80::1", 0, 2),
}


@pytest.fixture
def run(monkeypatch, tmp_path):
    """The command with made-up adapters and no game. Whatever it asks for, it gets loopback."""
    create_server = socket.create_server

    def run(*flags, adapters=ADAPTERS, charset="utf-8"):
        asked = SimpleNamespace()

        def listen(where):
            asked.address = where[0]
            return create_server((address.LOOPBACK, where[1]))

        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in adapters.items()
        ]
        monkeypatch.setattr("socket.create_server", listen)
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        monkeypatch.setattr(server, "run", lambda *_: None)
        command = ["serve", "--port", "0", "--state", tmp_path, *flags]
        result = CliRunner(charset).invoke(main, command)
        result.asked = asked
        return result

    return run


def test_without_lan_it_listens_on_loopback_and_says_what_phones_need(run):
    result = run()
    assert result.asked.address == "127.0.0.1" and "--lan" in result.stdout
    assert len(re.findall(r"Seat [12]: http://127\.0\.0\.1:", result.stdout)) == 2


def test_with_lan_each_link_has_the_wifi_address_and_its_own_qr_code(run):
    result = run("--lan")
    assert result.asked.address == "" and "172.17.0.1" in result.stdout
    seats = re.findall(r"Seat \d: (http://192\.168\.1\.20:\S+)\n([ ▀▄█\n]+)", result.stdout)
    assert len(seats) == 2
    for link, picture in seats:
        rows = picture.strip("\n").split("\n")
        dark = [[each not in lit for each in row] for row in rows for lit in ("▀█", "▄█")]
        assert dark[:-1] == [[*map(bool, row)] for row in segno.make_qr(link).matrix_iter()]


def test_where_there_are_no_blocks_the_codes_are_solid_colours_over_ascii(run):
    painted = run("--lan", charset="cp1252").stdout
    colours = {(bg, text[0]) for bg, text in re.findall(r"\x1b\[(\d+)m([ #]+)\x1b", painted)}
    assert colours == {("40", "#"), ("107", " ")}  # black, and bright white
    printed = click.unstyle(painted)
    seats = re.findall(r"Seat \d: (\S+)\n([ #\n]+)", printed)
    assert len(seats) == 2 and "\\u" not in printed
    for link, picture in seats:
        rows = picture.strip("\n").split("\n")
        wanted = segno.make_qr(link).matrix_iter(border=3)
        assert rows == ["".join("##" if dark else "  " for dark in row) for row in wanted]
        assert len(rows[0]) < 80


@pytest.mark.parametrize("wifi", ["Intel(R) Wi-Fi 6 AX201 160MHz", "Killer E2600", "en0", "无线"])
@pytest.mark.parametrize("address", ["192.168.1.20", "10.0.0.7", "172.20.10.2"])
def test_the_codes_lead_to_the_wifi_whatever_the_others_are_called(run, wifi, address):
    adapters = {
        "Hyper-V Virtual Ethernet Adapter": "172.30.16.1",
        "Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1",
        "Adaptateur inconnu": "192.168.56.1",
        "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter": "10.8.0.6",
        "Some mesh": "100.101.5.9",
        wifi: address,
    }
    links = json.loads(run("--lan", "--json", adapters=adapters).stdout)["seats"]
    assert [endpoint(link)[0] for link in links] == [address] * 2


def test_links_outlive_a_restart_until_new_ones_are_asked_for(run):
    first, again, new, later = (
        json.loads(run("--json", *flags).stdout) for flags in ([], [], ["--new-links"], [])
    )
    assert first == again and new == later and list(first) == ["seats"]
    assert not {*first["seats"]} & {*new["seats"]}


def test_links_that_cannot_be_kept_still_work_and_it_says_so(run, tmp_path):
    (tmp_path / "speedbox.links").mkdir()
    result = run("--json")
    assert len(json.loads(result.stdout)["seats"]) == 2
    assert result.exit_code == 0 and "a restart will change them" in result.stderr


def test_it_prints_the_address_of_the_page_with_the_codes(run):
    assert re.search(r"this computer: http://127\.0\.0\.1:\d+/[0-9a-f]{32}", run("--lan").stdout)


def test_a_failure_of_the_app_ends_the_program_and_is_not_only_logged(tmp_path):
    program = (
        "from firmware.cli import main; from firmware.hosts.pages import PageHost;"
        "PageHost.hear = lambda *_: 1 / 0; main()"
    )
    command = [sys.executable, "-c", program, "serve", "--json", "--port", "0", "--state", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as host:
        try:
            with open_socket(json.loads(host.stdout.readline())["seats"][0]) as connection:
                connection.send(press(0))
                assert b"ZeroDivisionError" in host.communicate(timeout=PATIENCE)[1]
        finally:
            host.kill()
    assert host.returncode == 1


def test_with_lan_and_no_network_it_says_so(run):
    result = run("--lan", "--json", adapters={"lo": "127.0.0.1"})
    assert "no network" in result.stderr and len(result.stdout.splitlines()) == 1


def test_a_busy_port_gets_a_clear_message(links, run):
    port = endpoint(links[0])[1]
    result = run("--port", str(port))
    assert result.exit_code == 2 and f"Port {port} is already in use" in result.stderr


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setitem(sys.modules, "ifaddr", None)
    monkeypatch.delitem(sys.modules, "firmware.hosts.server.address")
    monkeypatch.delitem(sys.modules, "firmware.commands.invitation", raising=False)
    monkeypatch.delattr(firmware.hosts.server, "address")
    result = CliRunner().invoke(main, ["serve", "--port", "0", "--state", tmp_path])
    assert result.exit_code == 2 and "'.[web]'" in result.stderr


def test_it_takes_every_flag_of_emulate_but_those_for_a_box():
    ours, theirs = ({each.opts[0] for each in module.command.params} for module in (serve, emulate))
    assert theirs - ours == {"--terminal", "--check", "--crossed"}
