"""Whether the service will start. It has a user of its own, which may lack what you have."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from firmware.config import Config, loading
from hal.pi import checks
from hal.pi.checks import Check

_NAME = "service"
_PROPERTIES = "LoadState,UnitFileState,ActiveState,NRestarts,User,SupplementaryGroups"
_READ, _WRITE, _ENTER = 4, 2, 1


def service_checks(config: Config | None) -> Iterator[Check]:
    """Check the service, if it is installed. `config` is the one that it should find."""
    unit = _ask_systemd()
    if unit.get("LoadState", "not-found") == "not-found":
        return
    if config and unit["LoadState"] == "loaded":
        yield from _check_access(unit, config)
    yield _check_state(unit)


def _ask_systemd() -> dict[str, str]:
    command = ["systemctl", "show", "speedbox.service", f"--property={_PROPERTIES}"]
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=10, check=True)
    except (OSError, subprocess.SubprocessError):
        return {}
    return dict(line.partition("=")[::2] for line in answer.stdout.splitlines())


def _check_state(unit: dict[str, str]) -> Check:
    journal = "Mend any failure above. `journalctl -u speedbox -b` has the cause."
    if unit["LoadState"] not in ("loaded", "masked"):
        fix = "`systemctl status speedbox` names the line."
        return Check(_NAME, False, "systemd cannot load speedbox.service.", fix)
    if unit["UnitFileState"] != "enabled":
        unmask = "sudo systemctl unmask speedbox; " if unit["LoadState"] == "masked" else ""
        detail = f"It is {unit['UnitFileState']}, so the game does not start at boot."
        return Check(_NAME, False, detail, f"Run `{unmask}sudo systemctl enable speedbox`.")
    if unit["ActiveState"] in ("active", "inactive"):
        doing = "running" if unit["ActiveState"] == "active" else "stopped"
        return Check(_NAME, True, f"{doing}, and starts at boot", "")
    if unit["ActiveState"] == "failed" or unit["NRestarts"] != "0":
        return Check(_NAME, False, "It fails when it starts.", journal)
    return Check(_NAME, True, f"It is {unit['ActiveState']}.", "Run this again in a moment.")


def _check_access(unit: dict[str, str], config: Config) -> Iterator[Check]:
    import grp  # neither is on Windows
    import pwd

    try:
        user = pwd.getpwnam(unit["User"] or "root")
        extra = [grp.getgrnam(name).gr_gid for name in unit["SupplementaryGroups"].split()]
    except KeyError:
        detail = "Its user, or one of its groups, is missing."
        yield Check(_NAME, False, detail, "Run `sudo systemd-sysusers`.")
        return
    groups = {*extra, *os.getgrouplist(user.pw_name, user.pw_gid)}

    def may(path: Path, wanted: int) -> bool:
        status = path.stat()
        shift = 6 if status.st_uid == user.pw_uid else 3 if status.st_gid in groups else 0
        return user.pw_uid == 0 or status.st_mode >> shift & wanted == wanted

    if path := config.path:
        real = path.resolve()
        # ProtectHome= hides these from it.
        if path.parent not in loading.SYSTEM_FOLDERS or real.parts[1] in ("home", "root"):
            fix = f"Put the file itself at {loading.SYSTEM_FOLDERS[0] / loading.FILE_NAME}."
            yield Check(_NAME, False, f"It does not see {real}.", fix)
        elif not may(real, _READ) or not may(real.parent, _ENTER):
            fix = f"Run `sudo chmod a+rX {real.parent} {real}`."
            yield Check(_NAME, False, f"It may not read {real}.", fix)

    devices = {checks.bus_device(seat.display) for seat in config.wiring.seats}
    if checks.check_pin_factory().ok:
        devices.add(checks.DEVICES / f"gpiochip{checks.find_chip(config.wiring.chip)[1]}")
    for device in sorted(filter(Path.exists, devices)):
        if not may(device, _READ | _WRITE):
            fix = "Run `sudo udevadm trigger`. If that does not help, install the package again."
            yield Check(_NAME, False, f"It may not use {device}.", fix)
