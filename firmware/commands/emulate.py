"""`speedbox emulate`."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click

from firmware.app.wiring import Findings
from firmware.config import load
from firmware.config.learnt import Learnt
from firmware.errors import Refusal
from firmware.hosts.launch import Launch, play_options
from firmware.hosts.system_language import system_language
from firmware.storage.location import state_directory


@click.command("emulate")
@click.option("--terminal", is_flag=True, help="Play in the terminal, even if there is a display.")
@click.option("--check", is_flag=True, help="Open on the wiring check, as a new box does.")
@click.option("--crossed", is_flag=True, help="As --check, with the wires crossed for it to mend.")
@play_options
def command(
    terminal: bool,
    check: bool,
    crossed: bool,
    config: Path | None,
    state: Path | None,
    **flags: Any,
) -> None:
    """Play in a window, or in the terminal where there is no display."""
    if (check or crossed) and flags["game"]:
        raise Refusal("--game skips the wiring check. Give it without --check and --crossed.")
    launch = Launch(state_directory(state), config, **flags)
    settings = load(config)
    learnt = Learnt(settings, None)  # these wires are not those of any box
    learnt.keep(Findings(settings.wiring, is_due=check or crossed))
    program = partial(launch.play, learnt=learnt, usual_language=system_language())

    from hal import emulator

    built = emulator.crossed(settings.wiring, Random(flags["seed"])) if crossed else None
    emulator.run(settings.wiring, settings.keys, program, terminal, built)
