"""`speedbox run`."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import click

from firmware import __version__
from firmware.config import load_for_box
from firmware.config.learnt import Learnt, ask_for_a_check_if_new
from firmware.hosts.box.systemd import power_off
from firmware.hosts.launch import Launch, play_options
from firmware.storage.location import state_directory


@click.command("run")
@play_options
def command(config: Path | None, state: Path | None, **flags: Any) -> None:
    """Play on the real board."""
    state = state_directory(state)
    launch = Launch(state, config, **flags)
    if not flags["game"]:
        ask_for_a_check_if_new(state)
    settings, config_error = load_for_box(config, state)
    if config_error:
        _log(f"{config_error} Running on the last good config.")
    learnt = Learnt(settings, state)
    learnt.forget_edited_keys()

    from hal.pi.board import open_board

    with closing(open_board(learnt.findings.wiring)) as board:
        source = settings.path or "the default wiring"
        _log(f"Speedbox {__version__} is running on {source}, saving to {state}.")
        launch.play(board, learnt, config_error, power_off)


def _log(line: str) -> None:
    with suppress(OSError):  # a full log must not stop the game
        click.echo(line, err=True)
