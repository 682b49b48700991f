import subprocess

from firmware import __version__
from tests.vm import quick_hand
from tests.vm.stages import INVENTORY, PACKAGE, install

NEXT_VERSION = f"{__version__}.1"


def next_release(folder):
    tree, package = folder / "tree", folder / "next.deb"
    subprocess.run(["dpkg-deb", "--raw-extract", PACKAGE, tree], check=True)
    for name in ("DEBIAN/control", "usr/lib/speedbox/firmware/__init__.py"):
        (tree / name).write_text((tree / name).read_text().replace(__version__, NEXT_VERSION))
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", tree, package], check=True)
    return package


def test_lintian_finds_no_error_and_no_warning(record_property):
    command = ["lintian", "--allow-root", "--fail-on", "error,warning", PACKAGE]
    lintian = subprocess.run(command, capture_output=True, text=True)
    record_property("lintian", lintian.stdout.strip() or "no output")
    assert lintian.returncode == 0, lintian.stdout + lintian.stderr


def test_it_installs_with_no_compiler_or_pip_and_compiles_its_bytecode(boot):
    box = boot("installed")
    assert box.run("for tool in cc gcc pip pip3; do command -v $tool; done", status=None) == ""
    sources, compiled = (
        int(box.run(f"find /usr/lib/speedbox -name '*.{kind}' | wc -l")) for kind in ("py", "pyc")
    )
    assert compiled == sources > 0
    assert "No module named" in box.run("python3 -c 'import firmware'", status=1)


def test_an_upgrade_keeps_the_config_and_the_scores(boot, tmp_path):
    box = boot("spi-stacked")
    quick_hand.win(box)
    box.wait_to_show("Saved")
    box.run("echo '# mine' >>/boot/firmware/speedbox.toml")
    hands, files = box.saved_hands(), box.run("cat /boot/firmware/*")
    assert len(hands) == 1

    install(box, next_release(tmp_path))
    box.wait_for_title()
    assert box.run("speedbox --version") == f"speedbox {NEXT_VERSION}"
    assert (box.saved_hands(), box.run("cat /boot/firmware/*")) == (hands, files)


def test_a_removal_keeps_the_scores_and_a_purge_leaves_nothing(boot):
    box = boot("spi-stacked")
    quick_hand.win(box)
    box.wait_to_show("Saved")
    box.run("speedbox-setup i2c; rm -r /opt/quick.speed /etc/systemd/system/speedbox.service.d")

    box.run("apt-get remove -y speedbox")
    assert box.panels.frames() == (0, 0)
    box.run("test -s /var/lib/speedbox/speedbox.db; test -s /boot/firmware/speedbox.toml")

    box.run("apt-get purge -y speedbox")
    before = set((box.folder / "before-install.txt").read_text().splitlines())
    changes = before ^ set(box.run(INVENTORY).splitlines())
    assert changes == set()
