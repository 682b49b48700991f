"""What a press and a start cost in the working tree, as a ratio to an earlier commit.

The two take turns on one core and only processor time counts, so a busy machine slows both alike.
"""

import os
import shutil
import subprocess
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tools.bench.machine import ROOT, Machine
from tools.bench.report import Finding, print_times

LIMIT = 1.05
TURNS = 20  # of one pair of processes, whose hash seeds and addresses favour one of them a little
PRESSES_A_TURN = 20
PROBE = Path(__file__).parent / "programs/probe.py"


def measure(revision, processes, starts):
    times = defaultdict(lambda: defaultdict(list))  # by measure, then by tree
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with TemporaryDirectory() as folder:
        trees = _copy(Path(folder, "now")), _check_out(revision, Path(folder, "old"))
        for tree in trees:
            _start(tree)  # fills the bytecode cache
        for tree, costs in (*_presses(trees, processes), *_starts(trees, starts)):
            for name, seconds in costs.items():
                times[name][tree].append(seconds)
    findings = []
    for name, by_tree in times.items():
        now, earlier = (by_tree[tree] for tree in trees)
        print_times(f"{name}, CPU", {"the working tree": now, revision: earlier})
        findings.append(compared(name, now, earlier))
    return findings


def compared(name, now, earlier):
    ratio = median(ours / theirs for ours, theirs in zip(now, earlier, strict=True))
    return Finding(name, f"within {LIMIT}x of the earlier commit", f"{ratio:.3f}x", ratio <= LIMIT)


def _copy(tree):
    """So that both trees are on one file system, and an edit during the run changes nothing."""
    unwanted = shutil.ignore_patterns("__pycache__", "node_modules")
    for name in ("firmware", "game", "hal", "rig", "tools"):
        shutil.copytree(ROOT / name, tree / name, ignore=unwanted)
    return tree


def _check_out(revision, tree):
    command = "git", "archive", "--end-of-options", revision
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise click.BadParameter(archive.stderr.decode().strip(), param_hint="--against")
    tree.mkdir()
    subprocess.run(["tar", "-x"], cwd=tree, input=archive.stdout, check=True)
    return tree


def _in_turns(trees, turns):
    """Each goes first as often as the other."""
    for turn in range(turns):
        yield from reversed(trees) if turn % 2 else trees


def _presses(trees, processes):
    for _ in range(processes):
        with ExitStack() as stack:
            machines = {tree: stack.enter_context(Machine()) for tree in trees}
            for tree, machine in machines.items():
                machine.start(PROBE, "press", PYTHONPATH=str(tree)).ask(PRESSES_A_TURN)  # warms it
            for tree in _in_turns(trees, TURNS):
                yield tree, machines[tree].ask(PRESSES_A_TURN)


def _starts(trees, starts):
    return ((tree, _start(tree)) for tree in _in_turns(trees, starts))


def _start(tree):
    with Machine() as machine:
        service = {"PYTHONPATH": str(tree), "STATE_DIRECTORY": str(machine.state)}  # as on the box
        return machine.start(PROBE, *machine.run_arguments(), **service).answer()
