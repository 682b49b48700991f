"""Aligned columns for the commands that print a table."""

import sys
from collections.abc import Iterable, Sequence

import click
import wcwidth


def echo_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [list(map(_as_printed, line)) for line in (headings, *rows)]
    widths = [max(map(wcwidth.width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(map(wcwidth.ljust, line, widths)).rstrip())


def _as_printed(cell: str) -> str:
    """Escape what the terminal cannot encode, so that the cell's real width can be measured."""
    encoding = sys.stdout.encoding or "utf-8"
    return cell.encode(encoding, "backslashreplace").decode(encoding)
