"""Every screen looks as docs/screens.md shows it. After a change, run `make gallery` and look."""

import pytest
from PIL import Image

from firmware.commands.gif import both_panels
from tools.gallery.__main__ import IMAGES
from tools.gallery.journeys import JOURNEYS


@pytest.mark.parametrize("journey", JOURNEYS)
def test_screens_match_their_reference_images(journey, tour):
    for name, _, frames, _ in tour.walk(journey).pictures:
        with Image.open(IMAGES / f"{name}.png") as reference:
            same = (
                reference.convert("RGB").tobytes() == both_panels(frames).convert("RGB").tobytes()
            )
        assert same, f"{name} has changed"
