"""Runs the tests of the relay's scripts, which are written for Node."""

import shutil
import subprocess
from pathlib import Path

import pytest

from deploy.site.parts import PACKAGES


@pytest.mark.slow
@pytest.mark.skipif(
    not (shutil.which("node") and (PACKAGES / "mqtt").exists()), reason="needs `make site`"
)
@pytest.mark.parametrize("name", ["meeting.test.mjs", "hostile.test.mjs"])
def test_under_node(name):
    script = Path(__file__).with_name(name)
    run = subprocess.run(["node", script], capture_output=True, text=True, timeout=180)
    assert run.returncode == 0, run.stdout + run.stderr
