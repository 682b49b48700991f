"""Runs the measures, prints a verdict on each target, and fails if one is missed."""

import os
import platform
import re
import sys
import time
from pathlib import Path

import click

from tools.bench import against, cpu, latency, memory, plot, races, report, startup, still
from tools.bench.machine import ROOT

PAGE = ROOT / "docs/performance.md"
PLOT = ROOT / "docs/images/latency.png"
MEASURES = ("latency", "cpu", "races", "still", "startup", "memory")


@click.command()
@click.argument("only", nargs=-1, type=click.Choice(MEASURES))
@click.option("--scale", default=1.0, help="Do this share of the presses, races and hands.")
@click.option("--plot", type=click.Path(path_type=Path), help="Draw the latencies in this PNG.")
@click.option("--record", is_flag=True, help="Put the figures and the plot in the manual.")
@click.option("--against", "revision", metavar="REVISION", help="Compare with this commit instead.")
def main(only, scale, plot, record, revision):
    """Measure Speedbox against its targets: all of them, or ONLY those named."""
    if sys.platform != "linux":
        raise click.ClickException("The benchmark needs Linux: it reads /proc.")
    if record and (only or scale < 1):
        raise click.UsageError("--record needs a full run.")
    if revision and (only or plot or record):
        raise click.UsageError("--against goes only with --scale.")
    plot = PLOT if record else plot
    machine = f"{_processor()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    machine += f"; load average {os.getloadavg()[0]:.1f} at the start."
    print(machine)
    print("The kernel's devices are simulated, so no figure here comes from a Pi.")
    findings = []
    for name in ["against"] if revision else only or MEASURES:
        print()
        began = time.monotonic()
        findings += _measure(name, lambda full: max(2, round(full * scale)), plot, revision)
        print(
            f"  (took {time.monotonic() - began:.0f} s; load {os.getloadavg()[0]:.2f})", flush=True
        )
    print()
    for each in findings:
        print(f"{each.verdict:<8}{each.name:<24}{each.wanted:<41}{each.found}")
    if scale < 1:
        print(f"This was only {scale:g} of a full run.")
    if record:
        page = report.with_results(PAGE.read_text("utf-8"), machine, findings, report.printed)
        PAGE.write_text(page, "utf-8")
    sys.exit(any(each.met is False for each in findings))


def _processor():
    named = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return named[1] if named else platform.machine()


def _measure(name, scaled, plot_path, revision):
    match name:
        case "against":
            return against.measure(revision, scaled(10), scaled(40))
        case "latency":
            findings, samples = latency.measure({"SPI": scaled(100), "I2C": scaled(25)})
            if plot_path:
                plot.save(samples, plot_path)
            return findings
        case "cpu":
            return cpu.measure(scaled(1000))
        case "races":
            return races.measure(scaled(10_000), scaled(500))
        case "still":
            return still.measure(min(scaled(7), 7) / 2)
        case "startup":
            return startup.measure(scaled(15))
        case "memory":
            return memory.measure(scaled(500), scaled(500) + scaled(1000))


if __name__ == "__main__":
    main(prog_name="python -m tools.bench")
