"""Runs the measures, prints a verdict on each target, and fails if one is missed."""

import os
import platform
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.bench.kernel import Kernel

MEASURES = ("latency", "cpu", "races", "still", "startup", "memory")


@click.command()
@click.argument("only", nargs=-1, type=click.Choice(MEASURES))
@click.option("--scale", default=1.0, help="Do this share of the presses, races and hands.")
@click.option("--rest", default=0.0, help="Really wait so many seconds before each timed press.")
@click.option("--plot", type=click.Path(path_type=Path), help="Draw the latencies in this PNG.")
def main(only, scale, rest, plot):
    """Measure Speedbox against its targets: all of them, or ONLY those named."""
    if sys.platform != "linux":
        raise click.ClickException("The benchmark needs Linux: it reads /proc.")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    print("The kernel's devices are simulated, so no figure here comes from a Pi.")
    targets = []
    with TemporaryDirectory() as devices:
        kernel = Kernel(Path(devices))
        kernel.add_i2c()
        for name in only or MEASURES:
            print()
            began = time.monotonic()
            targets += _measure(name, kernel, lambda full: max(2, round(full * scale)), rest, plot)
            print(f"  (took {time.monotonic() - began:.0f} s; load {os.getloadavg()[0]:.2f})")
    print()
    for name, wanted, found, met in targets:
        print(f"{'met' if met else 'MISSED':<8}{name:<23}{wanted:<41}{found}")
    if scale < 1:
        print(f"This was only {scale:g} of a full run.")
    sys.exit(not all(target.met for target in targets))


def _measure(name, kernel, scaled, rest, plot_path):
    # These import lgpio and spidev, so the stand-ins must be there first.
    from tests.bench import cpu, latency, memory, plot, races, startup, still

    match name:
        case "latency":
            targets, samples = latency.measure(kernel, scaled(1000), rest)
            if plot_path:
                plot.save(samples, plot_path)
            return targets
        case "cpu":
            return cpu.measure(scaled(2000))
        case "races":
            return races.measure(kernel, scaled(10_000), scaled(500))
        case "still":
            return still.measure(kernel, min(scaled(80), 80) / 10)
        case "startup":
            return startup.measure(scaled(40))
        case "memory":
            return memory.measure(scaled(1000), scaled(10_000))


if __name__ == "__main__":
    main(prog_name="python -m tests.bench")
