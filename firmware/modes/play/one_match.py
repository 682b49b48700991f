"""Only one match can be unfinished. These correct it, end it or make room for another."""

from collections.abc import Callable

from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Notice
from firmware.app.effects import Choice, Tell
from firmware.app.scene import Effects, Home, Open
from firmware.storage.saves import SaveCheckpoint
from firmware.words import Text, _
from game.contest.checkpoint import is_a_knock_out
from game.contest.match import Match
from game.ledger.notes import Notes
from game.ledger.streaks import corrected_hand


def corrected_score(match: Match, notes: Notes) -> Match:
    """Return an unfinished match without its struck hands, and with reversed ones reversed."""
    wins = [0, 0]
    people = [seat.person and notes.who(seat.person) for seat in match.seats]
    for won in match.hands:
        if notes.is_struck(won.hand):
            continue
        owners = corrected_hand(notes, won).people
        is_reversed = any(
            person and owners[1 - seat] == person != owners[seat]
            for seat, person in enumerate(people)
        )
        wins[1 - won.seat if is_reversed else won.seat] += 1
    return match._replace(wins=(min(wins[0], match.first_to), min(wins[1], match.first_to)))


def make_room(context: Context, choice: Choice, start: Callable[[float], Effects]) -> Effects:
    """Start a new match, after asking if that would end one. Nobody's game is taken from them."""
    seat, unfinished = choice.seat, context.saved.checkpoint
    if unfinished is None:
        return start(choice.at)
    asked_on = context.stacks.front(seat)
    shown = asked_on.step(seat)

    def is_as_asked() -> bool:
        return context.saved.checkpoint == unfinished and asked_on.step(seat) == shown

    def replace(at: float) -> Effects:
        if 1 - seat in context.stacks.company(seat):
            return start(at)
        news = _("{name} started another match", name=context.player(seat))
        return _refusal(context, seat) or (*_send_home(context, 1 - seat, news), *start(at))

    body = _("Another match is unfinished. End it, and start this one?")
    if is_a_knock_out(unfinished):
        body = _("A knock-out is unfinished. End it, and start this match?")
    title, news = _("Start a new match?"), _("{name} is deciding", name=context.player(seat))
    question = Confirm(title, body, choice, replace, news=news, is_wanted=is_as_asked)
    return _refusal(context, seat) or [Open(question)]


def ask_to_quit(context: Context, choice: Choice) -> Effects:
    """Ask whether to end the match. The third answer, Later, keeps it and goes home."""
    name = context.player(choice.seat)
    question = Confirm(
        _("Quit?"),
        _("This ends the match."),
        choice,
        lambda at: end_match(context, choice.seat),
        later=[Home()],
        news=_("{name} asks to quit", name=name),
    )
    return [Open(question)]


def end_match(context: Context, seat: int) -> Effects:
    """Drop the unfinished match, as that seat has asked, and take it home."""
    news = _("{name} left. The match is over.", name=context.player(seat))
    return SaveCheckpoint(None), *_send_home(context, 1 - seat, news), Home(only=seat)


def _send_home(context: Context, seat: int, news: Text) -> Effects:
    """Tell a seat that the unfinished match has gone, and close it if the seat is still there."""
    if context.has.one_screen:
        return ()
    game = context.stacks.game(seat)
    if not (game and game.holds_the_match):
        return [Tell(seat, news)]
    if context.has.one_table:  # the chair may be empty, and a notice would wait for the next person
        return Home(only=seat), Tell(seat, news)
    return Home(only=seat), Open(Notice(_("Match ended"), news), only=seat)


def _refusal(context: Context, seat: int) -> Effects:
    """Refuse a new match with a notice, if the other person is playing one of their own."""
    other = 1 - seat
    game = context.stacks.game(other)
    is_busy = game and game.holds_the_match and list(game.people) == [other]
    if not (game and is_busy and context.is_present(other)):
        return ()
    body = _("There is room for one match at a time. Ask to play, or do a sprint.")
    return [Open(Notice(game.doing(context.player(other)), body))]
