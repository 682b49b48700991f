import pytest

from tests.soak.soak import Soak


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_soak(tmp_path, seed):
    tally = Soak(tmp_path, seed).run(6000)
    assert tally["hands"] and tally["Menu"] and tally["Paused"]
