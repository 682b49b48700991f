"""Two players who play real hands, choosing their cards at random."""

from firmware.modes.play.live import LivePlay
from game.play.view import Phase
from game.tables.moves import SEATS

THINKING = 0.4  # outlasts a play's effect and the guard against a double tap


def next_press(app, rng):
    """(seat, button, whether it plays a card), or None while there is only waiting to do."""
    scene = app.stacks.front(0)
    if not isinstance(scene, LivePlay):
        return rng.choice(SEATS), 2, False  # any card button says "ready"
    referee = scene.hand.referee
    if referee.phase is not Phase.PLAY:
        return None
    move = rng.choice([move for seat in SEATS for move in referee.table.moves(seat)])
    return move.seat, move.slot, True


def play_card(table, seat, slot):
    """Make the play that this button asks for, with the aim on the seat's own pile."""
    plays = [move for move in table.moves(seat) if move.slot == slot]
    if not plays:
        return None
    play = min(plays, key=lambda play: play.pile != seat)
    table.apply(play)
    return play
