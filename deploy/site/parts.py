"""Gets Pyodide and the Python libraries, and has the one compile the other with the program."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
PACKAGES = HERE / "node_modules"
PYODIDE = PACKAGES / "pyodide"
WORK = PROJECT / "build/site"
LIBRARIES = WORK / "libraries"
_WANTED = "anyascii", "attrs", "cattrs", "openskill", "typing_extensions"


def compiled() -> Path:
    """The folder with the archives of bytecode."""
    _install_libraries()
    (archives := WORK / "archives").mkdir(exist_ok=True)
    subprocess.run(["node", HERE / "compile.mjs", PROJECT, LIBRARIES, archives], check=True)
    return archives


def _install_libraries() -> None:
    """The very files that the Debian package carries."""
    lines = (PROJECT / "deploy/deb/bundled.txt").read_text().splitlines(keepends=True)
    pins = "".join(line for line in lines if line.partition("==")[0] in _WANTED)
    if (installed := WORK / "installed.txt").exists() and installed.read_text() == pins:
        return
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    (wanted := WORK / "wanted.txt").write_text(pins)
    pip = sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"
    subprocess.run([*pip, "--target", LIBRARIES, "--requirement", wanted], check=True)
    wanted.rename(installed)
