"""What the app asks to have saved, and what it is told is saved. Values only: no I/O."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from firmware.words import Message
from game.contest.names import alphabetical, fold
from game.contest.result import HandResult
from game.contest.seats import Id
from game.ledger.facts import Entry, Fact, Naming, Note, OldHand, SprintResult
from game.ledger.notes import Notes
from game.ledger.order import OPENING, StampClock
from game.ledger.standings import Standings, Totals

KEPT_RESULTS = 100  # of hands, and of sprints, that History lists
KEPT_OWN_RESULTS = 25  # of those, however many later ones a restore brings

DEVICE = "device-"  # the settings that begin so describe one device, and stay on it
OWNER = "device-owner"
# The last arrival from before there was an owner, until they have said whose those results are.
UNCLAIMED_UP_TO = "device-unclaimed"

SettingValue = str | int | bool
Listed = HandResult | SprintResult | OldHand


@dataclass(frozen=True)
class SaveSettings:
    """Writes these keys, and leaves the others as they are."""

    changed: Mapping[str, SettingValue]


@dataclass(frozen=True)
class SaveCheckpoint:
    """Saves the one unfinished match, as text that storage does not look into. None clears it."""

    text: str | None


@dataclass(frozen=True)
class SaveFact:
    """Adds a fact.

    A late press can change how a hand ended, so saving an id again replaces the fact, and None
    takes it back. Neither touches a fact that came from another box.
    """

    id: Id
    fact: Fact | None
    record: str | None = None  # a hand's moves
    when: int | None = None  # the store fills it in


@dataclass(frozen=True)
class RemoveName:
    """Hides a person's name on this box. Their opponents' ratings stay as they are."""

    ids: tuple[Id, ...]


@dataclass(frozen=True)
class ResetScores:
    """Hides every result on this box, and keeps the settings, names and checkpoint."""


@dataclass(frozen=True)
class BringBack:
    """Undoes one of `Saved.removals`."""

    removal: int


Save = SaveSettings | SaveCheckpoint | SaveFact | RemoveName | ResetScores | BringBack


class SaveStatus(Enum):
    """Says how far the latest saves have got."""

    SAVED = "saved"  # everything so far would survive a power cut
    SAVING = "saving"
    FAILED = "failed"  # kept in memory, and tried again


class Counts(NamedTuple):
    """Holds what a box holds, what a restore brings, or what a removal hides."""

    hands: int = 0
    sprints: int = 0
    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, standings: Standings) -> "Counts":
        hands = sum(game.hands for game in standings.totals.scores.values())
        names = sorted(standings.names.values(), key=alphabetical)
        return cls(hands, standings.totals.sprints, tuple(names))

    def beyond(self, other: "Counts") -> "Counts":
        """Return what these counts have that the other's lack."""
        known = set(map(fold, other.names))  # a merge may change how one is spelt
        names = tuple(name for name in self.names if fold(name) not in known)
        hands, sprints = self.hands - other.hands, self.sprints - other.sprints
        return Counts(max(hands, 0), max(sprints, 0), names)

    def __str__(self) -> str:
        """List the counts in English, for the terminal and the journal."""
        counts = {"hand": self.hands, "sprint": self.sprints, "name": len(self.names)}
        return ", ".join(
            f"{count} {what}" if count == 1 else f"{count} {what}s"
            for what, count in counts.items()
            if count or what == "hand"
        )


class RemovalCause(Enum):
    """Says why some facts are hidden. The values are stored."""

    NAME = "name"
    RESET = "reset"
    RESTORE = "restore"  # it was undone
    UNKNOWN = "unknown"  # an earlier release did not note why, or damage took the note


class Removal(NamedTuple):
    """Describes something that is hidden on this box, and can be brought back."""

    number: int
    cause: RemovalCause
    holds: Counts


class Recent(NamedTuple):
    """Holds a hand or sprint that History lists, as played. The standings' notes correct it."""

    id: Id
    result: Listed
    when: int | None = None
    record: str | None = None
    stamp: int = OPENING
    is_own: bool = True  # it was played on this box, and did not come in a restore


class Saved(NamedTuple):
    """Holds the state with every save so far in it, whether or not that has reached the disk.

    What needs older facts lags until the status is no longer SAVING: the totals after a correction,
    the list of removals, and whatever is brought back.
    """

    settings: Mapping[str, SettingValue] = {}
    checkpoint: str | None = None
    standings: Standings = Standings()
    recent: tuple[Recent, ...] = ()  # the last to be played first
    clock: StampClock = StampClock()
    arrivals: int = 0  # how many facts have ever been written here
    removals: tuple[Removal, ...] = ()  # the latest first
    can_undo_restore: bool = False
    status: SaveStatus = SaveStatus.SAVED
    notice: Message | None = None  # what players should know about saving

    @property
    def last_record(self) -> str | None:
        """Return the moves of the last hand that was played here, or failing that anywhere."""
        own_first = sorted(self.recent, key=lambda each: not each.is_own)
        return next((each.record for each in own_first if each.record), None)

    def entry(self, id: Id, fact: Fact, when: int | None) -> Entry:
        """Stamp the next fact that is made here."""
        notes = self.standings.notes
        follows = notes.overruled_by(fact) if isinstance(fact, Note) else self.clock.own
        return Entry(self.clock.stamp(when, follows), id, fact, when)

    def after(self, save: Save) -> "Saved":
        """Return the state with one more save in it."""
        totals, notes = self.standings
        match save:
            case SaveSettings(changed):
                return self._replace(settings={**self.settings, **changed})
            case SaveCheckpoint(text):
                return self._replace(checkpoint=text)
            case ResetScores():
                return self._replace(standings=Standings(Totals(), notes), recent=())
            case RemoveName(ids):
                kept = (
                    entry
                    for entry in notes.entries
                    if not (isinstance(entry.fact, Naming) and entry.fact.person in ids)
                )
                return self._replace(standings=Standings(totals, Notes(kept)))
            case BringBack(number):
                others = tuple(each for each in self.removals if each.number != number)
                return self._replace(removals=others)
            case SaveFact():
                return self._after_fact(save)

    def _after_fact(self, save: SaveFact) -> "Saved":
        earlier = next((each for each in self.recent if each.id == save.id), None)
        if earlier and not earlier.is_own:  # another box finished this hand first
            return self
        others = tuple(each for each in self.recent if each is not earlier)
        if save.fact is None:
            return self._replace(recent=others)

        entry = self.entry(save.id, save.fact, save.when)
        clock = self.clock._replace(latest=max(self.clock.latest, entry.stamp))
        standings, recent = self.standings, self.recent
        if isinstance(save.fact, Note):
            standings = standings._replace(notes=Notes([*standings.notes.entries, entry]))
        else:
            clock = clock._replace(own=entry.stamp)
            if not earlier:  # or else the totals count it already
                standings = standings.after(entry)
        if isinstance(save.fact, Listed):
            recent = listed(
                [Recent(save.id, save.fact, save.when, save.record, entry.stamp), *others]
            )
        return self._replace(
            standings=standings, recent=recent, clock=clock, arrivals=self.arrivals + 1
        )


def listed(results: Iterable[Recent]) -> tuple[Recent, ...]:
    """Choose what History lists: the latest hands and sprints, and always this box's own latest.

    The hands of an early release have no stamps, so they keep the order in which they are given.
    """

    def place(result: Recent) -> tuple[int, Id]:
        return result.stamp, "" if result.stamp == OPENING else result.id

    ordered = sorted(results, key=place, reverse=True)
    sprints = [each for each in ordered if isinstance(each.result, SprintResult)]
    hands = [each for each in ordered if not isinstance(each.result, SprintResult)]
    chosen: set[Id] = set()
    for alike in (hands, sprints):  # so that an evening of one cannot push out the other
        own = set([each.id for each in alike if each.is_own][:KEPT_OWN_RESULTS])
        others = [each.id for each in alike if each.id not in own]
        chosen.update(own, others[: KEPT_RESULTS - len(own)])
    return tuple(each for each in ordered if each.id in chosen)
