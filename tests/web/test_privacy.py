"""Nothing hidden crosses the wire."""

from random import Random

import pytest

from game.records.record import Record
from game.tables.games import GAMES
from game.tables.rules import Rules
from game.tables.table import HeadStart
from rig.web.virtual import VirtualHost

MOST_PLAYS = 3


def known_to(seat, table):
    """The cards that the seat may see now."""
    slots = table.slots if table.public_layout else [table.slots[seat]]
    shown = {card for row in slots for slot in row for card in slot.up}
    return shown | {card for pile in table.piles for card in pile[:1]}


def run(state, record, seat):
    """The seat's every byte, and each card that it was shown, as the other seat presses a pile."""
    host = VirtualHost(state, game=record.game, deck=record)
    pages = host.go_on(host.join(0), host.join(1))
    page, seen = pages[seat], set()
    for turn in range(MOST_PLAYS):
        table = host.app.fronts[seat].hand.referee.table
        seen |= known_to(seat, table)
        pages[1 - seat].tap(5 + turn % 2)
        if not page.playable():
            break
        host.play(page)
    seen |= known_to(seat, host.app.fronts[seat].hand.referee.table)
    is_stuck = not all(map(host.app.fronts[seat].hand.referee.table.can_move, (0, 1)))
    page.choose("pause")
    host.wait(2)
    return page.wire, seen, is_stuck


def with_others_shuffled(record, kept, rng):
    hidden = [card for card in record.deck if card not in kept]
    rng.shuffle(hidden)
    return record._replace(deck=tuple(c if c in kept else hidden.pop() for c in record.deck))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_two_deals_that_differ_only_in_hidden_cards_send_the_same_bytes(tmp_path, game, seat):
    """That nobody can move is public, as a flip follows, so deals that come to it are skipped."""
    rng, compared = Random(seat), 0
    for number in range(40):
        deck = list(GAMES[game].full_deck(Rules()))
        rng.shuffle(deck)
        record = Record(game, Rules(), HeadStart(), tuple(deck))
        wire, seen, is_stuck = run(tmp_path / f"{number}a", record, seat)
        if is_stuck:
            continue
        other = with_others_shuffled(record, seen, rng)
        assert other.deck != record.deck
        assert run(tmp_path / f"{number}b", other, seat)[0] == wire
        assert any('"type":"tune"' in each for each in wire)
        if (compared := compared + 1) == 2:
            return
    raise AssertionError("every deal was stuck")


@pytest.mark.parametrize("seat", [0, 1])
def test_the_page_in_the_computers_seat_is_sent_no_card(tmp_path, seat):
    host = VirtualHost(tmp_path, game=None)
    player, other = host.join(seat), host.join(1 - seat)
    host.finish(host.play_the_computer(player, "Computer 3"))
    assert any('"rank"' in message for message in player.wire)
    assert not any('"rank"' in message for message in other.wire)
