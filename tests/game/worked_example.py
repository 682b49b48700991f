"""Follows the page on adding a game, in a copy of game/ that other tests never meet."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/contributing/adding-a-game.md").read_text()
GAME_FILE, LISTING = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def add_game(folder, source=GAME_FILE):
    shutil.copytree(ROOT / "game", folder / "game")
    (folder / "game/tables/same_colour.py").write_text(source)
    games = folder / "game/tables/games.py"
    games.write_text(re.sub(r"(?m)^_ON_OFFER = .*\n", LISTING, games.read_text()))


def python(folder, *arguments, status=0):
    """What it prints, with that folder's game/ in place of the real one."""
    result = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == status, result.stderr
    return result.stdout + result.stderr
