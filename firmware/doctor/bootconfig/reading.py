"""config.txt as one Pi's firmware reads it: with its includes, and only the sections that apply."""

import errno
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from firmware.doctor.bootconfig.models import Model
from firmware.storage.files import FileRefusal

FILE_NAME = "config.txt"
# The package's postrm looks for the same words.
FIRST_LINE = "# Start of the lines of speedbox-setup, which replaces them each time it runs."
LAST_LINE = "# End of the lines of speedbox-setup."
_LONGEST_LINE = 98  # the firmware ignores the rest
_MODEL_SECTION = re.compile(r"(pi|cm)\d\w*\+?")
_LONG_NAMES = {
    "device_tree_overlay": "dtoverlay",
    "device_tree_param": "dtparam",
    "dtparams": "dtparam",
}
_WORDS = dict.fromkeys(("", "on", "y", "yes", "true", "okay"), 1)
_WORDS |= dict.fromkeys(("off", "n", "no", "false"), 0)


class ConfigLine(NamedTuple):
    """One line of config.txt or of a file that it includes, and where it stands."""

    path: Path
    number: int
    text: str
    condition: str = ""  # sections such as [gpio4=1], which only the firmware can judge
    in_block: bool = False  # of speedbox-setup

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.number}"

    @property
    def key(self) -> str:
        key = self.text.partition("=")[0].strip().lower()
        return _LONG_NAMES.get(key, key)

    @property
    def value(self) -> str:
        return self.text.partition("=")[2].strip()


def read_exactly(path: Path) -> str:
    """Read config.txt without losing a byte.

    Written back with `surrogateescape`, a comment in an old code page keeps its bytes.
    """
    try:
        text = path.read_bytes().decode(errors="surrogateescape")
    except FileNotFoundError:
        fix = "Run this on the Pi, or name the card's boot partition with --boot."
        raise FileRefusal(path, "no such file", fix) from None
    except OSError as error:
        raise FileRefusal(path, f"cannot be read ({error.strerror})", fix_for(error)) from None
    if "\0" in text:
        cause = "this is not UTF-8, so the Pi cannot read it"
        raise FileRefusal(path, cause, "Save it as plain text, in UTF-8.")
    return text


def fix_for(error: OSError) -> str:
    if error.errno == errno.EROFS:
        return "Remount its partition with 'mount -o remount,rw' first."
    return "Run this with sudo." if isinstance(error, PermissionError) else "Check the card."


def split_lines(text: str) -> list[str]:
    """Split text into lines with their ends, as an editor does and `str.splitlines` does not."""
    return re.findall(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", text)


def without_comment(line: str) -> str:
    return line.lstrip("\ufeff")[:_LONGEST_LINE].partition("#")[0].strip().rstrip("\x1a")


def included_name(statement: str) -> str | None:
    found = re.fullmatch(r"include\s+(.+)", statement, re.IGNORECASE)
    return found[1] if found else None


def number(text: str) -> int | None:
    """Return a parameter's value, as the firmware takes it: a word such as "on", or a C integer."""
    if text in _WORDS:
        return _WORDS[text]
    try:
        return int(text, 8 if re.fullmatch(r"0\d+", text) else 0)
    except ValueError:
        return None


def lines_for(model: Model, path: Path, text: str) -> list[ConfigLine]:
    """Return the settings that this model may obey, in order. `text` is what `path` holds."""
    return list(_walk(path, text, _Sections(model), path.parent, (path,)))


class _Sections:
    """A section replaces an earlier one of its kind, and combines with those of other kinds."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._verdicts: dict[str, tuple[str, bool | None]] = {}

    def enter(self, header: str) -> None:
        name = header[1:].partition("]")[0].strip().lower()
        kind, _, value = name.partition("=")
        if name == "all":
            self._verdicts.clear()
        elif name in ("none", "tryboot"):
            self._verdicts[name] = header, False
        elif _MODEL_SECTION.fullmatch(name):
            self._verdicts["model"] = header, name in self._model.sections
        elif kind == "board-type":
            self._verdicts[kind] = header, number(value) == self._model.board_type
        else:
            self._verdicts["serial" if name.startswith("0x") else kind] = header, None

    @property
    def skipping(self) -> bool:
        return any(applies is False for _, applies in self._verdicts.values())

    @property
    def condition(self) -> str:
        return "".join(header for header, applies in self._verdicts.values() if applies is None)


def _walk(
    path: Path, text: str, sections: _Sections, boot: Path, open_files: tuple[Path, ...]
) -> Iterator[ConfigLine]:
    in_block = False
    for line_number, line in enumerate(split_lines(text), start=1):
        in_block = (in_block or FIRST_LINE in line) and LAST_LINE not in line
        statement = without_comment(line)
        if statement.startswith("["):
            sections.enter(statement)
        elif not statement or sections.skipping:
            continue
        elif name := included_name(statement):
            # The firmware sees only the boot partition, and passes over a file that is missing.
            included = boot / os.path.normpath(f"/{name}").lstrip("/")
            if included not in open_files and os.path.isfile(included):  # noqa: PTH113
                nested = (*open_files, included)
                yield from _walk(included, read_exactly(included), sections, boot, nested)
        else:
            yield ConfigLine(path, line_number, statement, sections.condition, in_block)
