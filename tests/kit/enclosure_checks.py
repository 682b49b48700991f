"""Each enclosure check finds its fault. `make enclosure` runs these, as they need trimesh."""

from types import SimpleNamespace

from trimesh import Trimesh, boolean, creation, util

from deploy.enclosure import checks


def block(size, centre=(0, 0, 0)):
    return creation.box(size).apply_translation(centre)


def faults(mesh):
    return list(checks.print_faults("part", mesh, bed=220))


def table(top):
    return boolean.union([block((5, 5, 20)), block((top, 5, 2), (0, 0, 10))])


def sight_faults(tilt, obstacles):
    layout = SimpleNamespace(tilt=tilt, picture=(55, 27), picture_centre=(0, -30, 80))
    return list(checks.sight_faults(dict(enumerate(obstacles)), layout))


def test_a_plain_block_prints():
    assert faults(block((220, 50, 10))) == []


def test_a_missing_face_is_found():
    whole = block((10, 10, 10))
    assert faults(Trimesh(whole.vertices, whole.faces[1:])) == ["part is not watertight"]


def test_a_loose_piece_is_found():
    pair = util.concatenate([block((5, 5, 5)), block((5, 5, 5), (20, 0, 0))])
    assert faults(pair) == ["part is in 2 pieces"]


def test_a_part_longer_than_the_bed_is_found():
    assert faults(block((221, 50, 10))) == ["part is 221.0 mm long and the bed is 220 mm"]


def test_only_a_long_overhang_is_a_fault():
    assert faults(table(top=15)) == []
    assert faults(table(top=65)) == ["part has a 30 mm overhang"]


def test_parts_may_touch_but_not_overlap():
    cube = block((10, 10, 10))
    assert list(checks.collisions({"a": cube, "b": block((10, 10, 10), (10, 0, 0))})) == []
    assert list(checks.collisions({"a": cube, "b": block((10, 10, 10), (9, 0, 0))})) == [
        "a runs into b by 100.0 mm³"
    ]


def test_a_flat_open_display_shows_the_opponent_the_cards():
    found = sight_faults(0, [block((100, 100, 10))])
    assert len(found) == len(checks.OPPONENT_EYES)
    assert all("opponent" in fault for fault in found)


def test_a_lid_hides_the_cards_from_their_owner():
    found = sight_faults(0, [block((2000, 2000, 2), (0, 0, 100))])
    assert len(found) == len(checks.PLAYER_EYES)
    assert all("a player" in fault for fault in found)
