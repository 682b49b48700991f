"""House rules. Each is declared once, as a field of `_RuleFields`.

The menu, the saved settings, records and `--rule` all take their names and words from there.
docs/contributing/adding-a-game.md has the recipe for a new one.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NamedTuple, Self, get_type_hints

from game.words import N_


class RuleValue(NamedTuple):
    """One way in which a house rule can be set, with its words for players."""

    value: str | bool | None  # as `Rules` holds it. None leaves the rule to the game
    title: str  # in the menu's row
    note: str  # under the menu
    mention: str = ""  # in a list of the rules that are not a game's usual ones

    @property
    def name(self) -> str:
        """Return its spelling in saved settings, records and flags, which must never change."""
        return _spelt(self.value)


class HouseRule(NamedTuple):
    """A house rule's label in the menu, and its values in the menu's order."""

    label: str
    values: tuple[RuleValue, ...]


def _spelt(value: str | bool | None) -> str:
    return value if isinstance(value, str) else {None: "usual", False: "off", True: "on"}[value]


def _switch(label: str, if_off: str, if_on: str, mention: str) -> HouseRule:
    """Declare a house rule that is on or off.

    `if_off` and `if_on` each say what happens when the rule is set that way.
    """
    off, on = RuleValue(False, N_("off"), if_off), RuleValue(True, N_("on"), if_on, mention)
    return HouseRule(label, (off, on))


_DEAD_END = HouseRule(
    # Translators: nobody can move, and no card is left to flip.
    N_("Dead end"),
    (
        RuleValue(None, "", ""),  # a menu shows the game's own value in its place
        RuleValue(
            "tiebreak",
            N_("break ties"),
            N_("Fewer cards wins. A tie plays on"),
            N_("a tie plays on"),
        ),
        RuleValue(
            "fewer", N_("count cards"), N_("Dead end: fewer cards wins"), N_("fewer cards wins")
        ),
        RuleValue("redeal", N_("deal again"), N_("Dead end: deal again"), N_("deal again")),
        RuleValue(
            "reshuffle", N_("mix piles"), N_("Dead end: mix the piles"), N_("to the last card")
        ),
    ),
)
_DOUBLES = _switch(
    # Translators: a house rule, by which a card may go on one of the same rank.
    N_("Doubles"),
    N_("A 7 cannot go on a 7"),
    N_("A 7 also goes on a 7"),
    N_("doubles"),
)
_STACKING = _switch(
    N_("Stacking"),
    N_("Equal cards stay apart"),
    N_("Stack equal cards in your piles"),
    N_("stacking"),
)
# Translators: the jester card, which stands for any other. It is not a trump.
_JOKERS = _switch(N_("Jokers"), N_("No wild cards"), N_("Two wild cards"), N_("jokers"))


class _RuleFields(NamedTuple):
    """A new rule goes last, because callers may give the rules by position."""

    dead_end: Annotated[str | None, _DEAD_END] = None
    doubles: Annotated[bool, _DOUBLES] = False
    stacking: Annotated[bool, _STACKING] = False
    jokers: Annotated[bool, _JOKERS] = False


# A rule's name is its field's, with hyphens. They are in the order of the fields.
HOUSE_RULES: dict[str, HouseRule] = {
    field.replace("_", "-"): hint.__metadata__[0]
    for field, hint in get_type_hints(_RuleFields, include_extras=True).items()
}
# What a record or a flag may say of each rule. To leave a rule to the game, it says nothing.
RULE_VALUES = {
    name: tuple(each.name for each in rule.values if each.value is not None)
    for name, rule in HOUSE_RULES.items()
}


def check_rule(name: str, value: str) -> None:
    """Raise a ValueError unless a record or a flag may set this rule to this value."""
    if name not in RULE_VALUES:
        raise ValueError(f"{name[:20]!r} is not a rule; choose from {', '.join(RULE_VALUES)}")
    if value not in RULE_VALUES[name]:
        raise ValueError(
            f"rule {name} cannot be {value[:20]!r}; choose from {', '.join(RULE_VALUES[name])}"
        )


def as_switch(argument: str, value: object) -> bool:
    """Read a caller's True, False, "on" or "off". Left as text, "off" would count as true."""
    spelt = value.lower() if isinstance(value, str) else value
    if spelt in (True, "on"):
        return True
    if spelt in (False, None, "off"):
        return False
    raise ValueError(f"{argument} cannot be {value!r}; give True or False")


def _as_field(field: str, value: object) -> Any:
    """Turn what a caller gave for a field of `Rules` into the value that the field holds."""
    default = _RuleFields._field_defaults[field]
    if isinstance(default, bool):
        return as_switch(field, value)
    if not value:
        return default
    spelt, choices = str(value).lower(), RULE_VALUES[field.replace("_", "-")]
    if spelt not in choices:
        raise ValueError(f"{field} cannot be {value!r}; choose from {', '.join(choices)}")
    return spelt


class Rules(_RuleFields):
    """The house rules of a hand, such as `Rules(dead_end="redeal", doubles=True)`.

    A bad argument raises a ValueError that names it.
    """

    __slots__ = ()

    def __new__(cls, *by_position: Any, **by_field: Any) -> Self:
        given = _RuleFields(*by_position, **by_field)
        return super().__new__(cls, *map(_as_field, given._fields, given))

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*iterable)  # so that `_replace` checks too

    @classmethod
    def from_named(cls, named: Mapping[str, str]) -> "Rules":
        """Read rules as records and flags spell them, such as `{"doubles": "on"}`."""
        for name, value in named.items():
            check_rule(name, value)
        return cls(*(named.get(name) for name in HOUSE_RULES))

    def named(self) -> dict[str, str]:
        """Spell the rules that are set, as `from_named` takes them."""
        return {name: _spelt(value) for name, value in zip(HOUSE_RULES, self, strict=True) if value}
