"""How screens word a game, a player, a time and a set of rules."""

from firmware.words import Message, Text, _, joined, ngettext
from game.contest.seats import Seat
from game.players import Kind
from game.tables.games import GAMES
from game.tables.rules import HOUSE_RULES

GUEST = _("Guest")
_RULES = {"miss-lock=off": _("no lock")} | {
    f"{name}={value.name}": Message(value.mention)
    for name, rule in HOUSE_RULES.items()
    for value in rule.values
    if value.mention
}


def game_title(game: str) -> Text:
    return Message(GAMES[game].title) if game in GAMES else game


def numbered_player(seat: int) -> Text:
    # Translators: what a person with no name is called. The number is a chair's, and not a rank.
    return _("Player {number}", number=seat + 1)


def player_title(seat: Seat, guest: Text = GUEST) -> Text:
    """For a seat that has no name."""
    if seat.kind is Kind.RIVAL:
        return _("Rival")
    return _("CPU {level}", level=f"{seat.computer.strength:g}") if seat.computer else guest


def way_title(way: str) -> Text:
    """List the rules of a hand that are not its game's usual ones."""
    return joined("·", *(_RULES.get(rule, rule) for rule in way.split()))


def counted(hands: int, sprints: int) -> Text:
    words = ngettext("{n} hand", "{n} hands", hands), ngettext("{n} sprint", "{n} sprints", sprints)
    return joined(", ", words[0] if hands else "", words[1] if sprints else "")


def in_seconds(number: str) -> Text:
    return _("{number} s", number=number)


def clock(seconds: float) -> Text:
    if seconds < 100:
        return in_seconds(f"{seconds:.1f}")
    return f"{seconds // 60:.0f}:{int(seconds % 60):02}"


def sprint_time(milliseconds: int) -> Text:
    """Cut, not rounded, so that it never runs ahead of the clock that stopped."""
    return in_seconds(f"{milliseconds // 1000}.{milliseconds // 10 % 100:02}")


def margin(seconds: float) -> Text:
    """Close ones get a decimal, so that a race is never won by 0."""
    value = seconds * 1000
    return _("{number} ms", number=f"{value:.{0 if value >= 9.95 else 1 if value >= 0.1 else 2}f}")
