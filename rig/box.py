"""The whole program on a virtual box: pin edges in, decoded panel RAM out."""

from datetime import datetime
from pathlib import Path

from firmware.app.effects import Choice
from firmware.app.guard import DEAF_FOR, DOUBLE_TAP
from firmware.app.screens import CARDS, PosterScreen, ResultScreen
from firmware.hosts.backup_jobs import BackupJobs
from firmware.hosts.box.loop import MainLoop
from firmware.modes.people.language import GLOBE
from firmware.modes.people.letter_keys import MORE
from firmware.modes.people.lineup import seated
from firmware.modes.start import Options
from firmware.storage import rows, totals
from firmware.storage.location import backup_folder
from firmware.storage.saves import SaveFact, SaveSettings
from firmware.storage.store import Store
from game import parse_record
from game.ledger.facts import Balance, Entry, Naming
from game.ledger.order import OPENING
from game.play.referee import COUNTDOWN
from game.play.view import Phase
from game.tables.moves import Play, Shift
from hal.emulator.workbench import Workbench
from hal.events import Button, KeyEvent, PageEvent, Signal
from hal.wiring import Wiring
from rig.screen_reader import read_table, shows
from rig.seeing import says, sight, sight_of_both

CASES = Path(__file__).parent / "cases"
LEFT, RIGHT = Button.LEFT, Button.RIGHT
BACK, UP, DOWN, OK = Button.ROW1, Button.ROW3, Button.ROW4, Button.ROW5
PREVIOUS, YES = Button.ROW2, Button.ROW3
MORE_WAYS = Button.ROW2  # on the course's map
DONE, DELETE = RIGHT, LEFT  # of a name
NOON = int(datetime(2026, 3, 14, 12).timestamp())


def case(name, without_last_line=False):
    lines = (CASES / f"{name}.speed").read_text().splitlines()
    return parse_record("\n".join(lines[:-1] if without_last_line else lines))


def wired(**display):
    """The default wiring with both displays changed alike."""
    seats = (seat._replace(display=seat.display._replace(**display)) for seat in Wiring().seats)
    return Wiring(tuple(seats))


I2C = wired(bus="i2c", port=1)


def add_people(store, people):
    """As an upgraded database has them: each with a balance, and their name for an id."""
    store.save([SaveFact(f"name {name}", Naming(name, name)) for name in people])
    with store.changing() as db:
        rows.put(db, rows.FactRow.of(Entry(OPENING, f"balance {len(people)}", Balance({}, people))))
        totals.forget(db)


def _plain(label):
    return str(label).removeprefix(f"{GLOBE} ").lower()


class Rig:
    def __init__(
        self,
        state,
        wiring=None,
        settings=None,
        held=(),
        seed=1,
        keep_record=None,
        power_off=None,
        environment=None,
        people=None,
        desktop=False,
        built=None,
        learnt=None,
        **options,
    ):
        self.bench = Workbench(wiring or Wiring(), held, desktop=desktop, built=built)
        self.store = Store(
            state,
            lambda: self.bench.board.post(Signal.WAKE),
            threaded=False,
            date=lambda: NOON,
            backups=backup_folder(environment or {}),
        )
        if settings:
            self.store.save([SaveSettings(settings)])
        if people:
            add_people(self.store, people)
        options = Options(seed, wall_clock=self.bench.board.now, **options)
        self._jobs = []  # a thread's work, which is done at the next wait
        backups = BackupJobs(self.store, environment or {}, self._jobs.append)
        board = self.bench.board
        self.loop = MainLoop(board, self.store, options, keep_record, power_off, backups, learnt)
        self.app = self.loop.app
        self._last_presses = {}
        if not options.has.one_table:  # both pages are open
            for seat in (0, 1):
                self.bench.board.post(PageEvent(seat, False))
        self.wait(0.01)

    @property
    def now(self):
        return self.bench.board.now()

    @property
    def sees(self):
        return sight_of_both(self.loop.screens)

    def sight(self, seat=0):
        return sight(self.screen(seat))

    @property
    def sights(self):
        return self.sight(0), self.sight(1)

    @property
    def match(self):
        """The one that is being played or set up, by the first seat that is in a game."""
        return (self.app.stacks.game(0) or self.app.stacks.game(1)).match

    @property
    def hand(self):
        races = (scene for seat in (0, 1) for scene in self.app.stacks.of(seat) if scene.is_race)
        return next(races).hand

    @property
    def frames(self):
        return self.bench.frame(0), self.bench.frame(1)

    @property
    def settings(self):
        return self.app.context.settings

    @property
    def people(self):
        standings = self.standings
        return {name: standings.person(id) for id, name in standings.names.items()}

    @property
    def standings(self):
        return self.store.saved.standings

    @property
    def seated(self):
        return [self.standings.name(seat.person) for seat in seated(self.app.context)]

    def versus(self, name):
        return self.standings.head_to_head(self.standings.find(name))

    def scores(self, game="speed"):
        return self.standings.scores(game)

    def shows(self, words, seat=0):
        return says(self.screen(seat), words)

    def news(self, seat=0):
        """The line that tells a seat what the other one has just done."""
        return str(self.app.step([], self.now).news[seat])

    def rows(self, seat=0):
        return [str(row.label) for row in self.screen(seat).rows]

    def prints(self, words, seat=0):
        """In the panel's pixels, for words that the renderer adds."""
        return shows(self.frames[seat], words)

    def table(self, seat=0):
        return read_table(self.frames[seat])

    def wait(self, seconds):
        while self._jobs:
            self._jobs.pop(0)()
        self.bench.stop_at = self.now + seconds
        self.loop.run_until_quit()
        return self

    def wait_until(self, condition, limit=60):
        give_up_at = self.now + limit
        while not condition():
            assert self.now < give_up_at, f"still waiting, on {self.sees}"
            self.wait(0.05)
        return self

    def tap(self, *buttons, seat=0, then=0.2):
        for button in buttons:
            self._deliberately(seat, button)
            self.bench.tap(seat, Button(button), self.now + 0.001)
            self.wait(then)
        return self

    def type(self, *keys, seat=0, shared=True, then=0.2):
        """Menu keys, by default of a keyboard that both seats share."""
        for key in keys:
            self._deliberately(seat, str(key))
            self.bench.board.post(KeyEvent(seat, key, self.now, shared))
            self.wait(then)
        return self

    def touch(self, action, value="", seat=0):
        """Make a choice as a page does."""
        self.bench.board.post(Choice(seat, action, self.now, self.app.tags[seat], value))
        return self.wait(0.18)

    def _deliberately(self, seat, pressed):
        """Someone who presses the same thing on a new screen has looked at it first."""
        last, at, tags = self._last_presses.get(seat, (None, 0, None))
        if last == pressed and tags != self.app.tags and self.now < at + DOUBLE_TAP + 0.01:
            self.wait(at + DOUBLE_TAP + 0.01 - self.now)
        self._last_presses[seat] = pressed, self.now, self.app.tags

    def hold(self, *buttons, seat=0, seconds=0.6):
        for button in buttons:
            self.bench.tap(seat, button, self.now + 0.001, hold=seconds)
        return self.wait(seconds + 0.1)

    def look(self):
        """As long as a new screen ignores a seat that did not open it."""
        return self.wait(DEAF_FOR)

    def pause(self, seat=0):
        return self.hold(LEFT, RIGHT, seat=seat).look()

    def agree(self, seat=0):
        return self.look().tap(YES, seat=seat)

    def both_ready(self):
        """Press a card button at each seat, but for one that the computer has."""
        game = self.app.stacks.game(0) or self.app.stacks.game(1)
        *firsts, last = sorted(game.people if game and game.people else (0, 1))
        for seat in firsts:
            self.tap(2, seat=seat)
        return self.tap(2, seat=last, then=0.06)

    def start(self):
        """From a screen that waits for both seats to the opening of play."""
        return self.both_ready().wait(COUNTDOWN)

    def to_home(self):
        return self.wait(1.55 + DEAF_FOR)

    def screen(self, seat=0):
        return self.loop.screens[seat]

    def spell(self, name, seat=0):
        """Enter these letters, by what is drawn over the buttons."""
        for letter in name:
            if letter not in "".join(self.screen(seat).letters):
                self._open_the_set_of(letter, seat)
            self._press_key_of(letter, seat)._press_key_of(letter, seat)
        return self

    def _press_key_of(self, letter, seat):
        place = next(at for at, face in enumerate(self.screen(seat).letters) if letter in face)
        return self.tap((*CARDS, RIGHT)[place], seat=seat)

    def _open_the_set_of(self, letter, seat):
        """Look into each of the other sets in turn. The other alphabet is the first of them."""
        for button in reversed(CARDS[:4]):
            self._press_key_of(MORE, seat)._press_key_of(MORE, seat).tap(button, seat=seat)
            if letter in "".join(self.screen(seat).letters):
                return
            self.tap(LEFT, seat=seat)
        raise AssertionError(f"no button offers {letter!r}")

    def choose(self, *rows, seat=0):
        """Open the menu's rows of these names, one after another. A globe needs no mention."""
        for row in rows:
            self.point_at(row, seat).tap(OK, seat=seat)
        return self

    def point_at(self, name, seat=0):
        labels = [_plain(row.label) for row in self.screen(seat).rows]
        assert _plain(name) in labels, f"no {name} among {labels}"
        wanted = labels.index(_plain(name))
        for _ in range(len(labels) + 3):  # a screen that the other seat brought up is deaf at first
            if self.screen(seat).cursor == wanted:
                return self
            self.tap(DOWN, seat=seat)
        raise AssertionError(f"the cursor does not reach {name}")

    def menu(self, *rows, seat=0):
        """From home, open the main menu and then these rows."""
        return self.tap(LEFT, seat=seat).choose(*rows, seat=seat)

    def solo(self, *rows, seat=0):
        """From home, open these rows of Solo's list, by way of the map or a newcomer's lesson."""
        is_new = self.tap(RIGHT, seat=seat).sight(seat) == "lesson"
        self.tap(LEFT if is_new else MORE_WAYS, seat=seat)
        return self.choose(*rows, seat=seat)

    def go_home(self, seat=0):
        """Back out of the seat's menus, and leave a game that has not begun."""
        for _ in range(8):
            if self.look().sight(seat) == "home":
                return self
            self.tap(LEFT, seat=seat)
        raise AssertionError(f"LEFT does not lead home from {self.sight(seat)}")

    def make(self, move):
        """Press the buttons for a move, once the table is in play."""
        self.wait_until(lambda: self.hand.view(0).phase is Phase.PLAY)
        if isinstance(move, Play):
            self.tap(LEFT + (move.pile ^ move.seat), move.slot, seat=move.seat)
        elif isinstance(move, Shift):
            self.bench.tap(move.seat, Button(move.target), self.now + 0.001, hold=0.15)
            self.wait(0.03).tap(move.slot, seat=move.seat)
        return self

    def follow(self, record, moves=None):
        """Make a record's moves with the buttons. Flips come by themselves."""
        for _, move in record.entries[:moves]:
            if isinstance(move, Play | Shift):
                self.make(move)
            elif move.pile is not None:
                self.wait_until(lambda: self.hand.referee.phase is Phase.CHOOSE)
                seat = self.hand.referee.table.chooser()
                self.tap(LEFT + (move.pile ^ seat), seat=seat)
        return self

    def play_until(self, condition, seats=(0, 1)):
        """Each seat in turn presses a card that it can move, looking at the real table."""
        while not condition():
            assert self.sees == "table", f"the hand ended first, on {self.sees}"
            for seat in seats:
                referee = self.hand.referee
                move = next(referee.table.moves(seat), None)
                if move and referee.phase is Phase.PLAY and not condition():
                    self.tap(move.slot, seat=seat)
            if not condition():
                self.wait(0.1)
        return self

    def finish_hand(self, seats=(0, 1)):
        self.play_until(lambda: self.hand.referee.table.result, seats)
        return self.to_the_figures()

    def win(self, seat):
        """The other seat plays only when this one cannot. Ends on the last card."""
        while not self.hand.referee.table.result:
            table = self.hand.referee.table
            mover = seat if table.can_move(seat) else 1 - seat
            move = next(table.moves(mover), None)
            self.tap(move.slot, seat=mover) if move else self.wait(0.2)
        assert self.hand.referee.table.result.winner == seat
        return self

    def to_the_figures(self, kind=ResultScreen):
        """Past the moments that follow a hand or a sprint, at both seats."""

        def is_past_them():
            kinds = set(map(type, self.loop.screens))
            return kind in kinds and PosterScreen not in kinds

        return self.wait_until(is_past_them)
