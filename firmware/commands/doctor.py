"""`speedbox doctor`."""

from pathlib import Path

import click

from firmware.config import Config, ConfigError, load, loading
from firmware.config.learnt import Learnt
from firmware.config.lookalikes import find_lookalikes
from firmware.doctor.board import board_checks
from firmware.doctor.bootconfig import reading
from firmware.doctor.service import service_checks
from firmware.doctor.wiring import wiring_checks
from firmware.storage.checks import state_checks
from firmware.storage.location import state_directory
from hal.pi.checks import Check

_PATH = click.Path(path_type=Path, readable=False)


@click.command("doctor")
@click.option("--config", "config_path", type=_PATH, metavar="FILE", help="The config to check.")
@click.option("--state", type=_PATH, metavar="DIR", help="The state directory to check.")
@click.pass_context
def command(context: click.Context, config_path: Path | None, state: Path | None) -> None:
    """Check the board, the config and the saved state, and say how to fix what fails."""
    directory = state_directory(state, box=True)
    config, config_check = _check_config(config_path, directory)
    checks = [config_check]
    # Only a config that was found, and not named, is the one that the service reads.
    found = config if config_check.ok and config_path is None else None
    if found:
        folders = tuple(dict.fromkeys(place.parent for place in loading.usual_places()))
        for file in find_lookalikes(folders, found.path):
            checks.append(Check("config", not file.certain, file.cause, file.fix))
    checks += state_checks(directory)
    if config:
        learnt = Learnt(config, directory)
        checks += wiring_checks(learnt)
        boot_file = loading.SYSTEM_FOLDERS[0] / reading.FILE_NAME
        checks += board_checks(learnt.findings.wiring, boot_file)
    checks += service_checks(found)

    width = max(len(check.name) for check in checks)
    for check in checks:
        click.echo(f"{_mark(check)}  {check.name:<{width}}  {check.detail}")
        if check.fix:
            click.echo(f"      {'':<{width}}  Fix: {check.fix}")
    failed = sum(not check.ok for check in checks)
    if failed:
        click.echo(f"\n{failed} of {len(checks)} checks failed.")
    elif any(check.fix for check in checks):
        click.echo("\nNo check failed, but see the notes.")
    else:
        click.echo("\nAll is well.")
    if config is None:
        click.echo("The board was not checked, because its wiring is unknown.")
    elif not config_check.ok:
        click.echo("The board was checked with the last good config, which the box also uses.")
    context.exit(1 if failed else 0)


def _mark(check: Check) -> str:
    if not check.ok:
        return click.style("FAIL", fg="red")
    return click.style("note", fg="yellow") if check.fix else click.style("ok  ", fg="green")


def _check_config(path: Path | None, state: Path) -> tuple[Config | None, Check]:
    try:
        config = load(path)
    except ConfigError as error:
        detail = f"{error.place}: {error.cause}"
        return loading.last_good_config(state), Check("config", False, detail, error.fix)
    detail = f"{config.path} is valid" if config.path else "no file, so the default wiring"
    return config, Check("config", True, detail, "")
