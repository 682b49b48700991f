"""How screens word a game, a player, a time and a set of rules."""

from firmware.words import Message, Text, _, joined, ngettext
from game.contest.seats import Seat
from game.players import Kind
from game.tables.games import GAMES
from game.tables.rules import HOUSE_RULES

GUEST = _("Guest")
# Translators: neither player won.
TIE = _("Tie")
# Translators: a card whose rank is one above or below the pile's. It is not a count of cards.
THE_RULE = _("Play one higher or one lower")
# Translators: a house rule, by which a wrong card does not make the player wait.
_RULES = {"miss-lock=off": _("free misses")} | {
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


def player_title(seat: Seat, guest: Text = GUEST, by_touch: bool = False) -> Text:
    """Name a player who has no name. Only a page has room for the whole word "Computer"."""
    if seat.kind is Kind.RIVAL:
        # Translators: the computer player that is always about as good as its opponent.
        return _("Rival")
    if not seat.computer:
        return guest
    level = f"{seat.computer.strength:g}"
    return _("Computer {level}", level=level) if by_touch else _("CPU {level}", level=level)


def way_title(way: str) -> Text:
    """List the rules of a hand that are not its game's usual ones."""
    return joined(" · ", *(_RULES.get(rule, rule) for rule in way.split()))


def in_a_row(cards: int) -> Text:
    # Translators: cards that one player played one after another, with none of the other's between.
    return ngettext("{n} in a row", "{n} in a row", cards)


def cards_left(cards: int) -> Text:
    return ngettext("{n} card left", "{n} cards left", cards)


def who_wins(name: Text, is_reader: bool) -> Text:
    """Announce the winner, whose `name` is empty if they have none."""
    if name:
        return _("{name} wins", name=name)
    return _("You win") if is_reader else _("They win")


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
    """Format a sprint's time. It is cut, not rounded, so it is never more than the clock showed."""
    return in_seconds(f"{milliseconds // 1000}.{milliseconds // 10 % 100:02}")


def margin(seconds: float) -> Text:
    """Close ones get a decimal, so that a race is never won by 0."""
    value = seconds * 1000
    return _("{number} ms", number=f"{value:.{0 if value >= 9.95 else 1 if value >= 0.1 else 2}f}")
