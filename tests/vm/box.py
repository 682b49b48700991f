"""A machine with Speedbox on it, as its players and its owner meet it."""

import json

from tests.vm import screens
from tests.vm.machine import Machine
from tests.vm.panels import Panels
from tests.vm.players import Players


class Box(Machine, Players):
    def __init__(self, folder, snapshot=None):
        super().__init__(folder, snapshot)
        self.panels = Panels(self.bus_log)

    def power_on(self, kernel_options=""):
        super().power_on(kernel_options)
        self.panels = Panels(self.bus_log)

    def service(self, name):
        return self.run("systemctl", "show", "--value", f"--property={name}", "speedbox")

    def restart_service(self, status=0):
        self.run("systemctl", "restart", "speedbox", status=status)

    def run_with(self, flags):
        override = f"[Service]\nExecStart=\nExecStart=/usr/bin/speedbox run {flags}\n"
        self.write("/etc/systemd/system/speedbox.service.d/test.conf", override)
        self.run("sync; systemctl daemon-reload")
        self.restart_service()
        screens.wait_for_home(self)

    def journal(self):
        return self.run("journalctl --boot --unit=speedbox --output=cat")

    def run_as(self, user, command, status=0):
        return self.run("runuser", "-u", user, "--", "sh", "-ec", command, status=status)

    def saved_hands(self):
        """Newest first, as an ordinary user reads them."""
        stats = json.loads(self.run_as("maker", "speedbox stats --json"))
        hands = stats["recent"]
        assert sum(game["hands"] for game in stats["games"].values()) == len(hands)
        return [{**hand, "record": None} for hand in hands]
