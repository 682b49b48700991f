"""What the box remembers: settings, scores and recent records."""

from importlib import import_module
from typing import TYPE_CHECKING

from firmware.storage.location import state_directory

__all__ = ["GameScores", "HandResult", "SaveStatus", "Store", "state_directory"]

if TYPE_CHECKING:
    from firmware.storage.scores import GameScores, HandResult
    from firmware.storage.store import SaveStatus, Store
else:
    _MODULES = {"GameScores": "scores", "HandResult": "scores"}
    _MODULES |= {"SaveStatus": "store", "Store": "store"}

    def __getattr__(name: str) -> object:
        """The box needs the state's place before it shows the logo, but SQLite only after."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
