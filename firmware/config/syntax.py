"""TOML as people type it: parsing, and the line that each key is on."""

import re
import tomllib
import unicodedata
from pathlib import Path

from firmware.config.errors import ConfigError, shortened

Table = dict[str, object]

# U+FFFD is what the curly quotes of an old code page are read as.
_CURLY_QUOTES = "[\u2018-\u201f\u00ab\u00bb\u2032\ufffd]"
_INVISIBLE = "[\u200b-\u200f\u2060\ufeff]"
# tomllib's memory grows with the square of a dotted key's length.
_MOST_DOTS = 200
_TOML_IN_BRIEF = (
    "Each line is a [table], a name = value or a # comment, and sets nothing twice."
    ' Words go in "quotes", and lists in [brackets] with commas.'
)


def parse(text: str, path: Path) -> Table:
    """Parse a config's TOML. Raises ConfigError.

    Nothing in a config depends on letter case, so all of it is read in lower case.
    """
    text = plain(text)
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise ConfigError(path, "too many dots", "Shorten or remove the line.", number)
        if re.search(_CURLY_QUOTES, line.partition("#")[0]):
            what = "curly quotes or another odd character" if "\ufffd" in line else "curly quotes"
            fix = 'Retype it with straight quotes ("), and turn off smart quotes in the editor.'
            raise ConfigError(path, f"{what} in {_quoted(line)}", fix, number)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explain(str(error), lines, path) from None
    except (RecursionError, ValueError):
        cause = "a value is far too long or too deeply nested"
        raise ConfigError(path, cause, "Check that it is the right file.") from None


def line_of(text: str, key: str) -> int | None:
    """Return where a dotted key is set, or else its nearest table starts.

    tomllib keeps no positions.
    """
    starts: dict[str, int] = {}
    table = ""
    for number, line in enumerate(plain(text).split("\n"), start=1):
        code = re.sub(r"""[\s"']""", "", line.partition("#")[0])
        if header := re.fullmatch(r"\[+([^\[\],=]+)\]+", code):
            table = f"{header[1]}."
            starts.setdefault(header[1], number)
        elif "=" in code:
            starts.setdefault(table + code.partition("=")[0], number)
    while key:
        for name, number in starts.items():
            if name == key or name.startswith(f"{key}."):
                return starts.get(key, number)
        key = key.rpartition(".")[0]
    return None


def plain(text: str) -> str:
    if not text.isascii():
        # Pasted text has no-break spaces, and some keyboards type full-width letters.
        text = unicodedata.normalize("NFKC", re.sub(_INVISIBLE, "", text))
    return text.lower()


def _explain(message: str, lines: list[str], path: Path) -> ConfigError:
    problem, _, place = message.rpartition(" (at ")
    if position := re.match(r"line (\d+)", place):
        number = int(position[1])
    else:
        number = "\n".join(lines).rstrip().count("\n") + 1
    cause = f"cannot read {_quoted(lines[number - 1])} as TOML ({shortened(problem, 60)})"
    return ConfigError(path, cause, _TOML_IN_BRIEF, number)


def _quoted(line: str) -> str:
    return f"`{shortened(line.partition('#')[0].strip(), 40)}`"
