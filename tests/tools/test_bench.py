"""Keeps the benchmark working. Nothing here depends on how fast the machine is."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from tools.bench.against import compared
from tools.bench.contacts import LONGEST_BOUNCE, bouncing
from tools.bench.memory import Size, judged
from tools.bench.report import MARK, Finding, Table, beside_baseline, with_results, within


def test_a_contact_bounces_and_ends_at_its_new_level():
    for closing in (True, False):
        edges = bouncing(Random(1), 0, 0, closing, at=7)
        assert edges[0].at == 7 < edges[-1].at <= 7 + LONGEST_BOUNCE
        assert edges[0].level == edges[-1].level != edges[1].level == closing


def test_a_target_is_judged_on_the_medians_and_can_be_missed():
    ours = [1, 2, 900]
    assert [within("", ours, [other], "", 1.5).met for other in (1.3, 1.4)] == [False, True]


def test_a_ratio_to_the_baseline_is_reported_with_no_verdict():
    finding = beside_baseline("", [1, 2, 900], [3])
    assert "1.5x" in finding.found and finding.met is None


@pytest.mark.parametrize(
    ("early", "resident", "heap", "blocks", "verdicts"),
    [
        (100, 40, 28, 5000, [True, None]),
        (100, 48, 27, 0, [False, None]),
        (500, 40, 28, 999, [True, True]),
        (500, 40, 27, 1000, [True, False]),
        (2500, 40, 27.01, 0, [True, True, True]),
        (2500, 40, 27.02, 0, [True, True, False]),
    ],
)
def test_growth_is_judged_only_once_the_caches_are_full(early, resident, heap, blocks, verdicts):
    first, last = Size(40, 27, 40, 0), Size(resident, heap, resident, blocks)
    assert [each.met for each in judged(first, last, early, early + 1000)] == verdicts


def test_a_comparison_is_of_each_turn_with_its_partner_and_allows_5_percent():
    earlier = [1, 2, 4]
    assert compared("", [1.04, 2.08, 40], earlier).met
    assert not compared("", [1.06, 2.12, 0.4], earlier).met


def test_recording_replaces_the_manuals_figures_and_nothing_else():
    page = (Path(__file__).parents[2] / "docs/performance.md").read_text("utf-8")
    findings = [Finding("Memory", "small", "large", False)]
    tables = [Table("T", ("n",), {"a": [1]})]
    before, figures, after = with_results(page, "A desktop.", findings, tables).split(MARK)
    assert [before, after] == page.split(MARK)[::2]
    assert "| Memory | small | large | MISSED |\n" in figures
    assert "| T | n |\n| --- | --- |\n| a | 1 |\n" in figures


@pytest.mark.skipif(not find_spec("lgpio"), reason="`make bench-tools` installs what it needs")
@pytest.mark.slow
def test_a_tiny_run_gives_every_verdict_and_the_plot(tmp_path):
    plot = tmp_path / "plot.png"
    command = [sys.executable, "-m", "tools.bench", "--scale", "0.002", "--plot", plot]
    run = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=600
    )
    verdicts = re.findall(r"^(met|MISSED) +(.+?)  ", run.stdout, re.MULTILINE)
    assert len(verdicts) == 9, run.stderr
    assert run.stdout.count("the baseline takes") == 3
    assert run.returncode == any(verdict == "MISSED" for verdict, _ in verdicts)
    assert {("met", name) for name in ("Races", "Races, busy", "A still screen")} <= {*verdicts}
    with Image.open(plot) as image:
        assert len(image.getcolors()) > 3
