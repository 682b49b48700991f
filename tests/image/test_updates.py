"""A card moves to the next release by files that any computer can copy."""

import shutil
import zipfile

import pytest

from deploy.card import card_backups, disk
from deploy.card.__main__ import UPDATE
from firmware import __version__
from tests.image import builds
from tests.image.card import unpack
from tests.image.playing import assert_nothing_is_lost, play
from tests.vm import screens

pytestmark = pytest.mark.xdist_group("updates")

REPORT, CONFIG = "speedbox-error.txt", "speedbox.toml"
THE_MAKERS = (CONFIG, card_backups.BY_HAND, *card_backups.SLOTS)
_APPLE_DOUBLE = b"\0\5\26\7\0\2\0\0Mac OS X        ".ljust(4096, b"\0")


@pytest.fixture(scope="module")
def update(tmp_path_factory):
    """The next release's files, by name."""
    folder = tmp_path_factory.mktemp("next")
    with zipfile.ZipFile(builds.next_update(folder)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    shutil.rmtree(folder)
    return files


def copy(files, card, folder=""):
    for name, content in files.items():
        card.write(folder + name, content)


def leave_litter(card, update):
    """What macOS and Windows put on a drive, and an update in each one's bin."""
    for name in (*card.names(), card_backups.BY_HAND):
        card.write(f"._{name}", _APPLE_DOUBLE)
    for name in (".DS_Store", ".fseventsd/fseventsd-uuid", ".Spotlight-V100/Store-V2/store.db"):
        card.write(name, bytes(100))
    for name in ("System Volume Information/IndexerVolumeGuid", "desktop.ini", "Thumbs.db"):
        card.write(name, bytes(76))
    for folder in (".Trashes/501/old", "$RECYCLE.BIN/$R1B2C3D"):
        card.write(f"{folder}/system.md5", update["system.md5"][::-1])


def version_at_home(box):
    box.power_on()
    screens.go_to_home(box)
    box.wait_until_settled()
    return box.run("speedbox --version").split()[-1]


def test_the_update_is_the_cards_system_and_nothing_of_the_makers(new_box):
    card = new_box().card
    with zipfile.ZipFile(UPDATE) as archive:
        assert {*archive.namelist()} == {*card.names()} - {*THE_MAKERS}
        assert [name for name in archive.namelist() if archive.read(name) != card.read(name)] == []
        size = sum(file.file_size for file in archive.filelist)
    to_come = 2 * disk.LARGEST_SYSTEM - size + 2 * card_backups.LARGEST + card.state[1]
    assert card.free_bytes() >= to_come


def test_an_update_keeps_the_scores_and_the_config(new_box, update, record_property):
    box = new_box()
    box.card.edit_config("# debounce_ms = 10", "debounce_ms = 12")
    assert version_at_home(box) == __version__
    screens.deal(box)
    play(box)
    box.run("systemctl restart speedbox")
    screens.go_to_home(box)
    screens.back_up(box)
    stats = box.stats()
    box.press_power(3)
    kept = {name: box.card.read(name) for name in THE_MAKERS}

    box.card.write("vmlinuz-6.1.0-1-arm64", "as if the update had a new kernel")
    copy(update, box.card)
    leave_litter(box.card, update)
    assert {name: box.card.read(name) for name in THE_MAKERS} == kept
    box.power_on()
    screens.wait_for_home(box)
    first_start = box.instructions()
    box.wait_until_settled()
    assert box.run("speedbox --version").split()[-1] == builds.NEXT_VERSION
    assert box.stats() == stats
    box.cut_power()
    assert box.card.read(CONFIG) == kept[CONFIG]
    assert box.card.read(card_backups.BY_HAND) == kept[card_backups.BY_HAND]
    assert not {REPORT, "vmlinuz-6.1.0-1-arm64"} & {*box.card.names()}
    box.card.check_boot_partition()

    box.power_on()
    screens.wait_for_home(box)
    record_property("the first start after an update", f"{first_start / 1e9:.2f} billion")
    assert box.instructions() < 0.8 * first_start, "the files were all read again"


def cut_short(update):
    root = update["system.squashfs"]
    return update | {"system.squashfs": root[: len(root) // 2]}


def full_length_with_a_stale_end(update):
    """Windows sets a file's length before it copies."""
    root = update["system.squashfs"]
    return update | {"system.squashfs": root[: 2 * len(root) // 3].ljust(len(root), b"\0")}


def all_but_the_system(update):
    return {name: content for name, content in update.items() if name != "system.squashfs"}


def only_the_system(update):
    return {"system.squashfs": update["system.squashfs"]}


def an_empty_list(update):
    return update | {"system.md5": b""}


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (cut_short, "    system.squashfs"),
        (all_but_the_system, "    system.squashfs"),
        (only_the_system, "    system.squashfs"),
        (an_empty_list, "system.md5 or config.txt is missing, half copied"),
    ],
)
def test_a_half_copied_or_mixed_update_is_named_and_starts_nothing(new_box, update, spoil, named):
    box = new_box()
    copy(spoil(update), box.card)
    refuse(box)
    assert named in box.card.text(REPORT)


def refuse(box):
    state, config = box.card.digest(box.card.state), box.card.read(CONFIG)
    box.power_on()
    box.wait_for_the_initramfs_to_give_up()
    assert box.panels.frames() == (0, 0)
    box.cut_power()
    assert (box.card.digest(box.card.state), box.card.read(CONFIG)) == (state, config)
    box.card.check_boot_partition()


def test_copying_again_mends_it(new_box, update):
    box = new_box()
    copy(full_length_with_a_stale_end(update), box.card)
    refuse(box)
    assert "    system.squashfs" in box.card.text(REPORT)
    copy(update, box.card)
    assert version_at_home(box) == builds.NEXT_VERSION
    box.cut_power()
    assert REPORT not in box.card.names()


def test_an_update_in_a_folder_is_named_and_the_old_game_plays(new_box, update):
    box, folder = new_box(), f"speedbox-{builds.NEXT_VERSION}-update"
    copy(update, box.card, f"{folder}/")
    assert version_at_home(box) == __version__
    box.cut_power()
    assert f'unpacked into the folder "{folder}"' in box.card.text(REPORT)


def test_a_card_of_the_release_before_this_layout_moves_by_the_changelogs_steps(new_box, tmp_path):
    (laptop := tmp_path / "laptop").mkdir()
    before = builds.on_the_released_card("play_and_copy_off", laptop)
    box = new_box()
    for name in (card_backups.BY_HAND, CONFIG):
        box.card.write(name, (laptop / name).read_bytes())
    box.power_on()
    box.wait_to_show(screens.RESTORED)
    assert_nothing_is_lost(before["stats"], box.stats())
    assert box.run("speedbox stats --record 1") == before["record"]
    config = box.run(f"speedbox check-config --json /boot/firmware/{CONFIG}")
    assert '"debounce_ms": 12' in config


def test_an_update_that_is_copied_onto_such_a_card_harms_no_partition(new_box, update, tmp_path):
    unpack(next(builds.released().glob("dist/*.img.xz")), image := tmp_path / "released.img")
    box = new_box(card=image)
    image.unlink()
    box.card.remove("vmlinuz-*")  # to make room
    copy(update, box.card)
    old_root = box.card.digest(box.card.second)
    assert version_at_home(box) == builds.NEXT_VERSION
    box.cut_power()
    assert box.card.digest(box.card.second) == old_root
