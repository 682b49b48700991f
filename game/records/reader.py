"""Reads a record's text and checks every line against the rules."""

import re
from collections.abc import Sequence

from game.records.record import MAGIC, VERSION, Record, TimedMove
from game.tables.cards import Cards, parse_card
from game.tables.games import GAMES
from game.tables.moves import Deal, Flip, Move, Play, Reshuffle, Shift, Slap
from game.tables.rules import Rules, check_rule
from game.tables.table import HeadStart, Table

_TIME = re.compile(r"[0-9]{1,10}(\.[0-9]*)?")
_FORMS = {
    "game": "game NAME",
    "rule": "rule NAME VALUE",
    "head-start": "head-start SEAT CARDS",
    "play": "TIME play SEAT SLOT PILE",
    "move": "TIME move SEAT SLOT SLOT",
    "flip": "TIME flip [PILE]",
    "reshuffle": "TIME reshuffle CARDS / CARDS",
    "slap": "TIME slap SEAT PILE",
    "deal": "TIME deal CARDS / CARDS",
}


class RecordError(ValueError):
    """A record cannot be read. It names the line and the cause."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self._cause = cause

    def __reduce__(self) -> tuple[type["RecordError"], tuple[int, str]]:
        """Pickle would otherwise rebuild it from the message alone, and hang a process pool."""
        return type(self), (self.line, self._cause)


def parse_record(text: str) -> Record:
    """Parse a record. Raises RecordError for the first line that is broken or illegal."""
    reader = _Reader()
    last_line = 1
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff")), 1):
        if words := line.partition("#")[0].lower().split():
            last_line = number
            try:
                reader.read(words)
            except ValueError as error:
                raise RecordError(number, str(error)) from None
    table = reader.table
    if table is None:
        raise RecordError(last_line, f"the record ends early; expected {reader.expected()}")
    return Record(table.name, table.rules, table.head_start, table.deck, tuple(reader.entries))


class _Reader:
    def __init__(self) -> None:
        self._opened = False
        self._game: type[Table] | None = None
        self._rules: dict[str, str] = {}
        self._head_start: HeadStart | None = None
        self.table: Table | None = None
        self.entries: list[TimedMove] = []

    def expected(self) -> str:
        if not self._opened:
            return f"'{MAGIC} {VERSION}'"
        return "'deck' and its cards, after any rules" if self._game else "'game NAME'"

    def read(self, words: list[str]) -> None:
        if self.table:
            self._read_entry(self.table, words)
            return
        match words:
            case [magic, version] if magic == MAGIC and not self._opened:
                if version != str(VERSION):
                    raise ValueError(
                        f"this Speedbox reads record version {VERSION}, not {version[:20]!r}; "
                        "a newer Speedbox may read it"
                    )
                self._opened = True
            case ["game", name] if self._opened and not self._game:
                self._game = list(GAMES.values())[_choice(name, "game", list(GAMES))]
            case ["rule", name, value] if self._game:
                check_rule(name, value)
                if self._rules.setdefault(name, value) != value:
                    raise ValueError(f"rule {name} is already {self._rules[name]}; keep one line")
            case ["head-start", seat, cards] if self._game and not self._head_start:
                counts = [str(count) for count in range(self._game.max_head_start + 1)]
                self._head_start = HeadStart(_seat(seat), _choice(cards, "head start", counts))
            case ["deck", *names] if self._game:
                rules = self._game.implied(Rules.from_named(self._rules))
                self.table = self._game(_cards(names), rules, self._head_start or HeadStart())
            case [kind, *_] if kind in _FORMS and len(words) != len(_FORMS[kind].split()):
                raise ValueError(f"write it as '{_FORMS[kind]}'")
            case _:
                raise ValueError(f"expected {self.expected()}, not {words[0][:30]!r}")

    def _read_entry(self, table: Table, words: list[str]) -> None:
        if not _TIME.fullmatch(words[0]):
            raise ValueError(
                f"{words[0][:20]!r} is not a time; after the deck, a line starts with "
                "milliseconds, such as 812.4"
            )
        at = float(words[0]) / 1000
        if self.entries and at < self.entries[-1].at:
            raise ValueError(f"the time {words[0]} is earlier than the move before it")
        move = _move(words[1:])
        table.apply(move)
        self.entries.append(TimedMove(at, move))


def _move(words: list[str]) -> Move:
    match words:
        case ["play", seat, slot, pile]:
            return Play(_seat(seat), _slot(slot), _pile(pile))
        case ["move", seat, slot, target]:
            return Shift(_seat(seat), _slot(slot), _slot(target))
        case ["flip"]:
            return Flip()
        case ["flip", pile]:
            return Flip(_pile(pile))
        case ["slap", seat, pile]:
            return Slap(_seat(seat), _pile(pile))
        case ["reshuffle" | "deal" as kind, *names] if names.count("/") == 1:
            split = names.index("/")
            halves = _cards(names[:split]), _cards(names[split + 1 :])
            return Reshuffle(halves) if kind == "reshuffle" else Deal(halves)
    kinds = [kind for kind, form in _FORMS.items() if form.startswith("TIME")]
    meant = kinds[_choice(words[0] if words else "", "kind of move", kinds)]
    raise ValueError(f"write it as '{_FORMS[meant]}'")


def _choice(word: str, what: str, options: Sequence[str]) -> int:
    for index, option in enumerate(options):
        if word == option.lower():
            return index
    raise ValueError(f"{word[:20]!r} is not a {what}; choose from {', '.join(options)}")


def _seat(word: str) -> int:
    return _choice(word, "seat", "12")


def _slot(word: str) -> int:
    return _choice(word, "slot", "12345")


def _pile(word: str) -> int:
    return _choice(word, "pile", "AB")


def _cards(names: list[str]) -> Cards:
    if len(names) > 100:
        raise ValueError(f"{len(names)} cards are more than a deck holds")
    return tuple(map(parse_card, names))
