"""`make words`: updates the catalogues from the source, compiles them, and lists what they lack."""

import sys
from pathlib import Path

import click
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from tools.words.catalogues import (
    TEMPLATE,
    TRANSLATED,
    broken,
    empty,
    extracted,
    is_compiled,
    lacking,
    po_file,
    read,
)


def write(path: Path, catalogue: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


@click.command()
@click.option("--check", is_flag=True, help="Only list what is lacking, and change no file.")
def main(check: bool) -> None:
    template = extracted()
    if not check:
        write(TEMPLATE, template)
    faults = []
    for code in TRANSLATED:
        path = po_file(code)
        catalogue = read(path) if path.exists() else empty(code)
        if check and not is_compiled(catalogue):
            faults.append(f"{code}: the .mo is not made from the .po. Run `make words`.")
        catalogue.update(template)
        if not check:
            write(path, catalogue)
            with path.with_suffix(".mo").open("wb") as file:
                write_mo(file, catalogue)
        faults += [*lacking(catalogue), *broken(catalogue)]
    print("\n".join(faults) or "Every message is translated.")
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
