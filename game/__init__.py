"""The rules of Speed and Spit, the referee and the computer players. No clock, thread or I/O."""

from game.match import MatchSetup
from game.record import Record, format_record
from game.record_reader import RecordError, parse_record
from game.rules import Rules
from game.simulation import simulate

__all__ = [
    "MatchSetup",
    "Record",
    "RecordError",
    "Rules",
    "format_record",
    "parse_record",
    "simulate",
]
