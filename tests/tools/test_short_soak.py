import pytest

from tools.soak.clumsy import Clumsy
from tools.soak.evening import Evening
from tools.soak.pages.devices import OneScreen, TwoPhones
from tools.soak.pages.walk import Walk
from tools.soak.soak import Soak


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_a_short_soak(tmp_path, seed):
    tally = Soak(tmp_path, seed).run(6000)
    assert tally["hands"] and tally["Menu"] and tally["Paused"]


@pytest.mark.parametrize("seed", [1, 2])
def test_clumsy_players_lose_no_match_and_no_setting(tmp_path, seed):
    tally = Clumsy(tmp_path, seed).run(1000)
    assert tally["result"] and tally["pause"] and tally["stalls"]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_every_result_of_an_evening_goes_to_the_person_in_the_chair(tmp_path, seed):
    tally = Evening(tmp_path, seed).run(parties=4)
    assert all(tally[each] for each in ("arrivals", "departures", "swaps", "restarts", "crowns"))


@pytest.mark.parametrize("device", [TwoPhones, OneScreen])
@pytest.mark.slow
def test_nobody_on_a_page_is_trapped_moved_or_dealt_in_unawares(tmp_path, device):
    tally = Walk(device, tmp_path, seed=1).run(1000)
    assert all(tally[each] for each in ("hands", "sprints", "ways home", "pages gone", "restarts"))
