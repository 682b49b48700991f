"""The card's root: Debian's packages, then Speedbox's, then the files in `root`.

The packages are unpacked and never configured, since nothing on the card is ever installed or
upgraded. What their scripts would do that the box needs is done here: users, bytecode and units.
"""

import shutil
from pathlib import Path

from .base import compile_python, debian_root, python, tools
from .debian import loader, remove, run, unpack
from .kernel import release
from .own_modules import compiled_module

HERE = Path(__file__).parent
CHOOSE_PARTS = "usr/libexec/speedbox-card/choose-parts"

_LINKS = {
    "etc/mtab": "../proc/self/mounts",
    "var/run": "../run",
    "etc/systemd/system/default.target": "/usr/lib/systemd/system/multi-user.target",
}
_STARTED_AT_BOOT = (
    "/usr/lib/systemd/system/systemd-journald.service",
    "/usr/lib/systemd/system/speedbox.service",
    "/etc/systemd/system/speedbox-backup.path",
    "/etc/systemd/system/speedbox-later.timer",
)


def assemble(root: Path, deb: Path, kernel: Path) -> None:
    debian = debian_root()
    run("cp", "--archive", debian, root)
    shutil.copy(debian.with_suffix(".packages"), root.with_suffix(".packages"))
    unpack([deb], root)
    for program in HERE.glob("card_*.py"):
        shutil.copy(program, root / "usr/lib/speedbox")
    compile_python(root, root / "usr/lib/speedbox")
    modules = Path("lib/modules", release(kernel))
    shutil.copytree(kernel / "modules" / modules, root / "usr" / modules)
    shutil.copy(compiled_module(HERE / "throttled"), root / "usr/lib/speedbox")
    # Whatever the checkout's own permissions are: from Windows, every file is a program.
    run("cp", "--recursive", "--no-preserve=mode", "--no-target-directory", HERE / "root", root)
    run("chmod", "--recursive", "+x", (root / CHOOSE_PARTS).parent)
    _add_users(root)

    (root / "boot/firmware").mkdir()
    (root / "etc/machine-id").touch()
    for link, target in _LINKS.items():
        remove(root, link)
        (root / link).symlink_to(target)
    wanted = root / "etc/systemd/system/multi-user.target.wants"
    wanted.mkdir()
    for unit in map(Path, _STARTED_AT_BOOT):
        (wanted / unit.name).symlink_to(unit)
    run("chmod", "--recursive", "a+rX,go-w,ug-s", root / "usr")


def parts_for(root: Path, config: Path) -> str:
    """What the card would work out for this config, by the card's own code."""
    program = ("env", f"PYTHONPATH={root}/usr/lib/speedbox", *python(), root / CHOOSE_PARTS)
    return run(*program, config)


def _add_users(root: Path) -> None:
    """Every password is locked."""
    for name in ("passwd", "group"):
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    run(*loader(tools()), tools() / "usr/bin/systemd-sysusers", f"--root={root}")
    for shadow in root.glob("etc/*shadow*"):
        shadow.chmod(0o600)
