"""`speedbox backup`."""

from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

import click

from firmware.errors import Refusal
from firmware.storage import database, ledger
from firmware.storage.backups import backup_file, merge
from firmware.storage.backups.news import BACKUP_NAME
from firmware.storage.errors import StorageError, as_storage_error
from firmware.storage.location import state_directory
from firmware.storage.outputs import FileKind, OutputFile
from firmware.storage.saves import Counts

_PATH = click.Path(path_type=Path, readable=False)


@click.command("backup")
@click.argument("file", type=_PATH)
@click.option("--state", type=_PATH, metavar="DIR", help="Where settings and scores are kept.")
def command(file: Path, state: Path | None) -> None:
    """Write the people, results and settings to a file. The game may be running."""
    state = state_directory(state, box=True)
    source = state / database.FILE_NAME
    output = OutputFile(file, FileKind("a sound Speedbox backup", backup_file.is_sound), [source])
    try:
        with as_storage_error(), TemporaryDirectory() as folder:
            if not source.exists():
                raise Refusal(f"nothing is saved in {state}. Name a state folder with --state.")
            database.verify(source)
            with backup_file.drafted(
                draft := Path(folder, BACKUP_NAME), state, file.parent
            ) as copy:
                _check_loses_nothing(file, copy)
                holds = Counts.of(ledger.read(copy).standings)
                if draft.stat().st_size > backup_file.LARGEST:
                    raise Refusal(backup_file.TOO_LARGE.format(name=source))
                output.write(backup_file.parts(draft))
    except StorageError as error:
        raise Refusal(f"{source} {error.cause}. {error.fix}") from None
    click.echo(f"Wrote {holds} to {file}.")


def _check_loses_nothing(file: Path, copy: Connection) -> None:
    if not backup_file.is_unused(file):
        with backup_file.opened(file) as old:
            survey = merge.survey(old, copy)
        if survey.lacking:
            raise Refusal(
                f"{file} holds what this box lacks ({survey.brings}), so it is not replaced."
                " Name another file, or add it first with `speedbox restore`."
            )
