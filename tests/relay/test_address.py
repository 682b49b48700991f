"""What `make site RELAY=...` takes, and what it refuses."""

import os
import subprocess
import sys

import pytest

from deploy.site.parts import PROJECT
from deploy.site.relay import parse_relay


@pytest.mark.parametrize(
    ("address", "origin"),
    [
        ("wss://relay.example.org/mqtt", "wss://relay.example.org"),
        ("wss://ann:p%40ss@Relay.example.org:8884/mqtt?a=1", "wss://relay.example.org:8884"),
        ("ws://127.0.0.1:8080", "ws://127.0.0.1:8080"),
    ],
)
def test_the_policy_is_given_the_origin_alone(address, origin):
    assert parse_relay(address).origin == origin


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("relay.example.org", "begin with wss://"),
        ("mqtts://relay.example.org", "begin with wss://"),
        ("ws://relay.example.org", "unless it is on 127.0.0.1"),
        ("wss://", "one host"),
        ("wss://*.example.org", "one host"),
        ("wss://a.example.org;script-src", "one host"),
        ("wss://a.example.org wss://b.example.org", "percent-encoded"),
        ('wss://a.example.org/"><script>', "percent-encoded"),
        ("wss://ann:100%@a.example.org", "percent-encoded"),
        ("wss://ann:pass#1@a.example.org", "percent-encoded"),
        ("wss://a.example.org:99999", "port"),
        ("wss://a.example.org:0", "port"),
    ],
)
def test_a_wrong_address_is_refused_with_its_cause(address, cause):
    with pytest.raises(ValueError, match=cause):
        parse_relay(address)


def test_the_build_stops_before_it_writes_and_does_not_print_a_password(tmp_path):
    build = subprocess.run(
        [sys.executable, "-m", "deploy.site", tmp_path / "site"],
        env=os.environ | {"RELAY": "https://ann:hunter2@relay.example.org"},
        cwd=PROJECT,
        capture_output=True,
        text=True,
    )
    assert build.returncode == 1
    assert build.stderr.startswith("RELAY must begin with wss://")
    assert "hunter2" not in build.stderr
    assert not (tmp_path / "site").exists()
