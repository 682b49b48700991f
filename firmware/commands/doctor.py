"""`speedbox doctor`."""

from pathlib import Path

import click

from firmware.config import Config, ConfigError, load
from firmware.config.loading import last_good_config
from firmware.storage.checks import state_checks
from firmware.storage.location import state_directory
from hal.checks import Check, board_checks

_PATH = click.Path(path_type=Path, readable=False)


@click.command("doctor")
@click.option("--config", "config_path", type=_PATH, metavar="FILE", help="The config to check.")
@click.option("--state", type=_PATH, metavar="DIR", help="The state directory to check.")
@click.pass_context
def command(context: click.Context, config_path: Path | None, state: Path | None) -> None:
    """Check the board, the config and the saved state, and say how to fix what fails."""
    directory = state_directory(state, box=True)
    config, config_check = _check_config(config_path, directory)
    checks = [config_check, *state_checks(directory)]
    if config:
        checks += board_checks(config.wiring)

    width = max(len(check.name) for check in checks)
    for check in checks:
        mark = click.style("ok  ", fg="green") if check.ok else click.style("FAIL", fg="red")
        click.echo(f"{mark}  {check.name:<{width}}  {check.detail}")
        if not check.ok:
            click.echo(f"      {'':<{width}}  Fix: {check.fix}")
    failed = sum(not check.ok for check in checks)
    click.echo(f"\n{failed} of {len(checks)} checks failed." if failed else "\nAll is well.")
    if config is None:
        click.echo("The board was not checked, because its wiring is unknown.")
    elif not config_check.ok:
        click.echo("The board was checked with the last good config, which the box also uses.")
    context.exit(1 if failed else 0)


def _check_config(path: Path | None, state: Path) -> tuple[Config | None, Check]:
    try:
        config = load(path)
    except ConfigError as error:
        detail = f"{error.place}: {error.cause}"
        return last_good_config(state), Check("config", False, detail, error.fix)
    detail = f"{config.path} is valid" if config.path else "no file, so the default wiring"
    return config, Check("config", True, detail, "")
