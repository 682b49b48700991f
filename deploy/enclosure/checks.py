# mypy: disable-error-code="import-not-found"
"""Whether the parts would print, fit together and hide the cards. Each check yields its faults."""

import math
from collections.abc import Iterator
from itertools import combinations, product

import numpy as np
from trimesh import Trimesh, boolean, util

from .model import Layout
from .solids import Solids

STEEPEST_OVERHANG = 45  # degrees from the vertical
LONGEST_BRIDGE = 20  # mm
ON_THE_BED = 0.02  # mm
TOUCHING = 0.5  # mm³ of overlap, from rounding where two parts meet

# Eyes in millimetres: sideways, along the table from the middle of the box, and above the table.
PLAYER_EYES = list(product((-100, 0, 100), (-300, -425, -550), (250, 400, 550)))
OPPONENT_EYES = list(product((-400, -200, 0, 200, 400), (150, 300, 600), (250, 500, 750)))


def print_faults(name: str, mesh: Trimesh, bed: float) -> Iterator[str]:
    if not mesh.is_volume:
        yield f"{name} is not watertight"
        return
    if mesh.body_count != 1:
        yield f"{name} is in {mesh.body_count} pieces"
    if max(mesh.extents) > bed:
        yield f"{name} is {max(mesh.extents):.1f} mm long and the bed is {bed:g} mm"
    if (span := longest_overhang(mesh)) > LONGEST_BRIDGE:
        yield f"{name} has a {span:.0f} mm overhang"


def longest_overhang(mesh: Trimesh) -> float:
    """The length of the largest patch that faces down too steeply to print on the layer below."""
    facing_down = mesh.face_normals[:, 2] < -math.sin(math.radians(STEEPEST_OVERHANG))
    in_the_air = mesh.triangles[:, :, 2].max(axis=1) > mesh.bounds[0][2] + ON_THE_BED
    faces = np.flatnonzero(facing_down & in_the_air)
    if not len(faces):
        return 0
    overhangs = mesh.submesh([faces], append=True, repair=False)
    patches = overhangs.split(only_watertight=False, repair=False)
    return max(float(patch.extents[:2].max()) for patch in patches)


def collisions(placed: Solids) -> Iterator[str]:
    for (name, mesh), (other_name, other) in combinations(placed.items(), 2):
        if (mesh.bounds[0] < other.bounds[1]).all() and (other.bounds[0] < mesh.bounds[1]).all():
            shared = boolean.intersection([mesh, other])
            # Parts that only touch share a sheet with no volume, and so no centre of mass.
            with np.errstate(invalid="ignore", divide="ignore"):
                volume = 0 if shared.is_empty else shared.volume
            if volume > TOUCHING:
                yield f"{name} runs into {other_name} by {volume:.1f} mm³"


def sight_faults(placed: Solids, layout: Layout) -> Iterator[str]:
    """Casts rays from seat 1's picture. The box is the same from seat 2."""
    box = util.concatenate(list(placed.values()))
    pixels = _sample_pixels(layout)
    for eye in PLAYER_EYES:
        if _blocked(box, pixels, eye) > 0:
            yield f"a player with eyes at {eye} cannot see the whole picture"
    for eye in OPPONENT_EYES:
        if _blocked(box, pixels, eye) < len(pixels):
            yield f"an opponent with eyes at {eye} can see part of the picture"


def _sample_pixels(layout: Layout) -> list[tuple[float, ...]]:
    """The corners, edges and middle of the picture, just clear of the glass."""
    tilt = math.radians(layout.tilt)
    right = np.array((layout.picture[0] / 2, 0, 0))
    up = np.array((0, math.cos(tilt), math.sin(tilt))) * layout.picture[1] / 2
    centre = layout.picture_centre + 0.05 * np.array((0, -math.sin(tilt), math.cos(tilt)))
    return [tuple(centre + x * right + y * up) for x, y in product((-1, 0, 1), repeat=2)]


def _blocked(box: Trimesh, pixels: list[tuple[float, ...]], eye: tuple[int, ...]) -> int:
    return int(box.ray.intersects_any(pixels, np.subtract(eye, pixels)).sum())
