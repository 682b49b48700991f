"""Keeps the benchmark working. Nothing here depends on how fast the machine is."""

import re
import subprocess
import sys
from random import Random

import pytest
from PIL import Image

from tests.bench.contacts import LONGEST_BOUNCE, Edge, bouncing, reported
from tests.bench.processes import ROOT
from tests.bench.report import times_lower, within


def test_a_contact_bounces_and_ends_at_its_new_level():
    for closing in (True, False):
        edges = bouncing(Random(1), 0, 0, closing, at=7)
        assert edges[0].at == 7 < edges[-1].at <= 7 + LONGEST_BOUNCE
        assert edges[0].level == edges[-1].level != edges[1].level == closing
        assert reported(edges, {}) == edges


def test_lgpios_debounce_puts_a_clean_press_before_an_earlier_bouncy_one():
    bouncy, clean = [Edge(0, 4, 0), Edge(1, 4, 1), Edge(3, 4, 0)], [Edge(2, 13, 0)]
    too_short = [Edge(0, 17, 0), Edge(4, 17, 1)]
    periods = dict.fromkeys((4, 13, 17), 5_000_000)
    assert reported(bouncy + clean + too_short, periods) == [Edge(7, 13, 0), Edge(8, 4, 0)]


def test_a_target_is_judged_on_the_medians_and_can_be_missed():
    ours = [1, 2, 900]
    assert [times_lower("", ours, [other], 5).met for other in (9.9, 10)] == [False, True]
    assert [within("", ours, [other], "", 1.5).met for other in (1.3, 1.4)] == [False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_a_tiny_run_gives_every_verdict_and_the_plot(tmp_path):
    plot = tmp_path / "plot.png"
    command = [sys.executable, "-m", "tests.bench", "--scale", "0.002", "--plot", plot]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    verdicts = re.findall(r"^(met|MISSED) +(.+?)  ", run.stdout, re.MULTILINE)
    assert len(verdicts) == 12, run.stderr
    assert run.returncode == any(verdict == "MISSED" for verdict, _ in verdicts)
    assert {("met", name) for name in ("First panel", "Races, idle", "Races, busy")} <= {*verdicts}
    with Image.open(plot) as image:
        assert len(image.getcolors()) > 3
