import pytest

from tests.image import builds
from tests.image.models import PI_4, ZERO_2_W
from tests.vm import screens
from tests.vm.libraries import assert_the_late_libraries_work

SLOWEST = 1.25
SLOWEST_AGAINST_THE_RELEASE = 1.1
# The least that the program needs: no systemd, no check of the state, no sandbox, no other user.
PROGRAM_AS_INIT = (
    'init=/bin/sh -- -c "mount -t proc proc /proc; mount -t sysfs sys /sys;'
    " mount -t ext4 /dev/mmcblk0p3 /var/lib;"
    " /usr/libexec/speedbox-card/start-parts;"
    ' exec /usr/bin/speedbox run --state /var/lib/speedbox"'
)


def instructions_to_home(box, kernel_options):
    box.power_on(kernel_options)
    screens.wait_for_home(box)
    count = box.instructions()
    assert box.panels.buses_used == {"spi"}
    box.cut_power()
    return count


def test_a_pi_3_shows_home_nearly_as_soon_as_the_program_alone(new_box, record_property, tmp_path):
    as_shipped = instructions_to_home(new_box(), "")
    alone = instructions_to_home(new_box(), PROGRAM_AS_INIT)
    released = builds.on_the_released_card("count_the_boot", tmp_path)
    record_property(
        "instructions from reset to home",
        f"{as_shipped / 1e9:.2f} billion, against {alone / 1e9:.2f} with the program as init:"
        f" {as_shipped / alone:.2f} times; and {released / 1e9:.2f} at {builds.RELEASED}:"
        f" {as_shipped / released:.2f} times",
    )
    assert as_shipped / alone <= SLOWEST
    assert as_shipped / released <= SLOWEST_AGAINST_THE_RELEASE


@pytest.mark.parametrize("model", [ZERO_2_W, PI_4], ids=lambda model: model.name)
def test_the_other_models_show_home(new_box, model):
    instructions_to_home(new_box(model), "")


def test_the_card_is_closed_and_the_game_is_confined(new_box):
    box = new_box()
    box.power_on()
    screens.wait_for_home(box)
    box.wait_until_settled()

    mounts = box.run("findmnt --raw --noheadings --output=TARGET,FSTYPE,OPTIONS")
    for mount in ("/ squashfs ro", "/boot/firmware vfat ro", "/var/lib ext4 rw"):
        assert any(line.startswith(mount) for line in mounts.splitlines()), mounts
    assert box.run("ls /sys/class/net") == "lo"
    assert box.run("ls /usr/bin/login /usr/sbin/*getty /usr/sbin/sshd 2>/dev/null", status=2) == ""
    passwords = {line.split(":")[1] for line in box.run("cat /etc/passwd /etc/shadow").splitlines()}
    assert passwords <= {"x", "*", "!*"}
    assert box.run("systemctl --failed --no-legend") == ""

    lines = box.run("systemctl show speedbox").splitlines()
    unit = dict(line.split("=", 1) for line in lines)
    assert (unit["WatchdogUSec"], unit["NRestarts"]) == ("10s", "0")
    assert int(unit["WatchdogTimestampMonotonic"]) > int(unit["ActiveEnterTimestampMonotonic"])
    process = f"/proc/{unit['MainPID']}"
    status = box.run(f"cat {process}/status")
    for line in ("Seccomp:\t2", "NoNewPrivs:\t1", f"CapBnd:\t{0:016}"):
        assert line in status
    assert box.run(f"stat --format=%U {process}") == "speedbox"
    assert box.run(f"readlink {process}/ns/net") != box.run("readlink /proc/1/ns/net")

    assert_the_late_libraries_work(box)
    screens.shut_down(box)
    box.wait_for_shutdown()
    assert "speedbox-error.txt" not in box.card.names()
