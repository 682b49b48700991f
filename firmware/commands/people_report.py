"""The people in `speedbox stats`."""

import click

from firmware.app.phrases import sprint_time
from firmware.commands.columns import echo_table
from firmware.errors import Refusal
from game.contest.result import USUAL_WAY
from game.contest.seats import Id
from game.ledger.scores import Bests
from game.ledger.standings import Standings
from game.sprint.history import History

_SHOWN_SPRINTS = 5


def find_person(text: str, standings: Standings) -> Id:
    if person := standings.find(text):
        return person
    names = ", ".join(standings.names[id] for id in standings.by_name())
    known = f"Choose from {names}." if names else "Nobody has a name yet."
    raise Refusal(f"--person: nobody is called {text!r}. {known}")


def echo_ladder(standings: Standings) -> None:
    rows, champion = [], standings.champion()
    for place, id in enumerate(standings.ladder(), 1):
        person, title = standings.person(id), "champion" if id == champion else ""
        figures = place, standings.names[id], person.rating.points, person.hands, person.wins
        rows.append((*map(str, figures), _seconds(person.pace.find_time, 2), title))
    if rows:
        echo_table(("Ladder", "Name", "Rating", "Hands", "Wins", "Finds a play", ""), rows)


def echo_person(id: Id, standings: Standings) -> None:
    person, name, ladder = standings.person(id), standings.names[id], standings.ladder()
    lines = {
        "Rating": f"{person.rating.points} (place {ladder.index(id) + 1} of {len(ladder)})",
        "Hands": f"{person.hands} ({person.wins} won)",
        "Finds a play in": _seconds(person.pace.find_time, 2),
        "Best streak": str(person.best_streak),
        "Knock-outs won": str(person.knock_outs),
        "Sprints": str(person.sprint.runs),
    }
    for other, (won, lost) in standings.head_to_head(id).items():
        lines[f"Against {other}"] = f"won {won}, lost {lost}"
    click.echo(f"{name}, the champion" if id == standings.champion() else name)
    first, *rest = (("", label, text) for label, text in lines.items())
    echo_table(first, rest)
    rows = []
    for game, bests in sorted(person.bests.items()):
        beaten = f"cpu{bests.beaten}" if bests.beaten else "-"
        rows.append((game, _seconds(bests.time, 1), str(bests.run), beaten))
        rows += [
            (f"  {way}", _seconds(time, 1), "", "") for way, time in other_times(bests).items()
        ]
    if rows:
        click.echo()
        echo_table(("Game", "Best time", "Best run", "Best beaten"), rows)
    if person.sprint.best:
        _echo_sprints(person.sprint)


def person_as_json(id: Id, standings: Standings) -> dict[str, object]:
    person = standings.person(id)
    bests = sorted(person.bests.items())
    return {
        "name": standings.names[id],
        "rating": person.rating.points,
        "hands": person.hands,
        "wins": person.wins,
        "champion": id == standings.champion(),
        "find_time": person.pace.find_time,
        "bests": {game: {"time": b.time, "run": b.run, "beaten": b.beaten} for game, b in bests},
        "other_times": {game: times for game, each in bests if (times := other_times(each))},
        "versus": standings.head_to_head(id),
        "best_streak": person.best_streak,
        "knock_outs": person.knock_outs,
        "sprint": {
            "runs": person.sprint.runs,
            "recent": [time / 1000 for time in person.sprint.times],
            "bests": [{"deal": run.deal, "time": run.time / 1000} for run in person.sprint.bests],
        },
    }


def other_times(bests: Bests) -> dict[str, float]:
    """Return the best time for each way of playing but the usual."""
    return {way: time for way, time in sorted(bests.times.items()) if way != USUAL_WAY}


def _echo_sprints(history: History) -> None:
    click.echo()
    rows = [(str(ghost.deal), str(sprint_time(ghost.time))) for ghost in history.bests]
    echo_table(("Sprint deal", "Best time"), rows)
    latest = ", ".join(str(sprint_time(time)) for time in history.times[-_SHOWN_SPRINTS:])
    click.echo(f"\nLatest sprints, the newest last: {latest}")


def _seconds(seconds: float | None, decimals: int) -> str:
    return "-" if seconds is None else f"{seconds:.{decimals}f} s"
