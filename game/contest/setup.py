"""A match as a caller of the Python API describes it, in plain words and numbers."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from game.contest.handicap import TOP_GRADE, Handicap
from game.contest.match import Match
from game.contest.seats import HUMAN, Seat
from game.tables.games import GAMES
from game.tables.rules import Rules, as_switch


class _SetupFields(NamedTuple):
    game: str
    players: tuple[str, str]
    rules: Rules
    first_to: int
    handicap: Handicap
    auto_handicap: bool
    miss_lock: bool


class MatchSetup(_SetupFields):
    """Describes a match for the Python API. A bad argument raises a ValueError that names it."""

    __slots__ = ()

    def __new__(
        cls,
        game: str = "speed",
        players: Sequence[str] = (HUMAN, HUMAN),
        rules: Rules = Rules(),
        first_to: int = 3,
        handicap: Sequence[int] = Handicap(),
        auto_handicap: bool | str = False,
        miss_lock: bool | str = True,
    ) -> Self:
        if str(game).lower() not in GAMES:
            raise ValueError(f"game cannot be {game!r}; choose from {', '.join(GAMES)}")
        if not isinstance(rules, Rules):
            raise ValueError(
                f"rules cannot be {rules!r}; give a Rules, such as Rules(doubles=True)"
            )
        if not isinstance(first_to, int | float):
            raise ValueError(f"first_to cannot be {first_to!r}; give a number of hands")
        return super().__new__(
            cls,
            game.lower(),
            _players(players),
            rules,
            first_to,
            _handicap(handicap),
            as_switch("auto_handicap", auto_handicap),
            as_switch("miss_lock", miss_lock),
        )

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*iterable)  # so that `_replace` checks too

    def match(self) -> Match:
        fields = self._asdict()
        first, second = map(Seat.parse, fields.pop("players"))
        return Match(seats=(first, second), **fields)


def check_rules_of(game: str, rules: Rules) -> None:
    """Raise a ValueError if a rule is set that the game does not have, and so would ignore."""
    own = GAMES[game].house_rules
    for name in rules.named():
        if name not in own:
            choices = f"choose from {', '.join(own)}" if own else "it has none"
            raise ValueError(f"{game} has no rule {name}; {choices}")


def _players(players: Sequence[str]) -> tuple[str, str]:
    match players:
        case [str(first), str(second)]:
            names = first.lower(), second.lower()
        case _:
            raise ValueError(f"players cannot be {players!r}; give two, such as ('cpu1', 'cpu3')")
    try:
        for name in names:
            Seat.parse(name)
    except ValueError as error:
        raise ValueError(f"players: {error}") from None
    return names


def _handicap(grades: Sequence[int]) -> Handicap:
    match grades:
        case [int(first), int(second)] if min(grades) >= 0 and max(grades) <= TOP_GRADE:
            return Handicap(first, second)
    raise ValueError(f"handicap cannot be {grades!r}; give two grades from 0 to {TOP_GRADE}")
