"""The part of `make growth` that needs no clock."""

from firmware.storage.history import KEPT_RECORD_BYTES
from rig.hands import run_sql
from tools.growth.__main__ import LARGEST, MANY
from tools.growth.club import Club, real_hands
from tools.growth.measures import MAY_GROW, MUST_NOT_GROW


def test_hands_take_room_at_a_rate_that_fits_the_limit(tmp_path):
    played = real_hands(1)
    few, more = (Club(tmp_path / str(hands), played).fill(hands) for hands in (100, 1100))
    for club in (few, more):  # neither grows past a bound
        run_sql(club.directory, "DELETE FROM records; DELETE FROM totals; VACUUM")
    assert (more.size - few.size) / 1000 * MANY + 1.5 * KEPT_RECORD_BYTES < LARGEST


def test_all_that_is_timed_works(tmp_path):
    club = Club(tmp_path, real_hands(1)).fill(100)
    for prepare in (MUST_NOT_GROW | MAY_GROW).values():
        prepare(club)()
