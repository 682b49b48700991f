"""`speedbox restore`."""

from contextlib import closing
from pathlib import Path

import click

from firmware.errors import Refusal
from firmware.storage import database
from firmware.storage.backups import backup_file
from firmware.storage.backups.news import Answers, Outcome
from firmware.storage.backups.policy import Backups
from firmware.storage.errors import StorageError
from firmware.storage.location import backup_folder, state_directory
from firmware.storage.lock import claimed
from firmware.storage.store import Store

_PATH = click.Path(path_type=Path, readable=False)


@click.command("restore")
@click.argument("file", type=_PATH)
@click.option("--state", type=_PATH, metavar="DIR", help="Where settings and scores are kept.")
@click.option(
    "--same-box/--other-box",
    "is_copy",
    default=None,
    help="Whether the file's totals from an earlier release are a copy of this box's.",
)
def command(file: Path, state: Path | None, is_copy: bool | None) -> None:
    """Add a backup's people and results to those that are here."""
    state = state_directory(state, box=True)
    if state.is_file():
        raise Refusal(f"--state: {state} is a file. Name a state folder.")
    try:
        backup_file.verify(file)  # before anything is created
    except backup_file.BadBackup as flaw:
        raise Refusal(f"{flaw} Nothing was changed.") from None
    with claimed(state), closing(Store(state, backups=backup_folder(), threaded=False)) as store:
        try:
            if error := store.error or store.check():
                raise error
            if store.saved.notice:
                click.echo(str(store.saved.notice), err=True)
            news = Backups(store).restore_file(file, Answers(is_copy, apart=frozenset()))
        except StorageError as error:
            place = state / database.FILE_NAME
            raise Refusal(f"{place}: nothing was restored ({error}). {error.fix}") from None
    match news.outcome:
        case Outcome.FOUND:
            raise Refusal(
                f"{file} and this box both hold totals from an earlier release, which may count"
                " the same hands. Nothing was changed. Add --same-box if the file is a copy of"
                " this box (the larger totals stand), or --other-box (they are added up)."
            )
        case Outcome.REFUSED:
            raise Refusal(f"{news.reason} Nothing was changed.")
        case Outcome.NOTHING_NEW:
            click.echo(f"Nothing new: {state} has every result and name in {file}.")
        case _:
            names = f": {', '.join(news.holds.names)}" if news.holds.names else ""
            what = news.holds if any(news.holds) else "some small changes"
            undo = "Menu > Settings > Backups > Undo restore"
            click.echo(f"Added {what}{names}. {undo} takes it back.")
            if news.namesakes:
                joined = ", ".join(each.name for each in news.namesakes)
                click.echo(f"Taken as the same people, by name: {joined}.")
