"""What is timed. Each prepares a piece of work, and returns it."""

from click.testing import CliRunner

from firmware.app.context import Context
from firmware.cli import main
from firmware.modes.scores.rankings import scores_menu
from firmware.modes.start import Options, random_id, start
from firmware.panel.render import draw
from firmware.storage import database
from firmware.storage.backups.news import Outcome
from firmware.storage.backups.policy import Backups
from firmware.storage.store import RECOVERED, Store
from firmware.storage.totals import forget
from game.ledger.facts import Strike
from tools.growth.club import NAMES


def start_up(club):
    """From opening the database to the first frames. Imports would only hide any growth."""
    club.save(club.next_hand())  # so that the rounds meet the cached totals at every age
    return lambda: [*map(draw, start(club.open().saved, Options(1), 0).step([], 0).screens)]


def a_save(club):
    club.save(club.next_hand())  # a running box has one database in its caches, not two
    saves = club.next_hand()
    return lambda: club.save(saves)


def the_ladder_on_the_box(club):
    context = Context(club.store.saved, random_id)
    return lambda: draw(scores_menu(context).screen(0))


def the_ladder_in_stats(club):
    def show():
        output = CliRunner().invoke(main, ["stats", "--state", str(club.directory)]).output
        assert all(name in output for name in NAMES)

    return show


def a_strike(club):
    """Of the tenth hand in History."""
    club.save(club.next_hand())
    strike = club.fact(Strike(club.store.saved.recent[9].id))
    return lambda: club.save([strike])


def a_backup(club):
    """Automatic, and over an older one: the database and that file are both checked first."""

    def write():
        assert Backups(club.store).write_automatically().outcome is Outcome.WRITTEN

    write()
    write()
    club.save(club.next_hand())
    return write


def a_recovery(club):
    """From the last backup and what is sound, with the newest hand in the second alone."""
    club.save(club.next_hand())
    totals, file = club.store.saved.standings.totals, club.directory / database.FILE_NAME
    first_name = b'","NAME00"]'
    file.write_bytes(file.read_bytes().replace(first_name, first_name.lower()))

    def recover():
        club.store = club.open()
        assert club.store.saved.notice == RECOVERED
        assert club.store.saved.standings.totals == totals

    return recover


def a_restore(club):
    """To a new box."""
    store = Store(club.directory.with_name("new"), threaded=False, backups=club.backups)

    def restore():
        assert Backups(store).at_start().outcome is Outcome.RESTORED
        assert sorted(store.saved.standings.names.values()) == NAMES

    return restore


def a_full_fold(club):
    """As after a merge. It also shows that the cached totals were right."""
    totals = club.store.saved.standings.totals

    def fold():
        with club.store.changing() as db:
            forget(db)
        assert club.store.saved.standings.totals == totals

    return fold


MUST_NOT_GROW = {
    "start-up": start_up,
    "a save": a_save,
    "the ladder, on the box": the_ladder_on_the_box,
    "the ladder, in stats": the_ladder_in_stats,
    "striking out a hand": a_strike,
}
# These read every fact. They must work, and each is timed once, in this order.
MAY_GROW = {
    "a backup": a_backup,
    "a recovery": a_recovery,
    "a restore to a new box": a_restore,
    "a full fold": a_full_fold,
}
