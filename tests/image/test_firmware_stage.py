"""QEMU cannot run the Pi's firmware, so what that reads is held against Debian's own.

Debian's raspi-firmware has a script that fills the boot partition. It runs here, in a scratch
folder, as it would on each model.
"""

import hashlib
import os
import re
import subprocess

import pytest

from deploy.card.__main__ import CHECKSUM, IMAGE, PACKAGES
from deploy.card.debian import run
from deploy.card.disk import LARGEST_CARD
from deploy.card.kernel import kernel_and_firmware, release
from tests.image.card import Card

# The firmware's programs for each processor, and the tree that `upstream_kernel` makes it load.
BEFORE_THE_4 = ("bootcode.bin", "start.elf", "fixup.dat")
MODELS = {
    "Zero 2 W": (BEFORE_THE_4, "bcm2837-rpi-zero-2-w.dtb"),
    "3 Model A+": (BEFORE_THE_4, "bcm2837-rpi-3-a-plus.dtb"),
    "3 Model B": (BEFORE_THE_4, "bcm2837-rpi-3-b.dtb"),
    "3 Model B+": (BEFORE_THE_4, "bcm2837-rpi-3-b-plus.dtb"),
    "4 Model B": (("start4.elf", "fixup4.dat"), "bcm2711-rpi-4-b.dtb"),
}
# Our initramfs finds the root, which is read-only. There is no network, and nothing for HDMI, and
# the trees ask for the same 64 MiB of `cma` themselves.
DEBIANS_OPTIONS_ONLY = {"root=/dev/mmcblk0p2", "rootwait", "rw", "fsck.repair=yes", "net.ifnames=0"}
# With any other TERM, systemd waits for the serial port to give its size.
OUR_OPTIONS_ONLY = {
    *("ro", "quiet", "TERM=dumb"),
    *("panic=10", "oops=panic", "softlockup_panic=1", "sysctl.kernel.hung_task_panic=1"),
}
STEADY_CLOCK = ["[pi4]", "core_freq=500", "core_freq_min=500", "[all]"]
TURNED_OFF = {"sdhci", "bt", "pwm", "pwm1", "i2c0", "i2c0mux", "i2c2", "ddc0", "ddc1"}
CHANGED = {
    "gpio": {"pinctrl-0", "pinctrl-names"},
    "spi": {"status", "dmas", "dma-names"},
    "i2c1": {"pinctrl-0", "clock-frequency"},
    "i2c4": {"status"},
    "led_act": {"panic-indicator"},
    **{label: {"status"} for label in TURNED_OFF},
}


@pytest.fixture(scope="module")
def card(image, tmp_path_factory):
    card = Card(tmp_path_factory.mktemp("card") / "card.img", image)
    yield card
    card.path.unlink()


@pytest.fixture(scope="module", params=MODELS)
def model(request):
    return request.param


@pytest.fixture(scope="module")
def debians(model, tmp_path_factory):
    kernel, scratch = kernel_and_firmware(), tmp_path_factory.mktemp("debian")
    packages, version = kernel / "root", release(kernel)
    (scratch / "boot").mkdir()
    (scratch / f"boot/vmlinuz-{version}").symlink_to(packages / f"boot/vmlinuz-{version}")
    (scratch / f"boot/initrd.img-{version}").touch()
    (scratch / "model").write_text(f"Raspberry Pi {model} Rev 1.0")
    places = {
        "/boot": scratch / "boot",
        "/etc/default": packages / "etc/default",
        "/usr/lib/linux-image": packages / "usr/lib/linux-image",
        "/sys/firmware/devicetree/base/model": scratch / "model",
        "/dev/ttyS1": "/dev/null",  # on these models it is there, and ttyAMA0 is Bluetooth's
        "/dev/ttyAMA0": scratch / "none",
    }
    script = (packages / "etc/kernel/postinst.d/z50-raspi-firmware").read_text()
    script = re.sub("|".join(places), lambda found: str(places[found[0]]), script)
    machine = "dpkg() { echo arm64; }; ischroot() { true; }; findmnt() { false; }\n"
    environment = {"PATH": os.environ["PATH"], "DEB_MAINT_PARAMS": "configure"}
    subprocess.run(["sh", "-c", machine + script], env=environment, check=True)
    folder = scratch / "boot/firmware"
    run("cp", *packages.glob("usr/lib/raspi-firmware/*.*"), folder)
    return folder


def settings(text):
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def properties(tree):
    """{(node, name): value}, where a node itself has no name."""
    found, path = {}, []
    for line in map(str.strip, run("dtc", "--quiet", "--out-format=dts", tree).splitlines()):
        if line.endswith("{"):
            path.append(line.split()[0].strip("/"))
        elif line == "};":
            path.pop()
        elif line:
            name, _, value = line.rstrip(";").partition(" = ")
            found["/".join(path), name] = value
    return found


def test_config_txt_is_debians_line_for_line_and_then_pins_the_pi_4s_clock(card, debians):
    theirs = settings((debians / "config.txt").read_text())
    assert settings(card.text("config.txt")) == theirs + STEADY_CLOCK


def test_the_firmware_knows_the_names_that_pin_the_clock(card):
    for line in STEADY_CLOCK[1:-1]:
        assert b"\0%s\0" % line.partition("=")[0].encode() in card.read("start4.elf")


def test_the_command_line_differs_only_where_it_must(card, debians):
    (line,) = card.text("cmdline.txt").splitlines()
    ours, theirs = set(line.split()), set((debians / "cmdline.txt").read_text().split())
    assert ours - theirs == OUR_OPTIONS_ONLY
    assert theirs - ours - {"cma=64M"} == DEBIANS_OPTIONS_ONLY


def test_the_files_have_debians_names_and_bytes(card, debians, model):
    (kernel,), (initramfs,) = debians.glob("vmlinuz-*"), debians.glob("initrd.img-*")
    for name in (*MODELS[model][0], kernel.name):
        assert card.read(name) == (debians / name).read_bytes(), name
    assert initramfs.name in card.names()


def test_the_tree_is_debians_but_for_the_boxs_parts(card, debians, model, tmp_path):
    name = MODELS[model][1]
    ours, theirs = properties(card.copy_out(name, tmp_path)), properties(debians / name)
    may_change = {
        (theirs["/__symbols__", label].strip('"'), name)
        for label, names in CHANGED.items()
        if ("/__symbols__", label) in theirs
        for name in names
    }
    assert {key for key in theirs if ours.get(key) != theirs[key]} <= may_change

    parts = {
        node: value.strip('"') for (node, name), value in ours.items() if name == "speedbox,part"
    }
    homes = (*parts, "/aliases", "/__symbols__", "/soc/gpio@7e200000/speedbox-")
    assert [
        key for key in ours.keys() - theirs.keys() - may_change if not key[0].startswith(homes)
    ] == []
    assert {"spi0", "spi1-2cs", "i2c1", "i2c4", "piezo12", "power3", "power25"} <= {*parts.values()}


def test_the_image_comes_with_its_checksum_its_packages_and_their_licences(
    card, new_image, record_property
):
    assert CHECKSUM.read_text().split() == [
        hashlib.sha256(IMAGE.read_bytes()).hexdigest(),
        IMAGE.name,
    ]
    assert new_image.stat().st_size <= LARGEST_CARD
    card.check_boot_partition()
    assert card.text("packages.txt") == PACKAGES.read_text()
    packages = [line.split()[0] for line in settings(PACKAGES.read_text())]
    licences = card.read("LICENCES.txt").decode(errors="replace")
    assert "speedbox" in packages
    assert [
        name for name in packages if f"== /usr/share/doc/{name}/copyright" not in licences
    ] == []
    assert "GNU GENERAL PUBLIC LICENSE" in licences
    assert "Broadcom" in card.text("LICENCE-firmware.txt")
    packed, unpacked = (path.stat().st_size / (1 << 20) for path in (IMAGE, new_image))
    record_property(
        "the image", f"{packed:.0f} MiB, {unpacked:.0f} unpacked, {len(packages)} packages"
    )
