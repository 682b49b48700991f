"""Years of play by as many people as a box can hold, through the real store."""

from itertools import count
from random import Random
from string import ascii_letters, digits

from firmware.storage.saves import KEPT_RESULTS, SaveCheckpoint, SaveFact, SaveStatus
from firmware.storage.store import Store
from game.contest.handicap import Handicap
from game.contest.match import Match
from game.contest.names import MOST_PEOPLE
from game.contest.seats import GUEST, Seat
from game.contest.setup import MatchSetup
from game.contest.simulation import simulate
from game.ledger.facts import Naming, Strike
from game.records.record import format_record
from game.tables.games import GAMES
from rig.hands import hands_of

NAMES = [f"NAME{number:02}" for number in range(MOST_PEOPLE)]
VISITORS = [GUEST, *(Seat.parse(f"cpu{level}") for level in range(1, 6)), Seat.parse("rival")]
AGAINST_A_VISITOR = WITH_HELP = 0.3
STRUCK_ONE_IN = 1000
BATCH = 100
FIRST_DATE = 1_800_000_000


def real_hands(each):
    """That many of every game, in turn, played out by computer players."""
    games = [simulate(MatchSetup(game, ("cpu3", "cpu3")), each, seed=1) for game in GAMES]
    return [
        (summary, format_record(summary.record))
        for summaries in zip(*games, strict=True)
        for summary in summaries
    ]


class Club:
    def __init__(self, folder, hands):
        self.directory, self.backups = folder / "state", folder / "backups"
        self._hands = hands
        self._rng = Random(1)
        self._numbers = count()
        self._dates = count(FIRST_DATE, 600)
        self.store = self.open()
        self._people = [self._new_id() for _ in NAMES]
        self.save([self.fact(Naming(*each)) for each in zip(self._people, NAMES, strict=True)])

    def open(self):
        date = self._dates.__next__
        return Store(self.directory, threaded=False, backups=self.backups, date=date)

    @property
    def size(self):
        return sum(file.stat().st_size for file in self.directory.iterdir())

    def fill(self, hands):
        for left in range(hands, 0, -BATCH):
            saves = [self.next_hand()[0] for _ in range(min(left, BATCH))]
            if left > 2 * KEPT_RESULTS:  # their moves would be dropped again
                saves = [SaveFact(save.id, save.fact) for save in saves]
            self.save(saves + [self.fact(Strike(saves[-1].id))] * (left % STRUCK_ONE_IN == 0))
        on_disk = self.open().saved
        assert hands_of(on_disk) == hands - hands // STRUCK_ONE_IN
        assert on_disk.standings.totals == self.store.saved.standings.totals
        return self

    def save(self, saves):
        self.store.save(saves)
        assert self.store.saved.status is SaveStatus.SAVED

    def fact(self, fact, record=None):
        return SaveFact(self._new_id(), fact, record)

    def next_hand(self):
        """What the app saves as a hand ends."""
        rng = self._rng
        summary, record = self._hands[next(self._numbers) % len(self._hands)]
        seats = [Seat(person) for person in rng.sample(self._people, 2)]
        if rng.random() < AGAINST_A_VISITOR:
            seats[rng.randrange(2)] = rng.choice(VISITORS)
        help = Handicap(0, rng.randrange(1, 5) * (rng.random() < WITH_HELP))
        match = Match(
            summary.record.game, tuple(seats), handicap=help, wins=(rng.randrange(3),) * 2
        )
        id = self._new_id()
        return [SaveFact(id, match.result(summary, id), record), SaveCheckpoint(None)]

    def _new_id(self):
        return "".join(self._rng.choices(ascii_letters + digits, k=11))
