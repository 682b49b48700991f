"""What the box remembers: settings, scores and recent records."""

from firmware.storage.location import state_directory
from firmware.storage.scores import GameScores, HandResult
from firmware.storage.store import SaveStatus, Store

__all__ = ["GameScores", "HandResult", "SaveStatus", "Store", "state_directory"]
