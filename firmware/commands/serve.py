"""`speedbox serve`."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import click

from firmware.config import load
from firmware.errors import Refusal
from firmware.hosts.launch import Launch, play_options
from firmware.storage.location import state_directory

DEFAULT_PORT = 7733


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 picks a free one.",
)
@click.option("--lan", is_flag=True, help="Let in phones and other computers on your network.")
@click.option("--json", "as_json", is_flag=True, help="Print only the links, as a line of JSON.")
@click.option("--new-links", is_flag=True, help="Replace the links, so that the old ones stop.")
@play_options
def command(
    port: int,
    lan: bool,
    as_json: bool,
    new_links: bool,
    config: Path | None,
    state: Path | None,
    **flags: Any,
) -> None:
    """Play in web browsers: each phone or laptop is a private seat."""
    state = state_directory(state)
    launch = Launch(state, config, on_pages=True, **flags)
    settings = load(config)
    try:
        from firmware.commands.invitation import invite
        from firmware.hosts.server import address, server
        from firmware.hosts.server.keys import SeatKeys
    except ModuleNotFoundError as error:
        raise Refusal(
            f"serve needs the web extra ({error.name} is missing). "
            "In the clone, run `make serve`, or: pip install '.[web]'"
        ) from None

    def hand_out(links: address.Links) -> None:
        try:
            links.keys.keep(links.port)
        except OSError as error:
            problem = f"cannot be saved in {links.keys.path} ({error.strerror})"
            click.echo(f"These links {problem}, so a restart will change them.", err=True)
        if as_json:
            click.echo(json.dumps({"seats": links.seats}))
        else:
            invite(links, lan)

    keys = SeatKeys(state)
    if new_links:
        keys.replace()
    with address.listen(port, lan, keys.port) as listener:
        found = address.lan_addresses() if lan else []
        links = address.Links(keys, listener.getsockname()[1], found, hand_out)
        hand_out(links)
        if lan and not found:
            click.echo(
                "This computer is on no network, so phones cannot open these links. "
                "Join the Wi-Fi, and start again.",
                err=True,
            )
        server.run(partial(launch.running, settings), settings.keys, listener, links)
