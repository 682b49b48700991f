"""Spikes under the whole program."""

from hal.events import Button
from rig.box import Rig


def test_spikes_in_play_are_neither_plays_nor_misses(tmp_path):
    rig = Rig(tmp_path, game="speed").start().wait(0.5)
    before, tones = rig.frames, len(rig.bench.tones)
    for index, micros in enumerate(range(5, 205, 5)):
        rig.bench.tap(index % 2, Button(index % 5), rig.now + 0.001, hold=micros / 1e6)
        assert rig.wait(0.02).frames == before
    assert len(rig.bench.tones) == tones
    assert sum(rig.bench.board.health(0, button).glitches for button in Button) == 20
    assert rig.tap(0, then=0.02).frames != before


def test_a_spike_every_three_minutes_does_not_keep_the_panels_awake(tmp_path):
    rig = Rig(tmp_path)
    for at in range(180, 1800, 180):
        rig.bench.tap(0, Button.ROW1, at, hold=0.0002)
    rig.wait(1621)
    assert not any(panel.on for panel in rig.bench.panels)
