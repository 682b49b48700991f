"""Real hands between two browsers, through a hostile broker, a cluster and Mosquitto."""

import os
import re
import sqlite3
import time
from base64 import b64decode
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rig.site.friends import deal, meet
from rig.site.hosting import SITE
from rig.site.other_relays import (
    caddy,
    count_clients,
    hostile_broker,
    mosquitto,
    nats_cluster,
    seen_by,
)
from rig.site.relay import hosting_with
from rig.site.visit import PATIENCE, until
from rig.web.browser import needs_chromium

pytestmark = [
    needs_chromium,
    pytest.mark.slow,
    pytest.mark.skipif(not (SITE / "sw.js").exists(), reason="needs `make site`"),
]
longer_check = pytest.mark.skipif("ALL_RELAYS" not in os.environ, reason="`make test-relays`")

NAMES = "Annabelle", "Bartholomew"  # too long to turn up in ciphertext by chance
# Notes each message before it is sealed, and after it is opened.
NOTE_MESSAGES = """
window.sent = [];
window.received = [];
import("%s").then(({ SealedConnection: { prototype } }) => {
    const { send } = prototype;
    prototype.send = function (text) {
        sent.push(text);
        send.call(this, text);
    };
    const { receive } = prototype;
    prototype.receive = function (packet) {
        let handler = this.onmessage;
        Object.defineProperty(this, "onmessage", {
            set: (next) => (handler = next),
            get: () => (text) => {
                received.push(text);
                handler(text);
            },
        });
        this.receive = receive;
        this.receive(packet);
    };
});
"""
STORED_DATABASE = """async () => {
    const done = (asked) => new Promise((then) => (asked.onsuccess = () => then(asked.result)));
    const database = await done(indexedDB.open("speedbox"));
    const range = IDBKeyRange.bound("speedbox.db/", "speedbox.db0");
    const pieces = await done(database.transaction("pieces").objectStore("pieces").getAll(range));
    return pieces.map((piece) => btoa(String.fromCharCode(...piece)));
}"""


def stored_records(visit):
    content = b"".join(map(b64decode, visit.page.evaluate(STORED_DATABASE)))
    with TemporaryDirectory() as folder:
        (path := Path(folder, "speedbox.db")).write_bytes(content)
        with closing(sqlite3.connect(path)) as database:
            return database.execute("SELECT id, text FROM records").fetchall()


def finish_the_hand(players, visits):
    """Plays it out, and checks that both devices have stored the same record of it."""

    def move():
        for player in players:
            if not player.choose("Resume"):  # an outage may have paused it
                player.play()
        time.sleep(0.05)
        return all(player.sees(r"\bSaved\b") for player in players)

    until(move, 3 * PATIENCE)
    hosts, friends = (until(lambda visit=visit: stored_records(visit)) for visit in visits)
    assert len(hosts) == 1
    assert hosts == friends


def test_a_hostile_broker_learns_no_card_or_name_and_changes_no_result(device):
    with hostile_broker() as broker, hosting_with(broker.url) as site:
        module = next(site.folder.rglob("relay/connection.js")).relative_to(site.folder)
        script = NOTE_MESSAGES % f"{site.address}{module.as_posix()}"
        visits = meet(device(script=script), device(script=script), site.address, NAMES)
        finish_the_hand(deal(*visits), visits)
        seen, tricks = seen_by(broker)
        assert tricks == {"drop", "repeat", "reorder", "reflect", "forge", "replay"}

        said = []
        for sender, receiver in visits, reversed(visits):
            sent = sender.page.evaluate("sent")
            until(lambda at=receiver, sent=sent: at.page.evaluate("received.length") >= len(sent))
            assert receiver.page.evaluate("received")[: len(sent)] == sent
            said += sent

    everything = "".join(said)
    for telling in (*NAMES, '"rank"', '"suit"'):
        assert telling in everything
        assert telling.encode() not in seen
    phrases = set(re.findall(r".{12}", everything))
    assert [phrase for phrase in phrases if phrase.encode() in seen] == []


@longer_check
def test_a_hand_across_two_nodes_of_a_cluster_outlives_one_of_them(device):
    with nats_cluster() as nodes, caddy(nodes) as front, hosting_with(front.url) as site:
        devices = (device(ignore_https_errors=True) for _ in NAMES)
        visits = meet(*devices, site.address, NAMES)
        for _ in range(3):  # a node that was still starting may have sent both to another
            if max(map(count_clients, nodes)) == 2:
                visits[1].page.reload()
                visits[1].says(NAMES[0])
        players = deal(*visits)
        for player in players * 3:
            player.play()
        in_use = [node for node in nodes if count_clients(node) == 1]
        assert len(in_use) == 2

        in_use[0].stop()
        finish_the_hand(players, visits)


@longer_check
def test_a_hand_on_mosquitto(device):
    with mosquitto() as broker, hosting_with(broker.url) as site:
        visits = meet(device(), device(), site.address, NAMES)
        finish_the_hand(deal(*visits), visits)
