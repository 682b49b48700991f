import pytest

from tests.vm import screens
from tests.vm.waiting import wait_for


@pytest.mark.parametrize("bus", ["spi", "i2c"])
def test_it_boots_to_home_with_no_login(boot, bus):
    box = boot(bus)
    assert screens.at_home(box)
    assert box.panels.buses_used == {bus}
    assert box.run("loginctl list-sessions --no-legend") == ""
    assert (box.service("SubState"), box.service("NRestarts")) == ("running", "0")
    assert box.run("ps", "-o", "user=", box.service("MainPID")) == "speedbox"
    assert "is running on /boot/firmware/speedbox.toml" in box.journal()
    assert "All is well" in box.run_as("maker", "speedbox doctor")


def test_a_still_home_feeds_the_watchdog_and_sends_nothing(box):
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
    screens.wait_for_home(box)
    assert box.panels.buses_used == {"i2c"}


def test_service_mode_shuts_the_box_down(box):
    screens.shut_down(box)
    wait_for(box.is_off, "the shutdown")
    assert "reboot: Power down" in box.console.read_text(errors="replace")
    assert box.panels.frames() == (0, 0)
