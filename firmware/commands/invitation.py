"""What `serve` prints: the links, and their QR codes."""

import io
import sys
from collections.abc import Iterable
from itertools import groupby, starmap

import click
import segno

from firmware.hosts.server.address import Links

_BLOCKS = "▀▄█"


def invite(links: Links, lan: bool) -> None:
    encoding = sys.stdout.encoding
    has_blocks = _BLOCKS.encode(encoding, "ignore").decode(encoding) == _BLOCKS
    lines = []
    for seat, link in enumerate(links.seats, 1):
        lines.append(f"Seat {seat}: {link}")
        if lan:
            lines += *(_in_blocks if has_blocks else _in_ascii)(segno.make_qr(link)), ""
    if lan:
        lines.append("Scan one code with each phone, on this Wi-Fi. The link is not encrypted.")
        lines.append(f"If a code does not scan, open this on this computer: {links.codes}")
    else:
        lines.append(f"Both links on one page: {links.codes}")
        lines.append("These links open only on this computer. For phones, start again with --lan.")
    if others := links.addresses[1:]:
        lines.append(f"If a link does not open, try it with {' or '.join(others)}.")
    # A terminal behind a pipe, such as Git Bash, needs the colours: letters alone hardly scan.
    click.echo("\n".join([*lines, "Ctrl-C stops."]), color=None if has_blocks else True)


def _in_blocks(code: segno.QRCode) -> list[str]:
    blocks = io.StringIO()
    code.terminal(blocks, compact=True)
    # The blocks are the light squares, so on a light terminal the code would be a negative.
    rows = blocks.getvalue().splitlines()
    return [click.style(row, fg="bright_white", bg="black") for row in rows]


def _in_ascii(code: segno.QRCode) -> list[str]:
    def paint(is_dark: int, squares: Iterable[int]) -> str:
        text = ("##" if is_dark else "  ") * len(list(squares))
        return click.style(text, fg="black", bg="black" if is_dark else "bright_white")

    rows = code.matrix_iter(border=3)  # which fits 80 columns
    return ["".join(starmap(paint, groupby(row))) for row in rows]
