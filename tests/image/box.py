"""An emulated Pi with the image's card in it, as its players meet it."""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.image.card import Card
from tests.image.pi import Pi
from tests.vm.players import Players
from tests.vm.waiting import wait_for


class Box(Pi, Players):
    def wait_until_settled(self):
        """The services that follow home are up, and any report is written."""
        self.wait_for_unit("speedbox-later")

    def wait_for_unit(self, name):
        """Before systemd is up, systemctl takes the card for a chroot, and succeeds in silence."""
        state = f"$(systemctl is-active {name} 2>/dev/null)"
        self.run(f'until [ "{state}" = active ]; do sleep 1; done')

    def wait_for_a_report(self):
        report, idle = "/boot/firmware/speedbox-error.txt", "findmnt --options ro /boot/firmware"
        self.run(f"until [ -e {report} ] && {idle}; do sleep 0.5; done")

    def wait_for_the_figures(self):
        """Until the last that the game wrote are on the card."""
        taken = "[ -e /run/speedbox-report.txt ] && [ ! -e /run/speedbox/speedbox-report.txt ]"
        idle = '[ "$(systemctl is-active speedbox-figures)" = inactive ]'
        self.run(f"until {taken} && {idle}; do sleep 1; done")

    def wait_for_the_initramfs_to_give_up(self):
        wait_for(lambda: "Speedbox did not start" in self.said(), "a refusal", interval=0.2)
        meals = self.chip().meals
        wait_for(lambda: self.chip().meals > meals + 1, "time to write the report", interval=0.2)

    def press_power(self, pin):
        self.wait_until_settled()
        self.move_switches([(0, pin, True), (0.3, pin, False)])
        self.wait_for_shutdown()

    def wait_for_shutdown(self):
        wait_for(lambda: self.chip().is_off, "the shutdown")
        self.cut_power()
        assert "reboot: Power down" in self.said()
        assert self.panels.frames() == (0, 0)

    def stats(self):
        return json.loads(self.run("speedbox stats --json"))


@contextmanager
def box_with_card(parent, image, model):
    """Leaves the console's output and a picture of each panel in its folder."""
    folder = Path(tempfile.mkdtemp(prefix="box-", dir=parent))
    box = Box(folder, Card(folder / "card.img", image), model)
    try:
        yield box
    finally:
        if not box.is_off():
            box.panels.save_pictures(folder)
            box.cut_power()
        for path in folder.iterdir():
            if path.suffix != ".png" and path != box.console:
                path.unlink()
