import re

LOGIND = "org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"


def test_systemd_rates_the_exposure_at_most_2_5(box, record_property):
    report = box.run("systemd-analyze security speedbox")
    exposure = float(re.search(r"Overall exposure level for \S+: ([\d.]+)", report)[1])
    record_property("systemd-analyze security", exposure)
    assert exposure <= 2.5
    assert box.run("systemd-analyze verify --man=no speedbox.service") == ""


def test_it_has_no_network_and_waits_for_none(box):
    pid = box.service("MainPID")
    assert box.run(f"readlink /proc/{pid}/ns/net") != box.run("readlink /proc/1/ns/net")
    waited_for = box.run("systemctl list-dependencies --after --all --plain speedbox").split()
    assert "local-fs.target" in waited_for
    assert not {"network.target", "network-online.target"} & set(waited_for)


def test_it_may_open_only_the_devices_of_the_box(box):
    # /dev/tty1 is opened to everyone first, so that only the unit's policy can stand in the way.
    probe = "for d in gpiochip0 spidev0.0 tty1; do true <>/dev/$$d && echo opened $$d; done; exit 0"
    box.write(
        "/etc/systemd/system/speedbox.service.d/probe.conf",
        f"[Service]\nExecStartPre=/bin/sh -c '{probe}'\n",
    )
    box.run("chmod 666 /dev/tty1; systemctl daemon-reload")
    box.run_as("speedbox", "true <>/dev/tty1")
    box.restart_service()
    assert re.findall(r"^opened (.*)", box.journal(), re.MULTILINE) == ["gpiochip0", "spidev0.0"]


def test_its_user_may_power_off_and_no_more(box):
    def may(user, question):
        return box.run_as(user, f"busctl call {LOGIND} {question}") == 's "yes"'

    assert may("speedbox", "CanPowerOff")
    assert not may("speedbox", "CanReboot")
    assert not may("maker", "CanPowerOff")
