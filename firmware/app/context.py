"""What every scene may look up. Only the app changes it."""

from collections.abc import Callable

from firmware.app.effects import AppEvent, Languages, PowerOffRefused, Readings
from firmware.app.name_forms import forms_of
from firmware.app.phrases import GUEST, player_title
from firmware.app.settings import LANGUAGE, NUMBERS, PAGE_LANGUAGE, Settings
from firmware.languages import ENGLISH, LANGUAGES
from firmware.storage.backups.news import BackupNews
from firmware.storage.saves import Listed, Save, SaveCheckpoint, Saved, SaveFact, SaveSettings
from firmware.words import Name, Text, _
from game.contest.seats import Id, Seat, Seats
from game.ledger.facts import Fact, Result
from game.tables.moves import SEATS
from hal.events import PageEvent, PanelEvent

YOU_AND_OPPONENT = _("You"), _("Opp")


class Context:
    """The saved state, and the host's latest word on the board and the seats."""

    saved: Saved

    def __init__(
        self,
        saved: Saved,
        new_id: Callable[[], Id],
        remote: bool = False,
        default_language: str = ENGLISH,
        language: str | None = None,
        wall_clock: Callable[[], float] = lambda: 0,
    ) -> None:
        """`language` outranks the box's saved one, until one is chosen in the menu."""
        self._default_language, self._language = default_language, language
        self.new_id = new_id
        self.remote = remote  # the seats are web pages
        self.is_owners = not remote  # whoever is here may destroy things, and both seats see it
        self._keep(saved)
        self.wall_clock = wall_clock
        self.played_since_start: dict[Id, float] = {}  # when, of the results that History lists
        self.readings = Readings()
        self.lost_panels: frozenset[int] = frozenset()
        self.away: frozenset[int] = frozenset()  # the seats whose pages are dropped or hidden
        self.choosing: frozenset[int] = frozenset()  # the seats with a menu of their own open
        self.power_off_refusal: PowerOffRefused | None = None  # the latest
        self.backup_news: BackupNews | None = None  # likewise

    def learn(self, event: AppEvent) -> None:
        match event:
            case Saved():
                for unlisted in _listed(self.saved) - _listed(event):
                    self.played_since_start.pop(unlisted, None)
                self._keep(event)
            case Readings():
                self.readings = event
            case PowerOffRefused():
                self.power_off_refusal = event
            case BackupNews():
                self.backup_news = event
            case PanelEvent(seat, working):
                lost = self.lost_panels
                self.lost_panels = lost - {seat} if working else lost | {seat}
            case PageEvent(seat, away):
                self.away = self.away | {seat} if away else self.away - {seat}

    def note(self, save: Save) -> bool:
        """So that the rest of this step sees it. False if it changes nothing."""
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
        else:
            self._keep(self.saved.after(save))
        return True

    def _keep(self, saved: Saved) -> None:
        self.saved = saved
        self.standings = saved.standings
        box = str(self._language or saved.settings.get(LANGUAGE.key) or self._default_language)
        self.settings = Settings({**saved.settings, LANGUAGE.key: box})
        first, second = (self.preferences(self.sitter(seat), seat)[PAGE_LANGUAGE] for seat in SEATS)
        if self.remote and box in LANGUAGES:
            asked = self._language or ""  # so that it outranks a browser's
            self.languages = Languages((first or asked, second or asked), box)
        else:
            self.languages = Languages((first, second), self.settings[LANGUAGE])

    def sitter(self, seat: int) -> Id | None:
        """Who last sat in that seat, if they have a name."""
        person = self.standings.notes.who(self.settings.person_in(seat))
        return person if person in self.standings.names else None

    def preferences(self, person: Id | None, seat: int = 0) -> Settings:
        """Since a merge, they may be under any of a person's ids."""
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

    def sitter_name(self, seat: int) -> Text:
        """Empty for a guest."""
        return self.title(Seat(self.sitter(seat)), "")

    def reads_numbers(self, seat: int) -> bool:
        return self.preferences(self.sitter(seat), seat)[NUMBERS]

    def is_newcomer(self, seat: int) -> bool:
        """Whether that seat's person has yet to play. Of a guest, only an unused box can tell."""
        if person := self.sitter(seat):
            return not self.standings.person(person).hands
        return self.saved.last_record is None

    def new_fact(self, fact: Fact) -> SaveFact:
        return SaveFact(self.new_id(), fact)

    def title(self, seat: Seat, guest: Text = GUEST) -> Text:
        name = self.standings.name(seat.person)
        return self.forms(name) if name else player_title(seat, guest)

    def forms(self, name: str) -> Name:
        """Of a name on this box, or one that is about to be."""
        if self.remote:  # a page prints any script
            return Name(name, name, name)
        names = tuple(self.standings.names.values())
        return forms_of(names if name in names else (*names, name))[name]

    @property
    def you_and_opponent(self) -> tuple[Text, Text]:
        return (_("You"), _("Opponent")) if self.remote else YOU_AND_OPPONENT

    def titles(
        self, seats: Seats, seat: int, guests: tuple[Text, Text] | None = None
    ) -> tuple[Text, Text]:
        """That seat's player and its opponent, as its own screen calls them."""
        guests = guests or self.you_and_opponent
        return self.title(seats[seat], guests[0]), self.title(seats[1 - seat], guests[1])


def _listed(saved: Saved) -> set[Id]:
    return {each.id for each in saved.recent}
