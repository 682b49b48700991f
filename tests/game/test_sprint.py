import json
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from game.play.hand import Pause, Resume
from game.play.referee import COUNTDOWN, FLIP_COUNTDOWN
from game.play.timeline import Timeline
from game.play.verdicts import Call, Press
from game.sprint import run
from game.sprint.deals import DEALS, SprintTable, numbered_deck
from game.sprint.history import KEPT_GHOSTS, Ghost, History
from game.tables.cards import STANDARD_DECK, spell
from game.tables.moves import Flip
from game.tables.table import Due
from rig.sprinting import ghost

PINNED = Path(__file__).with_name("sprint-deals.json")


def played_out(deal, choose):
    """The hand and the tops before each play."""
    table, seen = SprintTable(deal), []
    while not table.result:
        if table.due is Due.FLIP:
            table.apply(Flip())
        assert table.due is Due.PLAY, "every flip frees the table"
        assert sorted(table.cards()) == sorted(STANDARD_DECK)
        hand = [slot.up[0] for slot in table.slots[0] if slot.up]
        seen.append(f"{spell(hand)} on {table.top(0)} {table.top(1)}")
        table.apply(choose(list(table.moves(0))))
    return seen


def as_pinned():
    games = {deal: played_out(deal, min) for deal in DEALS}
    return {"417": games[417], "all": sha256(json.dumps(games).encode()).hexdigest()}


def test_every_deal_and_its_flips_are_as_released():
    assert as_pinned() == json.loads(PINNED.read_text())


def test_every_deal_can_be_finished_however_it_is_played():
    for deal in DEALS:
        assert len(played_out(deal, Random(deal).choice)) == 25
        flippable = {card.rank % 13 for card in numbered_deck(deal)[25:]}
        for card in numbered_deck(deal)[:25]:
            assert {(card.rank + 1) % 13, (card.rank - 1) % 13} & flippable


@pytest.mark.parametrize("deal", [0, 1000, -1, "417"])
def test_other_numbers_are_refused(deal):
    with pytest.raises(ValueError, match="from 1 to 999"):
        numbered_deck(deal)


def next_slot(hand):
    return next(hand.referee.table.moves(0)).slot


def wrong_slot(hand):
    return min(set(range(5)) - {move.slot for move in hand.referee.table.moves(0)})


def press(hand, slot, at):
    verdict = hand.apply(Press(0, slot, at))
    hand.apply(Press(0, slot, at, down=False))
    return verdict


def clock(hand, now):
    hand.advance(now)
    return run.clock(hand.view(0), hand)


def run_through(hand, now, thinking=lambda hand: 0.5):
    """Returns the caller's time, and the number of flips."""
    flips = 0
    while not hand.referee.table.result:
        if hand.referee.table.due is Due.FLIP:
            flips, now = flips + 1, now + FLIP_COUNTDOWN
        hand.advance(now + 0.001)
        now += thinking(hand)
        assert press(hand, next_slot(hand), now).call is Call.PLAYED
    return now, flips


def test_the_clock_stops_for_flips_so_one_pace_is_one_time_on_any_deal():
    counts = set()
    for deal in range(1, 20):
        hand = run.start(deal, 100)
        now, flips = run_through(hand, 100 + COUNTDOWN)
        assert run.finish_of(hand, deal).splits == tuple(range(500, 12_501, 500))
        assert clock(hand, now + 60) == pytest.approx(12.5)
        counts.add(flips)
    assert len(counts) > 2


def test_a_miss_costs_its_lock_on_a_running_clock():
    hand = run.start(417, -COUNTDOWN)
    assert press(hand, wrong_slot(hand), 1).call is Call.MISSED
    assert press(hand, next_slot(hand), 1.49).call is Call.IGNORED
    run_through(hand, 1.01)
    finish = run.finish_of(hand, 417)
    assert (finish.time, finish.misses) == (13_510, 1)


def test_a_pause_stops_the_clock_and_the_lock_and_hides_the_tops():
    hand = run.start(417, -COUNTDOWN)
    press(hand, wrong_slot(hand), 1)
    hand.apply(Pause(1.1))
    hand.apply(Resume(50))
    assert hand.view(0).table.tops == (None, None)
    assert press(hand, next_slot(hand), 50 + COUNTDOWN + 0.39).call is Call.IGNORED
    assert press(hand, next_slot(hand), 50 + COUNTDOWN + 0.41).call is Call.PLAYED
    assert run.play_times(hand) == pytest.approx([1.51])


def test_a_flip_that_was_paused_comes_after_the_resume():
    hand, now = run.start(417, -COUNTDOWN), 0
    while hand.referee.table.due is Due.PLAY:
        press(hand, next_slot(hand), now := now + 1)
    hand.apply(Pause(now + 0.3))
    hand.apply(Resume(50))
    assert clock(hand, 51) == pytest.approx(now)
    assert clock(hand, 50 + COUNTDOWN) == pytest.approx(now) and hand.referee.table.can_move(0)


def test_a_press_from_before_the_tops_showed_is_ignored_though_it_arrives_after():
    timeline = Timeline(run.start(417, -COUNTDOWN))
    timeline.advance(0.01)
    assert timeline.put(Press(0, next_slot(timeline.hand), -0.002)).call is Call.IGNORED
    assert not run.play_times(timeline.hand)


def test_the_slowest_kind_of_step_is_by_its_mean():
    kinds = []

    def thinking(hand):
        table = hand.referee.table
        card = table.slots[0][next_slot(hand)].up[0]
        kinds.append((card.rank, table.top(table.fitting_piles(card)[0]).rank))
        return 0.9 if kinds[-1] == kinds[0] else 0.8

    hand = run.start(417, -COUNTDOWN)
    run_through(hand, 0, thinking)
    assert run.finish_of(hand, 417).slowest == pytest.approx((*kinds[0], 0.9))
    assert max(map(kinds.count, kinds)) > kinds.count(kinds[0])


def after(history, deal, time):
    return history.after(ghost(deal, time))


def test_the_ghost_is_the_best_on_that_deal_or_else_the_best_pace():
    uneven = Ghost(7, (*range(100, 2500, 100), 10_000))
    history = after(after(History(1, (10_000,), (uneven,)), 8, 20_000), 8, 30_000)
    assert History().ghost_for(7) is None
    assert (history.ghost_for(7), history.ghost_for(8)) == (uneven, ghost(8, 20_000))
    assert history.ghost_for(9).splits == ghost(9, 10_000).splits


def test_a_lead_holds_until_the_ghost_would_eat_into_it():
    steady = ghost(1, 25_000)
    assert [steady.lead([0.5], clock) for clock in (0.5, 1.5, 1.75, 3)] == [0.5, 0.5, 0.25, -1]
    assert steady.lead([], 0.5) == 0 and steady.lead([20] * 25, 20) == 5


def test_history_is_bounded_and_never_forgets_the_best():
    history = after(History(), 999, 9000)
    for deal in range(1, 200):
        history = after(history, deal, 20_000 + deal)
    assert (history.runs, history.times) == (200, list(range(20_150, 20_200)))
    assert [each.deal for each in history.ghosts] == [999, *range(201 - KEPT_GHOSTS, 200)]
