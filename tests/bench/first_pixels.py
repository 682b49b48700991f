"""A process for startup.py: the real command line, until its first picture is on both panels."""

import os
import sys
from pathlib import Path

from tests.bench.kernel import Kernel


class StoppingKernel(Kernel):
    def carry(self, seat, is_data, payload, *wire):
        super().carry(seat, is_data, payload, *wire)
        if is_data and any(payload):
            self.lit.add(seat)
        if len(self.lit) == 2:
            for at, seat, is_data, payload in self.transfers:
                print(at, seat, int(is_data), bytes(payload).hex())
            sys.stdout.flush()
            os._exit(0)


if __name__ == "__main__":
    devices, *arguments = sys.argv[1:]
    StoppingKernel(Path(devices)).lit = set()

    from firmware.cli import main

    main(arguments)
