"""Files that a command line names for output. A slip in the name must cost nothing."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from firmware.storage.files import FileRefusal, replace_file

_DATABASE = "speedbox.db"
_ANOTHER = "Name another file."


class FileKind(NamedTuple):
    """A sort of file, and how to tell one."""

    name: str  # as in "this is not a GIF"
    describes: Callable[[Path], bool]  # asked of ordinary files that are not empty


class OutputFile:
    """Writes a file that the user named. Raises FileRefusal if that would destroy another.

    It replaces only a file of its own kind, or an empty one. The name is checked at once, and again
    at each write, as the file may have appeared since.
    """

    def __init__(self, path: Path, kind: FileKind, inputs: Iterable[Path | None] = ()) -> None:
        self._path = path
        self._target = Path(os.path.realpath(path))  # so that a link stays a link
        self._kind = kind
        self._inputs = [each for each in inputs if each]
        with self._refusing_on_failure():
            self._check()

    def write(self, parts: Iterable[bytes]) -> None:
        """Replace the file with these parts.

        If that fails, or the power does, the old file is whole.
        """
        # A fixed name for the draft could be another of the user's files.
        draft = self._target.with_name(f".speedbox-{os.urandom(6).hex()}")
        with self._refusing_on_failure():
            self._check()
            replace_file(self._target, parts, draft)

    @contextmanager
    def _refusing_on_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = f"cannot be written ({error.strerror})"
            raise FileRefusal(self._path, cause, _ANOTHER) from None

    def _check(self) -> None:
        target = self._target
        if not target.parent.is_dir():
            raise FileRefusal(
                self._path, "its folder does not exist", "Create it, or name another file."
            )
        with suppress(FileNotFoundError):
            self._check_replaceable(target.stat())
        if target.name.lower().startswith(_DATABASE):  # its journal too, which comes and goes
            raise FileRefusal(self._path, "that name is for a state folder's database", _ANOTHER)
        if not os.access(target.parent, os.W_OK):
            raise FileRefusal(self._path, "its folder cannot be written to", _ANOTHER)

    def _check_replaceable(self, status: os.stat_result) -> None:
        if not stat.S_ISREG(status.st_mode):
            raise FileRefusal(self._path, "this is not an ordinary file", "Name one.")
        if any(each.exists() and each.samefile(self._target) for each in self._inputs):
            raise FileRefusal(self._path, "this command reads that file", _ANOTHER)
        if status.st_size and not self._kind.describes(self._target):
            cause = f"this is not {self._kind.name}, so it is not replaced"
            raise FileRefusal(self._path, cause, _ANOTHER)
        if not os.access(self._target, os.W_OK):
            raise FileRefusal(self._path, "this file is read-only", _ANOTHER)
