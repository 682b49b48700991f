from tests.vm import screens
from tests.vm.waiting import wait_for

CONFIG = "/boot/firmware/speedbox.toml"
NOTE = "/boot/firmware/speedbox-error.txt"
BROKEN = "[seat1]\nlefft = 5\n"


def test_with_a_last_good_config_the_panels_show_the_error(box):
    box.write(CONFIG, BROKEN)
    box.restart_service()
    box.wait_to_show(screens.CONFIG_ERROR)
    assert box.shows("line 2")
    assert box.run("cat", NOTE) == box.run("speedbox", "check-config", CONFIG, status=2)


def test_with_none_it_drives_nothing_and_leaves_a_note_until_the_config_is_mended(box):
    box.run("systemctl stop speedbox; rm /var/lib/speedbox/last-good.toml")
    box.write(CONFIG, BROKEN)
    traffic = box.bus_log.stat().st_size
    box.restart_service(status=1)
    message = box.run("speedbox", "check-config", CONFIG, status=2)
    assert "line 2" in message
    assert box.run("cat", NOTE) == message
    assert message in box.journal()
    assert box.bus_log.stat().st_size == traffic

    box.write(CONFIG, 'language = "uk"\n[seat1]\nleft = 5\n')
    screens.wait_for_home(box, "uk")
    wait_for(lambda: box.service("SubState") == "running", "the end of the start", backoff=1)
    box.run("test", "!", "-e", NOTE)


def test_the_note_replaces_a_link_and_leaves_its_target_alone(box):
    note = "/etc/speedbox-error.txt"
    box.run(f"rm {CONFIG}; echo untouched >/root/target; ln -s /root/target {note}")
    box.write("/etc/speedbox.toml", BROKEN)
    box.restart_service()
    assert box.run("cat /root/target") == "untouched"
    assert "/etc/speedbox.toml, line 2" in box.run("cat", note)
