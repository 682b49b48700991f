import re

from hal.events import Button
from tests.vm import quick_hand, screens
from tests.vm.guest_cache import PROJECT

STATE = "/var/lib/speedbox"


def test_the_documented_read_only_root_keeps_scores_and_nothing_else(boot):
    page = (PROJECT / "docs/box/read-only-root.md").read_text()
    steps = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))
    kernel_option = re.search(r"overlayroot=tmpfs:[\w=]+", page)[0]
    box = boot("spi-stacked")
    quick_hand.win(box)
    box.wait_to_show(screens.SAVED)

    box.run(
        "echo 1900MiB,64MiB | sfdisk --append --no-reread /dev/vda; partx --add --nr 3 /dev/vda"
    )
    box.run("mkfs.ext4 -q -L speedbox /dev/vda3; udevadm settle")
    box.run(steps.replace("sudo ", ""))
    box.reboot(kernel_option)
    screens.go_to_home(box)
    quick_hand.win(box)
    box.wait_to_show(screens.SAVED)
    assert box.run("findmnt -no FSTYPE /") == "overlay"
    assert "All is well" in box.run_as("maker", "speedbox doctor")
    box.run("touch /root/passing; sync")

    box.cut_power()
    box.power_on(kernel_option)
    screens.go_to_home(box)
    assert len(box.saved_hands()) == 2
    box.run("test ! -e /root/passing")


def test_with_a_read_only_state_directory_play_goes_on(box):
    box.run(f"mount --bind -o ro {STATE} {STATE}")
    box.restart_service()
    box.wait_to_show(screens.STATE_NOTICE)
    screens.answer(box, 0, Button.ROW1)
    screens.wait_for_home(box)
    screens.deal(box)
    assert box.service("NRestarts") == "0"
