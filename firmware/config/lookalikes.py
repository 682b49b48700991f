"""Files that were meant to be the config, and that the box never reads."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firmware.config.loading import FILE_NAME

# What an editor or a browser makes of the name, and the kit's files under their own names.
_MEANT_AS_THE_CONFIG = re.compile(
    r"speed[-_ ]?box(?: ?\(\d+\))?"
    r"(?:\.(?:toml|tml|tom|tmol|conf|cfg|ini))?(?: ?\(\d+\))?(?:\.(?:txt|rtf|toml|docx?))? *"
    r"|(?:arcade|handheld|breadboard-[\w-]+)\.toml(?:\.txt)?",
    re.IGNORECASE,
)


class Lookalike(NamedTuple):
    """A warning about a file that looks like the config but is not read."""

    cause: str
    fix: str
    certain: bool


def find_lookalikes(folders: Iterable[Path], in_use: Path | None) -> Iterator[Lookalike]:
    folders = tuple(folders)
    instead = f"The box uses {in_use or 'the default wiring'}."
    for path in _candidates(folders):
        if in_use and _is_same_file(path, in_use):
            continue
        right = in_use or (path.parent if path.parent in folders else folders[0]) / FILE_NAME
        fix = f"If it is your config, rename it to {right}. If not, delete it."
        # Beside a config, a second one or the kit's original may have been left on purpose.
        spare = path.name == FILE_NAME or not path.name.lower().startswith("speed")
        yield Lookalike(f"{path} is not read. {instead}", fix, certain=not (in_use and spare))


def _candidates(folders: tuple[Path, ...]) -> Iterator[Path]:
    # Older guides have the boot partition at /boot.
    outer = [folder.parent for folder in folders if folder.name == "firmware"]
    for folder in (*folders, *outer):
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if "." in path.name and _MEANT_AS_THE_CONFIG.fullmatch(path.name):
                    yield path


def _is_same_file(first: Path, second: Path) -> bool:
    """Compare two paths as files, since the boot partition takes no notice of capitals."""
    with suppress(OSError):
        return first.samefile(second)
    return first == second
