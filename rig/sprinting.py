"""Sprinting on the rig as a person does: by reading the panel."""

from firmware.app.screens import ChartScreen
from game.ledger.facts import SprintResult
from game.play.referee import COUNTDOWN
from game.sprint.deals import RUNNER, SprintTable
from game.sprint.history import Ghost, History
from game.tables.moves import Flip
from rig.box import OK


def ghost(deal, time):
    return Ghost(deal, tuple(time * card // 25 for card in range(1, 26)))


def practised(runs=50):
    """Someone who has gone from about 40 s to about 20."""
    times = tuple(40_000 - 370 * run + run * 7919 % 13 * 450 for run in range(runs))
    return History(runs, times, (ghost(12, min(times)), ghost(410, min(times) + 6000)))


def enter(rig, deal=None, seat=0):
    """From home to Sprint's first screen."""
    rig.solo("Sprint", seat=seat)
    for button in (1, 2, 3) if deal else ():
        while f"{rig.screen(seat).deal:03}"[button - 1] != f"{deal:03}"[button - 1]:
            rig.tap(button, seat=seat)
    return rig


def go(rig, *seats):
    for seat in seats or (0,):
        rig.tap(OK, seat=seat, then=0.05)
    return rig.wait(COUNTDOWN)


def play(rig, cards=25, pace=0.2, seat=0):
    for _ in range(cards):
        rig.wait_until(lambda: rig.table(seat).playable()).wait(pace)
        rig.tap(rig.table(seat).playable()[0], seat=seat, then=0.05)
    return rig


def to_the_figures(rig):
    return rig.to_the_figures(ChartScreen)


def steady_run(deal, step=800):
    """A whole run, in which each play is the first that is legal and takes that many ms."""
    table, plays = SprintTable(deal), ""
    while not table.result:
        play = next(table.moves(RUNNER), None)
        table.apply(play or Flip())
        plays += str(2 * play.slot + play.pile) if play else ""
    return SprintResult(deal, RUNNER, None, (step,) * len(plays), plays)
