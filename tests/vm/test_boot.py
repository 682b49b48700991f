import pytest

from hal.events import Button
from tests.vm.box import TITLE
from tests.vm.waiting import wait_for


@pytest.mark.parametrize("bus", ["spi", "i2c"])
def test_it_boots_to_the_title_with_no_login(boot, bus):
    box = boot(bus)
    assert box.panels.frames() == (TITLE, TITLE)
    assert box.panels.buses_used == {bus}
    assert box.run("loginctl list-sessions --no-legend") == ""
    assert (box.service("SubState"), box.service("NRestarts")) == ("running", "0")
    assert box.run("ps", "-o", "user=", box.service("MainPID")) == "speedbox"
    assert "is running on /boot/firmware/speedbox.toml" in box.journal()
    assert "All is well" in box.run_as("maker", "speedbox doctor")


def test_a_still_title_feeds_the_watchdog_and_sends_nothing(box):
    traffic = box.bus_log.stat().st_size
    first_feed = int(box.service("WatchdogTimestampMonotonic"))
    period = int(box.service("WatchdogUSec").removesuffix("s"))
    box.run("sleep", str(period + 2))
    assert int(box.service("WatchdogTimestampMonotonic")) > first_feed
    assert box.service("NRestarts") == "0"
    assert box.bus_log.stat().st_size == traffic


def test_with_the_bus_off_the_journal_gives_the_fix(boot):
    box = boot("installed")
    box.restart_service(status=1)
    wait_for(lambda: "SPI is off" in box.journal(), "the cause in the journal", backoff=1)
    assert "Traceback" not in box.journal()


def test_switching_the_bus_takes_one_command_and_a_reboot(box):
    box.run("speedbox-setup i2c")
    box.reboot()
    box.wait_for_title()
    assert box.panels.buses_used == {"i2c"}


def test_service_mode_shuts_the_box_down(box):
    last_row = Button.ROW3, Button.ROW5  # up from the first row, then OK
    box.press(1, Button.LEFT)
    box.wait_to_show("Against")
    box.press(1, *last_row, *last_row)
    box.wait_to_show("Shut down?")
    box.move_switches(box.edges(1, Button.ROW3))
    wait_for(box.is_off, "the shutdown")
    assert "reboot: Power down" in box.console.read_text(errors="replace")
    assert box.panels.frames() == (0, 0)
