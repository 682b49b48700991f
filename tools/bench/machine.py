"""A fresh Python process that finds a Pi's device nodes. Everything above them is real."""

import atexit
import ctypes
import os
import pickle
import shutil
import signal
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from rig.fake_pwm import FakePwm, export
from rig.maker import pass_the_check
from tools.bench.panels import Panels
from tools.bench.world import World

ROOT = Path(__file__).parents[2]
CONFIGS = {bus: ROOT / f"deploy/wiring/breadboard-{bus.lower()}.toml" for bus in ("SPI", "I2C")}
PATIENCE = 120
_PI_ZERO_2_W = 0x902120
_HEADING = struct.Struct("4q")  # of a transfer: its end in nanoseconds, seat, is_data, size


@cache
def _compiled_nodes():
    folder = Path(mkdtemp(prefix="speedbox-bench-"))
    atexit.register(shutil.rmtree, folder)
    sources = Path(__file__).with_name("devices").glob("*.c")
    flags = "-shared", "-fPIC", "-O2", "-Wall", "-Wextra", "-U_FORTIFY_SOURCE"
    subprocess.run(["cc", *flags, *sources, "-o", folder / "nodes.so", "-ldl"], check=True)
    return folder / "nodes.so"


class Machine:
    def __init__(self, instant_buses=False):
        """Instant buses take no time and keep no bytes."""
        self._stack = stack = ExitStack()
        self.state = Path(stack.enter_context(TemporaryDirectory()))
        pass_the_check(self.state)
        self.root = Path(stack.enter_context(TemporaryDirectory(dir="/dev/shm")))
        _furnish(self.root)
        self._wire = stack.enter_context((self.root / "wire").open("rb"))
        world = World(_compiled_nodes(), self.root, create=True, instant_buses=instant_buses)
        self.world = stack.enter_context(closing(world))
        self.panels = Panels()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def start(self, *arguments, **environment):
        environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        environment.update(LD_PRELOAD=str(_compiled_nodes()), FAKE_ROOT=str(self.root))
        log = self._stack.enter_context((self.root / "log").open("w"))
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,  # lgpio leaves a FIFO there
            env=environment,
            pass_fds=self.world.timers,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
        )
        self._stack.enter_context(self.process)
        self._stack.callback(self.process.kill)
        return self

    def run_arguments(self, bus="SPI"):
        return "run", "--config", CONFIGS[bus], "--state", self.state

    def start_speedbox(self, *flags, bus="SPI", **environment):
        return self.start("-m", "firmware", *self.run_arguments(bus), *flags, **environment)

    def ask(self, question):
        pickle.dump(question, self.process.stdin)
        self.process.stdin.flush()
        return self.answer()

    def answer(self):
        try:
            return pickle.load(self.process.stdout)
        except EOFError:
            raise self._failure("ended") from None

    def listen(self):
        """Hand the panels the transfers that have been made since the last call."""
        unread = os.fstat(self._wire.fileno()).st_size - self._wire.tell()
        while unread:
            at, seat, is_data, size = _HEADING.unpack(self._wire.read(_HEADING.size))
            self.panels.transfers.append((at / 1e9, seat, is_data, self._wire.read(size)))
            unread -= _HEADING.size + size
        return self.panels

    def transfers(self):
        """Each transfer once the panels have taken it, waiting for more as long as asked."""
        give_up_at = time.monotonic() + PATIENCE
        while True:
            yield from self.listen().replay()
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                raise self._failure("never sent what was expected")
            time.sleep(0.02)

    def time_of(self, condition):
        """When the last byte left that made this true of the panels' frames."""
        return next(at for at, *_ in self.transfers() if condition(self.panels.frames))

    def cpu_seconds(self):
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    @contextmanager
    def thawed(self):
        """Between its turns a program is frozen, so that its polling warms no other's core."""
        self.process.send_signal(signal.SIGCONT)
        yield
        self.freeze()

    def _failure(self, what):
        return RuntimeError(f"{self.process.args} {what}:\n{(self.root / 'log').read_text()}")


def _furnish(root):
    (root / "dev").mkdir()
    for name in ("gpiochip0", "spidev0.0", "spidev0.1", "i2c-1"):
        (root / "dev" / name).symlink_to(os.devnull)
    system = root / "proc/device-tree/system"
    system.mkdir(parents=True)
    (system / "linux,revision").write_bytes(_PI_ZERO_2_W.to_bytes(4, "big"))
    export(FakePwm(root / "sys").add_hardware(0, {12: 4}), 0)
    (root / "wire").touch()
