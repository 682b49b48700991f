"""Starts Python afresh, for the measures that are about a whole process."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONFIG = ROOT / "deploy/wiring/breadboard-spi.toml"


def python(folder, *arguments):
    """What it printed. Bytecode is cached in `folder`, as an installed package has it cached."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def speedbox_run(folder):
    """The arguments of `speedbox run`, with a config file to read and a place for its state."""
    return "run", "--config", CONFIG, "--state", folder / "state"
