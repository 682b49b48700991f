import os
from contextlib import ExitStack

import pytest

# These need QEMU, the image and some minutes, so only `make test-image` collects them.
ENABLED = bool(os.environ.get("SPEEDBOX_IMAGE"))
collect_ignore_glob = [] if ENABLED else ["*"]


@pytest.fixture(scope="session")
def new_image(tmp_path_factory):
    """As it is shipped, so that its first start is the wiring check."""
    from deploy.card.__main__ import IMAGE
    from tests.image.card import unpack

    if not IMAGE.exists():
        pytest.fail(f"There is no {IMAGE}. Run `make image` first.", pytrace=False)
    path = tmp_path_factory.mktemp("image") / "speedbox.img"
    unpack(IMAGE, path)
    yield path
    path.unlink()


@pytest.fixture(scope="session")
def image(new_image):
    """That of a box which has passed its wiring check, and has done nothing else."""
    from firmware.config.learnt import FILE_NAME
    from rig.maker import pass_the_check
    from tests.image.card import Card

    card = Card(new_image.with_name("checked.img"), new_image)
    pass_the_check(new_image.parent)
    card.put_in_state(f"speedbox/{FILE_NAME}", new_image.with_name(FILE_NAME))
    yield card.path
    card.path.unlink()


@pytest.fixture
def new_box(image, tmp_path):
    """Gives a test a box that is off, with a fresh card or a copy of another."""
    from tests.image.box import box_with_card
    from tests.image.models import PI_3

    with ExitStack() as stack:
        yield lambda model=PI_3, card=image: stack.enter_context(
            box_with_card(tmp_path, card, model)
        )


def pytest_terminal_summary(terminalreporter):
    if ENABLED:
        from tests.vm.findings import print_findings

        print_findings(terminalreporter)
