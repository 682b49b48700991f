"""What goes on the boot partition: for the Pi's firmware, the initramfs and the maker."""

import shutil
from pathlib import Path

from firmware import __version__

from . import trees
from .debian import run
from .initramfs import write_initramfs
from .kernel import release
from .update import BUILD_PREFIX

HERE = Path(__file__).parent
BUILDS = HERE.parent / "wiring"
FIRMWARE = ("bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat")


def gather(folder: Path, kernel: Path, root: Path) -> None:
    folder.mkdir()
    unpacked, version = kernel / "root", release(kernel)
    for name in FIRMWARE:
        shutil.copy(unpacked / "usr/lib/raspi-firmware" / name, folder)
    shutil.copy(unpacked / f"boot/vmlinuz-{version}", folder)
    write_initramfs(kernel, folder.with_name("initramfs"), folder / f"initrd.img-{version}")
    # lz4 is the quickest to unpack, and the title waits for that.
    squash = "-comp", "lz4", "-Xhc", "-all-root", "-no-xattrs"
    run("mksquashfs", root, folder / "system.squashfs", *squash)
    for name in trees.NAMES:
        trees.write_tree(unpacked / f"usr/lib/linux-image-{version}/broadcom" / name, folder / name)
    for text in (HERE / "boot").glob("[!.]*"):
        filled = text.read_text().format(release=version, version=__version__)
        (folder / text.name).write_text(filled)
    write_build_configs(folder)

    (folder / "packages.txt").write_text(_package_list(root, unpacked))
    firmware_licence = unpacked / "usr/share/doc/raspi-firmware/copyright"
    shutil.copy(firmware_licence, folder / "LICENCE-firmware.txt")
    (folder / "LICENCES.txt").write_bytes(_licences(root, unpacked))


def write_build_configs(folder: Path) -> None:
    """Write a config for each build that can replace speedbox.toml and lose none of its help."""
    standard = (HERE / "boot/speedbox.toml").read_text()
    preface = standard[: standard.index("[seat1.display]")]
    pin_list = standard[standard.index("[seat1]") :]
    for build in BUILDS.glob("*.toml"):
        text = f"{preface}{build.read_text()}\n{pin_list}"
        (folder / f"{BUILD_PREFIX}{build.name}").write_text(text)


def _package_list(*roots: Path) -> str:
    lists = (root.with_suffix(".packages").read_text() for root in roots)
    rows = sorted(row.rstrip() for text in lists for row in text.splitlines())
    return "\n".join(["# package\tversion\tsource\tother sources built into it", *rows, ""])


def _licences(*roots: Path) -> bytes:
    """Each package's copyright file, and the common licences that those refer to."""
    patterns = ("usr/share/doc/*/copyright", "usr/share/common-licenses/*")
    names: dict[bytes, list[str]] = {}
    for pattern in patterns:
        for root in roots:
            for path in sorted(root.glob(pattern)):
                names.setdefault(path.read_bytes(), []).append(f"/{path.relative_to(root)}")
    return b"\n".join(
        "".join(f"======== {name}\n" for name in sharing).encode() + b"\n" + text
        for text, sharing in names.items()
    )
