"""Records on disk."""

import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from firmware.errors import Refusal
from firmware.storage.files import read_text
from firmware.storage.outputs import FileKind, OutputFile
from game.records.reader import RecordError, parse_record
from game.records.record import MAGIC, Record

SIZE_LIMIT = 1 << 20


def read_record(path: Path) -> Record:
    try:
        return parse_record(read_text(path, SIZE_LIMIT))
    except RecordError as error:
        raise Refusal(f"{path}, {error}") from None


def _is_record(path: Path) -> bool:
    """Tell a record by its first word, so that one of another version or with a bad move counts."""
    try:
        lines = read_text(path, SIZE_LIMIT).lower().split("\n")
    except Refusal:
        return False
    words = (word for line in lines for word in line.partition("#")[0].split())
    return next(words, None) == MAGIC


class RecordFile:
    """Holds the newest hand's record. It is written off the main loop."""

    def __init__(self, path: Path, inputs: Iterable[Path | None] = ()) -> None:
        self._output = OutputFile(path, FileKind("a record", _is_record), inputs)
        self._failure: Refusal | None = None
        self._writer = ThreadPoolExecutor(1, "record")

    def keep(self, record: str) -> None:
        self._writer.submit(self._write, record)

    def close(self) -> None:
        """Wait for the last write. Raises Refusal if any write failed during play."""
        self._writer.shutdown()
        if self._failure:
            raise self._failure

    def _write(self, record: str) -> None:
        try:
            self._output.write([record.encode()])
        except Refusal as refusal:
            self._failure = refusal
            logging.getLogger(__name__).error("%s", refusal.message)  # the exit may be far off
