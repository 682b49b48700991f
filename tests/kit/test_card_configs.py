"""Each build's config is on the card, and can take the place of speedbox.toml."""

import shutil

import pytest

from deploy.card import boot_files, update
from firmware.config import load
from firmware.config.lookalikes import find_lookalikes

STANDARD = boot_files.HERE / "boot/speedbox.toml"


@pytest.fixture
def card(tmp_path):
    shutil.copy(STANDARD, tmp_path)
    boot_files.write_build_configs(tmp_path)
    return tmp_path


@pytest.mark.parametrize("build", sorted(boot_files.BUILDS.glob("*.toml")), ids=lambda p: p.stem)
def test_a_builds_config_has_its_wiring_and_a_pin_list_that_works(card, build):
    config = card / f"build-{build.name}"
    assert load(config).wiring == load(build).wiring
    config.write_text(config.read_text().replace("# left = 5", "left = 14"))
    assert load(config).wiring.seats[0].left == 14


def test_doctor_does_not_take_the_spare_configs_for_mistakes(card):
    assert list(find_lookalikes([card], card / "speedbox.toml")) == []


def test_a_spare_config_is_no_system_file_that_the_box_would_miss(card):
    (card / "config.txt").write_text("")
    update.seal(card)
    assert (card / update.LIST).read_text().split()[1::2] == ["config.txt"]
