"""What every scene may look up. Only the app changes it."""

from collections.abc import Callable
from datetime import datetime

from firmware.app.effects import AppEvent, Languages, PowerOffRefused, Readings
from firmware.app.features import BOX, Features
from firmware.app.name_forms import forms_of, page_forms_of
from firmware.app.phrases import GUEST, numbered_player, player_title
from firmware.app.settings import (
    DEVICE_LANGUAGE,
    LANGUAGE,
    NUMBERS,
    PAGE_LANGUAGE,
    PICKED_LANGUAGE,
    SOUND,
    Settings,
)
from firmware.app.stacks import Stacks
from firmware.app.wiring import Wired
from firmware.languages import ENGLISH, LANGUAGES
from firmware.storage.backups.news import BackupNews
from firmware.storage.saves import (
    OWNER,
    Listed,
    Save,
    SaveCheckpoint,
    Saved,
    SaveFact,
    SaveSettings,
)
from firmware.words import Name, Text, _, joined
from game.contest.seats import Id, Seat, Seats
from game.ledger.facts import Fact, LessonResult, Result
from game.ledger.notes import STAND_IN
from game.tables.moves import SEATS
from hal.events import PageEvent, PanelEvent

YOU_AND_OPPONENT = _("You"), _("Opp")


class Context:
    """Gives scenes the saved state, where each seat is, and the host's news of its devices."""

    saved: Saved

    def __init__(
        self,
        saved: Saved,
        new_id: Callable[[], Id],
        has: Features = BOX,
        default_language: str = ENGLISH,
        language: str | None = None,
        wall_clock: Callable[[], float] = lambda: 0,
        date: Callable[[], int | None] = lambda: None,
    ) -> None:
        """`language` outranks the box's saved one, until one is chosen in the menu."""
        self._default_language, self._language = default_language, language
        self.new_id = new_id
        self.has = has
        self.stacks = Stacks(has.one_screen)
        self._keep(saved)
        self.wall_clock = wall_clock
        self._date = date
        self.played_since_start: dict[Id, float] = {}  # when, of the results that History lists
        self.guest_lessons: dict[Id, tuple[int, float]] = {}  # since the start: the seat, and when
        self.readings = Readings()
        self.wired = Wired()
        self.lost_panels: frozenset[int] = frozenset()
        self.away: frozenset[int] = frozenset()  # the seats whose pages are dropped or hidden
        self.expected = frozenset(() if has.one_table else SEATS)  # those that have yet to come
        self.power_off_refusal: PowerOffRefused | None = None  # the latest
        self.backup_news: BackupNews | None = None  # likewise

    def learn(self, event: AppEvent) -> None:
        """Take in the host's news of the store, the board or the pages."""
        match event:
            case Saved():
                for unlisted in _listed(self.saved) - _listed(event):
                    self.played_since_start.pop(unlisted, None)
                self._keep(event)
            case Readings():
                self.readings = event
            case Wired():
                self.wired = event
            case PowerOffRefused():
                self.power_off_refusal = event
            case BackupNews():
                self.backup_news = event
            case PanelEvent(seat, working):
                lost = self.lost_panels
                self.lost_panels = lost - {seat} if working else lost | {seat}
            case PageEvent(seat, away):
                self.away = self.away | {seat} if away else self.away - {seat}
                self.expected -= {seat}

    @property
    def today(self) -> int | None:
        """Return the local date's ordinal, if the host knows the date."""
        when = self._date()
        return None if when is None else datetime.fromtimestamp(when).toordinal()

    def is_present(self, seat: int) -> bool:
        """Say whether anybody could be looking at the seat's screen."""
        return seat not in self.away and seat not in self.expected

    def note(self, save: Save) -> bool:
        """Take in a save, so that the rest of this step sees it. False if it changes nothing."""
        if isinstance(save, SaveCheckpoint):  # it comes in play, and nothing else follows from it
            self.saved = self.saved.after(save)
            return True
        if isinstance(save, SaveSettings) and save.changed.get(LANGUAGE.key):
            self._language = None
            self._keep(self.saved)
        if isinstance(save, SaveSettings) and save.changed.items() <= self.saved.settings.items():
            return False
        if isinstance(save, SaveFact) and isinstance(save.fact, Result):  # the store folds it
            if isinstance(save.fact, Listed):
                self.played_since_start[save.id] = self.wall_clock()
            elif isinstance(save.fact, LessonResult) and save.fact.person is None:
                self.guest_lessons[save.id] = save.fact.seat, self.wall_clock()
        else:
            self._keep(self.saved.after(save))
        return True

    def _keep(self, saved: Saved) -> None:
        self.saved = saved
        self.standings = saved.standings
        box = str(self._language or saved.settings.get(LANGUAGE.key) or self._default_language)
        self.settings = Settings({**saved.settings, LANGUAGE.key: box})
        first, second = map(self._language_at, SEATS)
        if self.has.touch and box in LANGUAGES:
            asked = self._language or ""  # so that it outranks a browser's
            self.languages = Languages((first or asked, second or asked), box)
        else:
            self.languages = Languages((first, second), self.settings[LANGUAGE])

    def _language_at(self, seat: int) -> str:
        """Return the language just picked at a seat, or else that of the person in it.

        On a device with an owner, a visitor who has chosen none gets the device's.
        """
        language = self.preferences(None, seat)[PICKED_LANGUAGE] or self.own(seat)[PAGE_LANGUAGE]
        if self.has.owner and not language and self.sitter(seat) != self.owner:
            return self.settings[DEVICE_LANGUAGE]
        return language

    def claim_language(self, seat: int, person: Id | None) -> list[Save]:
        """Give a language that was picked at a seat to the person who turns out to be there."""
        seats_own = self.preferences(None, seat)
        if not (language := seats_own[PICKED_LANGUAGE]):
            return []
        claimed = self.preferences(person, seat).set_to(PAGE_LANGUAGE, language)
        return [claimed, seats_own.set_to(PICKED_LANGUAGE, "")]

    @property
    def owner(self) -> Id | None:
        """Return the person who owns this device, if it has an owner."""
        person = self.standings.notes.who(str(self.saved.settings.get(OWNER, "")))
        return person if self.has.owner and person in self.standings.names else None

    def is_unnamed_owner(self, person: Id | None) -> bool:
        notes = self.standings.notes
        if not self.has.owner or not person or notes.given_name(person):
            return False
        return notes.who(person) == self.owner

    def sitter(self, seat: int) -> Id | None:
        """Return the person who last sat in that seat, or None for a guest."""
        person = self.standings.notes.who(self.settings.person_in(seat))
        return person if person in self.standings.names else None

    def preferences(self, person: Id | None, seat: int = 0) -> Settings:
        """Look up a person's own settings, under any of their ids. A guest's are the seat's."""
        owners = (
            [f" {id}" for id in self.standings.notes.ids_of(person)]
            if person
            else [f" {seat + 1}."]
        )
        own = {
            key.removesuffix(owner): value
            for owner in reversed(owners)
            for key, value in self.saved.settings.items()
            if key.endswith(owner)
        }
        return Settings(own, owners)

    def own(self, seat: int) -> Settings:
        """Return the preferences of whoever is in the seat."""
        return self.preferences(self.sitter(seat), seat)

    def sound_settings(self, seat: int) -> Settings:
        """Return the settings that hold the seat's sound switch.

        At one table they are the box's. A seat with its own speaker has its own, with the box's as
        default.
        """
        if self.has.one_table:
            return self.settings
        return self.preferences(None, seat).falling_back_on(self.saved.settings)

    def has_sound(self, seat: int) -> bool:
        return self.sound_settings(seat)[SOUND]

    def player(self, seat: int) -> Text:
        """Return what the other seat's screen calls whoever is in this one."""
        return self.title(Seat(self.sitter(seat)), numbered_player(seat))

    def players(self, seats: Seats, seat: int) -> tuple[Text, Text]:
        """Name a seat's player and then its opponent. A guest is called by their number."""
        return self.titles(seats, seat, (numbered_player(seat), numbered_player(1 - seat)))

    def billing(self, seats: Seats, seat: int) -> tuple[Text, Text]:
        """Name both players as `players` does, but call an owner with no name "You"."""
        own, other = self.players(seats, seat)
        return _("You") if self.is_unnamed_owner(seats[seat].person) else own, other

    def sitter_name(self, seat: int) -> Text:
        """Return the name of the person in a seat. It is empty if they have none."""
        return self.title(Seat(self.sitter(seat)), "")

    def reads_numbers(self, seat: int) -> bool:
        return self.own(seat)[NUMBERS]

    def new_fact(self, fact: Fact) -> SaveFact:
        return SaveFact(self.new_id(), fact)

    def title(self, seat: Seat, unnamed: Text | None = None) -> Text:
        """Return what to call a player.

        One with no name is "Guest", or "You" if they are the owner. A sentence needs another word
        for both of those, which is `unnamed`.
        """
        name = self.standings.name(seat.person)
        if not name:
            return player_title(seat, GUEST if unnamed is None else unnamed, self.has.touch)
        if self.standings.notes.given_name(seat.person):
            return self.forms(name)
        if self.is_unnamed_owner(seat.person):
            return _("You") if unnamed is None else unnamed
        return joined(" ", _("Someone"), name.removeprefix(STAND_IN).strip())

    def forms(self, name: str) -> Name:
        """Return the ways to display a name that is on this box, or is about to be."""
        spelt = page_forms_of if self.has.touch else forms_of
        names = tuple(self.standings.names.values())
        return spelt(names if name in names else (*names, name))[name]

    @property
    def you_and_opponent(self) -> tuple[Text, Text]:
        return (_("You"), _("Opponent")) if self.has.touch else YOU_AND_OPPONENT

    def titles(
        self, seats: Seats, seat: int, guests: tuple[Text, Text] | None = None
    ) -> tuple[Text, Text]:
        """Name a seat's player and then its opponent, as that seat's own screen calls them."""
        guests = guests or self.you_and_opponent
        return self.title(seats[seat], guests[0]), self.title(seats[1 - seat], guests[1])


def _listed(saved: Saved) -> set[Id]:
    return {each.id for each in saved.recent}
