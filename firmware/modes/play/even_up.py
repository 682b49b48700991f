"""After a lopsided hand, one press gives that pair Auto help."""

from firmware.app.context import Context
from firmware.app.scene import Effect, Effects
from firmware.app.settings import Help
from firmware.modes.people.help import save_help, save_help_mode
from firmware.modes.play.recorder import Ending, save_checkpoint
from game.contest.checkpoint import Checkpoint
from game.contest.match import Match
from game.contest.pace import help_to_even_up
from game.players import Kind


def evened_up(ending: Ending) -> Match | None:
    """Return the match with Auto help turned on, or None if there is no help to offer.

    There is not if Auto is already on, the computer lost, or the rival evens things up by itself. A
    challenge offers help of its own.
    """
    match, winner = ending.match, ending.summary.result.winner
    if match.auto_handicap or winner is None or 1 - winner not in match.people:
        return None
    if match.seats[winner].kind is Kind.RIVAL or match.challenge:
        return None
    first, second = (
        ending.standings_before.person(seat.person).pace.after(ending.result, index)
        if seat.person
        else match.paces[index]
        for index, seat in enumerate(match.seats)
    )
    grades = help_to_even_up(match.help_given, ending.summary, (first, second))
    return grades and match._replace(auto_handicap=True, handicap=grades)


def keep_evened_up(context: Context, match: Match) -> Effects:
    saves: list[Effect] = [save_help_mode(context, match.seats, Help.AUTO)]
    saves += save_help(context, match.seats, match.handicap)
    if match.party or match.winner is None:
        saves.append(save_checkpoint(Checkpoint(match)))
    return saves
