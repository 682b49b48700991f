"""Imports lgpio without its side effects on the working directory."""

import importlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any


def import_lgpio() -> Any:
    """On import lgpio makes a FIFO in `LG_WD`, moves there, and opens it by a relative path.

    Both ends stay open, so the directory can go at once and not even a crash leaves litter.
    """
    if sys.modules.get("lgpio"):
        return sys.modules["lgpio"]
    runtime = os.environ.get("RUNTIME_DIRECTORY", "").partition(":")[0]  # set by systemd
    home, setting = Path.cwd(), os.environ.get("LG_WD")
    with TemporaryDirectory(prefix="speedbox-", dir=runtime or None) as scratch:
        os.environ["LG_WD"] = scratch
        os.chdir(scratch)
        try:
            return importlib.import_module("lgpio")
        finally:
            os.chdir("/")
            with suppress(PermissionError):  # `sudo -u` can start us where we may not go
                os.chdir(home)
            del os.environ["LG_WD"]
            if setting is not None:
                os.environ["LG_WD"] = setting
