"""Facts and totals as JSON: each named tuple is an array of its fields."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from game.contest.result import HandResult
from game.contest.seats import Seat
from game.ledger import facts
from game.players import Computer, Kind

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")

# A fact's kind is stored as its place here, so a new kind goes last.
KINDS: tuple[type[facts.Fact], ...] = (
    facts.Naming,
    facts.Same,
    facts.Strike,
    facts.Reassignment,
    facts.Balance,
    facts.PartyResult,
    facts.SprintResult,
    HandResult,
    facts.OldHand,
    facts.Claim,
    facts.LessonResult,
)
# Of counts and of seconds. Play cannot reach it, and adding to it cannot overflow.
LIMIT = 10**9


def encode(value: Any) -> str:
    """Write a named tuple as a JSON array, without trailing fields that have their defaults."""
    fields = list(value)
    defaults = [value._field_defaults.get(name, ...) for name in value._fields]
    while fields and fields[-1] == defaults[len(fields) - 1]:
        fields.pop()
    if isinstance(value, HandResult):
        fields[1] = list(map(_spell_seat, value.seats))
        # Hands are nearly all of a database, and 0 is shorter than false.
        fields = [int(each) if isinstance(each, bool) else each for each in fields]
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def decode(kind: type[T], text: str) -> T:
    """Read JSON as a value of that type.

    Raises ValueError unless every value is of its field's type, and within `LIMIT`.
    """
    try:
        return converter().structure(json.loads(text), kind)
    except (TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError(str(error)) from error


@cache
def converter() -> "Converter":
    from cattrs import Converter, cols  # a box that has stored nothing starts without it

    converter = Converter(detailed_validation=False)

    def with_defaults(kind: Any) -> Any:
        whole = cols.namedtuple_structure_factory(kind, converter)

        def structure(fields: list[Any], _: Any) -> Any:
            return whole(fields + [plain[name] for name in kind._fields[len(fields) :]], kind)

        plain = json.loads(json.dumps(kind._field_defaults))
        return structure

    converter.register_structure_hook_factory(cols.is_namedtuple, with_defaults)
    converter.register_structure_hook(Seat, lambda text, _: _read_seat(text))
    for kind in (int, float, str):
        converter.register_structure_hook(kind, _checked)
    return converter


def _checked(value: object, kind: type) -> object:
    if kind is str and isinstance(value, str):
        return value
    if kind is not str and isinstance(value, int | float) and abs(value) < LIMIT:
        return kind(value)
    raise ValueError(f"{value!r} is impossible")


def _spell_seat(seat: Seat) -> str | tuple[str, float] | None:
    """Encode a seat: a person as their id, a guest as None, a computer as kind and strength."""
    return (seat.computer.kind.value, seat.computer.strength) if seat.computer else seat.person


def _read_seat(spelt: Any) -> Seat:
    if spelt is None or isinstance(spelt, str):
        return Seat(spelt)
    kind, strength = spelt
    return Seat(computer=Computer(Kind(kind), converter().structure(strength, float)))
