"""The page's own words. The script fills a place such as {name}."""

from firmware.app.phrases import THE_RULE, in_seconds
from firmware.languages import speaking
from firmware.words import _

WORDS = {
    "back": _("Back"),
    "ok": _("OK"),
    "seat": _("Player {number}", number="{seat}"),
    "previous": _("Previous: {label}", label="{label}"),
    "next": _("Next: {label}", label="{label}"),
    "rule": THE_RULE,
    "vs": _("vs"),
    "typeHere": _("Type here"),
    "sprint": _("Sprint"),
    "deal": _("Deal"),
    "previousDeal": _("Previous deal"),
    "nextDeal": _("Next deal"),
    "seconds": in_seconds("{number}"),
    "runs": _("Your sprints, the oldest first: {times}", times="{times}"),
    "taller": _("A taller bar is a faster sprint"),
    "stars": _("Stars: {count} of 3", count="{count}"),
    "bracket": _("Bracket"),
    "winner": _("Winner"),
    "queue": _("Waiting to play"),
    # The line about a link in trouble. Each of {mine} and {theirs} is a round trip, plus any delay.
    "ms": _("{number} ms", number="{number}"),
    "slow": _("Slow connection: {mine}", mine="{mine}"),
    "away": _("The other player is away"),
    "uneven": _(
        "Uneven by {gap} ms: you {mine}, them {theirs}",
        gap="{gap}",
        mine="{mine}",
        theirs="{theirs}",
    ),
}


def words(language: str) -> dict[str, str]:
    with speaking(language):
        return {key: str(message) for key, message in WORDS.items()}
