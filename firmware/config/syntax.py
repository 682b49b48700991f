"""TOML as people type it: parsing, advice on mistakes, and the line that each key is on."""

import re
import tomllib
import unicodedata
from pathlib import Path

from firmware.config.errors import ConfigError, shortened

Table = dict[str, object]

_CURLY_QUOTES = "[\u2018-\u201f\u00ab\u00bb\u2032]"
_INVISIBLE = "[\u200b-\u200f\u2060\ufeff]"
# tomllib's memory grows with the square of a dotted key's length.
_MOST_DOTS = 200

_ADVICE = (
    (r"^```", "Remove the lines of backticks that were copied with the example."),
    (r"^\s*(;|//)", "Start a comment with #."),
    (r"^[^=\[]*:", "Write name = value, with = and not a colon."),
    (r"^[^=]*=\s*$", "Give it a value, or remove the line."),
    (r"=\s*\d+(\s*[, ]\s*\d+){2}", "Put a list in brackets, with commas: [4, 17, 18, 27, 22]."),
    (r"=\s*\d+,\d+\s*$", "Write a number with a decimal point and no commas."),
    (r"[=\[,]\s*0\d", "Write numbers without leading zeros."),
    (r"[=,]\s*\[?\s*\d*[a-z][\w ]*\s*([,\]]|$)", 'Put words in quotes, as in bus = "i2c".'),
)


def parse(text: str, path: Path) -> Table:
    """Nothing in a config depends on letter case, so all of it is read in lower case."""
    text = _plain(text)
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise ConfigError(path, "too many dots", "Shorten or remove the line.", number)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explain(str(error), lines, path) from None
    except (RecursionError, ValueError):
        cause = "a value is far too long or too deeply nested"
        raise ConfigError(path, cause, "Check that it is the right file.") from None


def line_of(text: str, key: str) -> int | None:
    """Where a dotted key is set, or else its nearest table starts. tomllib keeps no positions."""
    starts: dict[str, int] = {}
    table = ""
    for number, line in enumerate(_plain(text).split("\n"), start=1):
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


def _plain(text: str) -> str:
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
    code = lines[number - 1].partition("#")[0].strip()
    quoted = f"`{shortened(code, 40)}`"
    if re.search(_CURLY_QUOTES, code):
        fix = 'Retype them as straight quotes ("), and turn off smart quotes in the editor.'
        return ConfigError(path, f"curly quotes in {quoted}", fix, number)
    if problem.startswith(("Cannot", "Duplicate")):
        return ConfigError(path, f"{quoted} repeats an earlier entry", "Keep one of them.", number)
    if problem.startswith("Unclosed array"):
        fix = "Put commas between its items and ] at its end."
        return ConfigError(path, f"a list is not closed at or before {quoted}", fix, number)
    fix = next(
        (advice for pattern, advice in _ADVICE if re.search(pattern, code[:200])),
        "Each line is a [table], a name = value or a # comment; quotes and brackets come in pairs.",
    )
    return ConfigError(path, f"cannot read {quoted} as TOML", fix, number)
