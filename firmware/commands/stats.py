"""`speedbox stats`."""

import json
import os
from pathlib import Path

import click

from firmware.commands.history_report import HistoryReport
from firmware.commands.people_report import (
    echo_ladder,
    echo_person,
    find_person,
    other_times,
    person_as_json,
)
from firmware.errors import Refusal
from firmware.storage import database
from firmware.storage.backups import backup_file
from firmware.storage.backups.news import BACKUP_NAME
from firmware.storage.errors import StorageError
from firmware.storage.location import state_directory
from firmware.storage.saves import Saved
from game.ledger.scores import GameScores

_SHOWN_RESULTS = 10


@click.command("stats")
@click.option(
    "--state",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="The state directory, or a backup file. Default: the box's, or else your own.",
)
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
@click.option("--all", "show_all", is_flag=True, help="List all of History, not the last ten.")
@click.option(
    "--record",
    type=click.IntRange(min=1),
    metavar="N",
    help="Print a recent hand's record, for `speedbox replay`. 1 is the newest.",
)
@click.option("--person", metavar="NAME", help="Show one person in full.")
def command(
    state: Path | None, as_json: bool, show_all: bool, record: int | None, person: str | None
) -> None:
    """Show the ladder, the saved scores and History. Changes nothing."""
    if record and person is not None:
        raise Refusal("Records are not numbered by person. Give --record or --person, not both.")
    if record and as_json:
        raise Refusal("A record is not JSON. Save it, then use: speedbox replay FILE --json")
    directory = state_directory(state, box=True)
    saved, most = _read(directory), None if show_all else _SHOWN_RESULTS
    if person is not None:
        id = find_person(person, saved.standings)
        if as_json:
            click.echo(json.dumps(person_as_json(id, saved.standings), indent=2))
        else:
            echo_person(id, saved.standings)
            HistoryReport(saved, id).echo(most)
    elif record:
        # As bytes, so that the file is UTF-8 whatever the terminal's encoding.
        click.echo(_record(saved, record, directory).rstrip("\n").encode())
    elif as_json:
        click.echo(json.dumps(_as_json(saved), indent=2))
    else:
        _echo_totals(saved, directory)
        HistoryReport(saved).echo(most)


def _read(state: Path) -> Saved:
    try:
        if os.path.isfile(state):  # noqa: PTH113 - Path's raises in a folder that is closed to us
            return backup_file.read(state)
        return database.read(state)
    except backup_file.BadBackup as flaw:
        raise Refusal(f"{flaw} Give --state a backup or a state directory.") from None
    except StorageError as error:
        raise Refusal(f"{state / database.FILE_NAME} {error.cause}. {error.fix}") from None


def _record(saved: Saved, number: int, directory: Path) -> str:
    hands = HistoryReport(saved).hands
    if number > len(hands):
        fix = f"Choose from 1 to {len(hands)}." if hands else "Play a hand first."
    elif record := hands[number - 1].recent.record:
        return record
    else:
        fix = "That hand counts, but its moves are no longer kept."
    raise Refusal(f"{directory} holds no record {number}. {fix}")


def _as_json(saved: Saved) -> dict[str, object]:
    standings, history = saved.standings, HistoryReport(saved)
    return {
        "games": {
            game: _scores_as_json(scores)
            for game, scores in sorted(standings.totals.scores.items())
        },
        "recent": history.hands_as_json(),
        "sprints": history.sprints_as_json(),
        "people": [person_as_json(id, standings) for id in standings.ladder()],
    }


def _scores_as_json(scores: GameScores) -> dict[str, object]:
    return {
        "hands": scores.hands,
        "level": scores.level,
        "wins": scores.wins,
        "matches": scores.matches,
        "versus_cpu": dict(sorted(scores.versus_cpu.items())),
        "best_time": scores.bests.time,
        "other_times": other_times(scores.bests),
        "best_run": scores.bests.run,
        "closest_race": scores.closest_race,
        "best_beaten": scores.bests.beaten,
    }


def _echo_totals(saved: Saved, directory: Path) -> None:
    echo_ladder(saved.standings)
    gap = "\n" if saved.standings.names else ""
    for game, scores in sorted(saved.standings.totals.scores.items()):
        click.echo(gap + game)
        _echo_scores(scores)
        gap = "\n"
    if not saved.standings.totals.scores:
        click.echo(f"{gap}No hands have been saved in {click.format_filename(directory)}.")
        if os.path.lexists(backup := directory / BACKUP_NAME):
            click.echo(f"To see the backup there, give --state {click.format_filename(backup)}")


def _echo_scores(scores: GameScores) -> None:
    lines = [("Hands", f"{scores.hands} ({scores.level} level)")]
    if any(scores.wins):
        tally = "{}-{} in hands, {}-{} in matches".format(*scores.wins, *scores.matches)
        lines.append(("Seat 1 v seat 2", tally))
    for cpu, (won, lost) in sorted(scores.versus_cpu.items()):
        lines.append((f"Against {cpu}", f"won {won}, lost {lost}"))
    for way, time in sorted(scores.bests.times.items()):
        lines.append(("Best time", f"{time:.1f} s" + (way and f" with {way}")))
    lines.append(("Best run", str(scores.bests.run)))
    if scores.closest_race is not None:
        lines.append(("Closest race", f"{scores.closest_race * 1000:.1f} ms"))
    for label, text in lines:
        click.echo(f"  {label:<17}{text}")
