"""What `emulate`, `serve` and `run` share: their flags, and starting and stopping the program."""

import gc
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from firmware.errors import Refusal
from firmware.languages import ENGLISH, LANGUAGES, PANEL_LANGUAGES, language_named, listed
from firmware.storage.location import backup_folder, on_a_pi
from firmware.storage.lock import claimed
from firmware.words import Text
from hal.board import Board
from hal.events import Signal

if TYPE_CHECKING:
    from firmware.config import Config
    from firmware.config.learnt import Learnt
    from firmware.hosts.host import Run

_Command = TypeVar("_Command", bound=Callable[..., Any])
_PATH = click.Path(path_type=Path, readable=False)
_LANGUAGE_CODES = "; with serve also ".join(
    map(", ".join, (PANEL_LANGUAGES, [code for code in LANGUAGES if code not in PANEL_LANGUAGES]))
)
CLOCK_IS_SET = Path("/run/systemd/timesync/synchronized")


def game_name(text: str) -> str:
    from game.tables.games import GAMES

    if text.lower() not in GAMES:
        raise Refusal(f"--game: {text!r} is not a game. Choose from {', '.join(GAMES)}.")
    return text.lower()


def language_code(text: str, on_pages: bool) -> str:
    offered = LANGUAGES if on_pages else PANEL_LANGUAGES
    if (code := language_named(text)) and code in offered:
        return code
    cause = "is only on the pages of `speedbox serve`" if code else "is not one of Speedbox's"
    raise Refusal(f"--language: {text!r} {cause}. Choose from {listed(offered)}.")


def known_date() -> int | None:
    """Return the Unix time, or None on a Pi whose clock the network has not yet set."""
    return int(time.time()) if CLOCK_IS_SET.exists() or not on_a_pi() else None


class _StateDirectory(click.Path):
    """Reads `--state`, and refuses a backup file, which may be the only copy of the scores."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = Path(value)
        if ".db" in path.name.lower() and path.is_file():
            from firmware.storage.backups.news import BACKUP_NAME

            raise Refusal(
                f"--state: {path} is a file. To play on a backup, copy it into a new folder"
                f" as {BACKUP_NAME}, and give --state that folder."
            )
        return path


def play_options(command: _Command) -> _Command:
    for flag, kind, metavar, purpose in reversed(
        (
            ("--config", _PATH, "FILE", "The wiring, keys and language."),
            ("--state", _StateDirectory(), "DIR", "Where settings and scores are kept."),
            ("--language", str, "CODE", f"For this run: {_LANGUAGE_CODES}."),
            ("--seed", int, "N", "Make the deals repeatable."),
            ("--game", str, "NAME", "Open on this game's ready screen."),
            ("--players", str, "A,B", "Seat two of: a name, guest, cpu1 to cpu5, rival."),
            ("--deck", _PATH, "RECORD", "Deal the first hand from this record's deck."),
            ("--record", _PATH, "FILE", "Write each hand's record here, replacing the last."),
        )
    ):
        command = click.option(flag, type=kind, metavar=metavar, help=purpose)(command)
    return command


class Launch:
    """Checks the flags and claims the state folder before any pin is touched, then plays.

    Make it in a command, on the main thread, where it takes over Ctrl-C and SIGTERM. Most imports
    wait until they are needed, so that the logo is on the panels as early as it can be.
    """

    def __init__(
        self,
        state: Path,
        config: Path | None,
        seed: int | None,
        game: str | None,
        players: str | None,
        deck: Path | None,
        record: Path | None,
        language: str | None,
        on_pages: bool = False,
    ) -> None:
        gc.disable()  # until all is imported: modules make much to walk through, and no garbage
        click.get_current_context().call_on_close(gc.enable)
        self._state = state
        self._players = None
        if players is not None:
            from firmware.hosts.players_flag import parse_players

            self._players = parse_players(players, state)
        self._seed = seed
        self._game = None if game is None else game_name(game)
        self._language = None if language is None else language_code(language, on_pages)
        self._deck = self._record_file = None
        if deck or record:
            from firmware.storage.record_files import RecordFile, read_record

            self._deck = read_record(deck) if deck else None
            self._record_file = RecordFile(record, [deck, config]) if record else None
        click.get_current_context().with_resource(claimed(state))
        self._end: Callable[[], None] = lambda: None
        self._quitting = False
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._quit)

    def play(
        self,
        board: Board,
        learnt: "Learnt",
        config_error: str | None = None,
        power_off: Callable[[], Text | None] | None = None,
        usual_language: str = ENGLISH,
    ) -> None:
        if self._quitting:
            return
        if not self._game:
            from firmware.panel.logo import draw_logo

            if learnt.findings.is_due:  # so that the logo is legible too
                board.rewire(board.wiring.with_unknown_drivers())
            board.show((draw_logo(), draw_logo()))

        from firmware.hosts.box.loop import MainLoop

        wake, end = partial(board.post, Signal.WAKE), partial(board.post, Signal.QUIT)
        with self.running(learnt.config, wake, end) as (store, options, keep_record):
            options = options._replace(config_error=config_error, usual_language=usual_language)
            MainLoop(board, store, options, keep_record, power_off, learnt=learnt).run()

    @contextmanager
    def running(
        self, config: "Config", wake: Callable[[], None], end: Callable[[], None]
    ) -> Iterator["Run"]:
        """Open the store, and yield what a host is made with until the program ends.

        The store's thread calls `wake`, and a signal handler calls `end`.
        """
        from firmware.hosts.host import Run
        from firmware.modes.start import Options
        from firmware.storage.saves import SaveFact
        from firmware.storage.store import Store
        from game.ledger.facts import Naming

        self._end = end
        if self._quitting:
            end()
        collected_after: str | None = None

        def after_a_save() -> None:
            # Only a full collection empties Python's lists of spare tuples, which would otherwise
            # grow for thousands of hands. A checkpoint's save comes in play, so it gets none.
            nonlocal collected_after
            if (record := store.saved.last_record) != collected_after:
                collected_after = record
                gc.collect()
            wake()

        gc.freeze()  # so that a collection need not walk through every module
        gc.enable()
        options = Options(
            self._seed,
            self._game,
            self._deck,
            players=self._players,
            language=self._language,
            config_language=config.language,
            wall_clock=time.time,
            date=known_date,
        )
        with ExitStack() as stack:
            store = Store(self._state, after_a_save, backups=backup_folder(), date=known_date)
            stack.callback(store.close)
            keep_record = None
            if self._record_file:
                keep_record = stack.enter_context(closing(self._record_file)).keep
            yield Run(store, options, keep_record)
        facts = (save.fact for save in store.unsaved if isinstance(save, SaveFact))
        if store.error and not all(isinstance(fact, Naming) for fact in facts):
            raise Refusal(
                f"the last results were not saved in {self._state}"
                f" ({store.error}). {store.error.reason}"
            )

    def _quit(self, *_: object) -> None:
        self._quitting = True
        self._end()
