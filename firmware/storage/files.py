"""Reading the text files that people edit, and writing files that survive a power cut."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from firmware.errors import Refusal

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f]")
_DOS_END_OF_FILE = "\x1a"
_SAVE_AS_TEXT = "Save it as plain text, in UTF-8."


class FileRefusal(Refusal):
    """Refuses a file, and keeps the parts of the message for a small screen to word again."""

    def __init__(self, path: Path, cause: str, fix: str, line: int | None = None) -> None:
        self.place = f"{path}, line {line}" if line else str(path)
        super().__init__(f"{self.place}: {cause}. {fix}")
        self.path = path
        self.cause = cause
        self.fix = fix
        self.line = line


def read_text(path: Path, limit: int) -> str:
    """Read a user's text file of at most `limit` bytes, and make its line ends plain line feeds.

    All that has meaning is ASCII, so an old code page only garbles comments, into U+FFFD.
    """
    import json  # a box with no config file starts without it

    data = _read_bytes(path, limit)
    text = data.decode(json.detect_encoding(data), "replace")
    # CR CR LF is what a file converted to Windows line ends twice has.
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").rstrip(_DOS_END_OF_FILE)
    if control := _CONTROL_CHARACTER.search(text):
        cause = f"this is not text (it holds the control character {ord(control[0]):#04x})"
        raise FileRefusal(path, cause, _SAVE_AS_TEXT, text.count("\n", 0, control.start()) + 1)
    if text.startswith("{\\rtf"):
        raise FileRefusal(path, "this is rich text (RTF)", _SAVE_AS_TEXT)
    return text


def write_durably(path: Path, content: str | bytes) -> None:
    """Replace a file so that a power cut leaves either the old one or the new. Raises OSError."""
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    make_directory(path.parent)
    replace_file(path, [data], path.with_name(f"{path.name}.new"))


def replace_file(path: Path, parts: Iterable[bytes], draft: Path) -> None:
    """Write `draft` and rename it to `path`, so that the old file is whole until the new one is."""
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # there may be no old file, and FAT has no modes
                draft.chmod(path.stat().st_mode & 0o777)
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:  # Ctrl-C too
        with suppress(OSError):
            draft.unlink()
        raise
    sync_directory(path.parent)


def put_in_place(draft: Path, path: Path) -> None:
    """Flush a draft that is already written to the disk, and rename it to `path`."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    sync_directory(path.parent)


def make_directory(directory: Path) -> None:
    """Create a directory and its parents, with each new entry on the disk."""
    missing = [folder for folder in (directory, *directory.parents) if not folder.exists()]
    directory.mkdir(parents=True, exist_ok=True)
    for folder in missing:
        sync_directory(folder.parent)


def sync_directory(directory: Path) -> None:
    if os.name == "nt":  # Windows cannot open a directory, and NTFS journals its entries.
        return
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise FileRefusal(path, "this is a folder", "Name a file.")
        with path.open("rb") as file:
            data = file.read(limit)
            # A pipe or a device has no size to ask for, so see whether anything is left.
            too_large = bool(file.read(1))
    except (FileNotFoundError, NotADirectoryError):
        raise FileRefusal(path, "no such file", "Check the name and the folder.") from None
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
        raise FileRefusal(path, cause, "Check its permissions and the disk.") from None
    if too_large:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise FileRefusal(path, f"too large (over {size})", "Check that it is the right file.")
    return data
