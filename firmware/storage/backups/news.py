"""What the app is told about a backup. Values only: no I/O."""

from enum import Enum, auto
from typing import NamedTuple

from firmware.storage.saves import Counts, Saved
from firmware.words import Message
from game.contest.seats import Id

BACKUP_NAME = "speedbox-scores.db"

# What a box remembers about backups is kept in settings, so that it lands with a restore.
# A file's *mark* is a fingerprint of its content.
NOTES = "backup-"
ANSWERED = "backup-answered"  # the marks of the files that it need not mention again
OWN = "backup-own"  # the marks of those that it wrote or restored under an early release
COVERED = "backup-covered"  # the `state_of` its scores at the last automatic backup
SERIAL = "backup-serial"  # in a backup: higher than in any other that was in its folder


def state_of(saved: Saved) -> str:
    """Sum up the scores, so that any change to them shows that a backup is due."""
    return " ".join(map(str, (saved.arrivals, *(each.number for each in saved.removals))))


class Namesake(NamedTuple):
    """Pairs someone in a backup with someone here who has the same name, and may be them."""

    ours: Id
    theirs: Id
    name: str
    name_if_apart: str


class Answers(NamedTuple):
    """Holds what a person has decided about a restore. None means that they have not been asked."""

    is_copy: bool | None = None  # whether its totals from an early release are a copy of some here
    apart: frozenset[Id] | None = None  # those of its namesakes who are someone else


class Outcome(Enum):
    """Says what came of looking for, writing or restoring a backup."""

    ABSENT = auto()
    NOTHING_NEW = auto()
    FOUND = auto()  # it would add something, and has not been restored
    REFUSED = auto()
    RESTORED = auto()
    UNDOABLE = auto()  # nothing has changed, and `holds` is what an undo would take
    UNDONE = auto()
    IN_THE_WAY = auto()  # of a new backup, until it has been added to the box
    REPLACEABLE = auto()  # in the way too, but damaged, so a person may agree to lose it
    WRITTEN = auto()
    FAILED = auto()


class BackupNews(NamedTuple):
    """Answers a backup command, with all that a screen needs to tell of it."""

    outcome: Outcome
    name: str = BACKUP_NAME
    mark: str = ""  # tells the file from others
    holds: Counts = Counts()
    may_overlap: bool = False  # its old totals and the box's may count the same hands
    namesakes: tuple[Namesake, ...] = ()
    reason: Message | None = None  # a sentence on what is wrong with the file, or what failed
    others: tuple["BackupNews", ...] = ()  # found too, to offer if this one is left
    on_card: bool = False  # backups are kept on the boot partition, not in the state directory
