"""What the wiring check has learnt, and the faults that it found."""

from collections.abc import Iterator

from firmware.app.wiring import BUILDS
from firmware.config.learnt import FILE_NAME, Learnt
from hal.pi.checks import Check

_NAME = "wiring check"
_RUN_IT = "Choose Settings > Tests > Wiring check, or hold a button as the box starts."


def wiring_checks(learnt: Learnt) -> Iterator[Check]:
    """Report what the wiring check found.

    A fault fails until somebody has seen it and left the check. Then it is only a note.
    """
    findings = learnt.findings
    if learnt.is_damaged:
        detail = f"{FILE_NAME} is damaged, so the config alone holds."
        yield Check(_NAME, True, detail, "The check runs at the next start.")
    elif findings.is_due:
        yield Check(_NAME, True, "it runs at the next start", "")
    for number, name in enumerate(findings.builds, start=1):
        if name:
            yield Check(_NAME, True, f"seat {number}'s build is: {BUILDS[name].title}", "")
    for key, value in learnt.changes.items():
        yield Check(_NAME, True, f"learnt {key} = {value}", "")
    for fault in findings.faults:
        is_failure = findings.is_due and fault.kind != "sound"  # a box may have no piezo
        fix = "Unplug, mend it, and plug in: the check runs again." if is_failure else _RUN_IT
        yield Check(_NAME, not is_failure, f"{fault.title}. {fault.cause}", fix)
