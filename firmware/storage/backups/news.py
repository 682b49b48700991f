"""What the app is told about a backup. Values only: no I/O."""

from enum import Enum, auto
from typing import NamedTuple

from firmware.words import Message
from game.contest.names import alphabetical, fold
from game.ledger.standings import Standings

BACKUP_NAME = "speedbox-scores.db"

# A box's notes on backups are settings, so that they land with a restore and outlast a reset.
NOTES = "backup-"
ANSWERED = "backup-answered"  # the marks of the files that it need not mention again
OWN = "backup-own"  # the marks of those that it wrote or restored as a database 2
COVERED = "backup-covered"  # its counter at the last automatic backup
RESTORES = "backup-restores"  # how many can be undone
SERIAL = "backup-serial"  # in a backup: higher than in any other that was in its folder


class Counts(NamedTuple):
    """What a box holds, or what a restore brings."""

    hands: int = 0
    sprints: int = 0
    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, standings: Standings) -> "Counts":
        hands = sum(game.hands for game in standings.totals.scores.values())
        names = sorted(standings.names.values(), key=alphabetical)
        return cls(hands, standings.totals.sprints, tuple(names))

    def beyond(self, other: "Counts") -> "Counts":
        known = set(map(fold, other.names))  # a merge may change how one is spelt
        names = tuple(name for name in self.names if fold(name) not in known)
        hands, sprints = self.hands - other.hands, self.sprints - other.sprints
        return Counts(max(hands, 0), max(sprints, 0), names)

    def __str__(self) -> str:
        """For the terminal and the journal, which are in English."""
        counts = {"hand": self.hands, "sprint": self.sprints, "name": len(self.names)}
        return ", ".join(
            f"{count} {what}{'s' * (count != 1)}"
            for what, count in counts.items()
            if count or what == "hand"
        )


class Outcome(Enum):
    """What came of looking for, writing or restoring a backup."""

    ABSENT = auto()
    NOTHING_NEW = auto()
    FOUND = auto()  # it would add something, and has not been restored
    REFUSED = auto()
    RESTORED = auto()
    UNDONE = auto()
    IN_THE_WAY = auto()  # of a new backup, until it has been added to the box
    REPLACEABLE = auto()  # in the way too: unreadable, or with results that were reset here
    WRITTEN = auto()
    FAILED = auto()


class BackupNews(NamedTuple):
    """The answer to a backup command, with what a screen needs to tell of it."""

    outcome: Outcome
    name: str = BACKUP_NAME
    mark: str = ""  # tells the file from others
    holds: Counts = Counts()
    may_overlap: bool = False  # its old totals and the box's may count the same hands
    reason: Message | None = None  # a sentence on what is wrong with the file, or what failed
    others: tuple["BackupNews", ...] = ()  # found too, to offer if this one is left
    on_card: bool = False  # backups are kept on the boot partition, not in the state directory
