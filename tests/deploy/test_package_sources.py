"""What must agree between the package's files and the rest. `make test-vm` tests the package."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from firmware.doctor.bootconfig.reading import FIRST_LINE, LAST_LINE

PROJECT = Path(__file__).parents[2]
DEB = PROJECT / "deploy/deb"
DEPENDENCIES = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]


@pytest.mark.parametrize("requirement", list(map(Requirement, DEPENDENCIES)), ids=str)
def test_each_dependency_is_bundled_or_comes_from_apt(requirement):
    provided = dict(re.findall(r"^(\S+)==(\S+)", (DEB / "bundled.txt").read_text(), re.MULTILINE))
    control = (DEB / "debian/control").read_text().replace("python3-pil ", "python3-pillow ")
    provided |= dict(re.findall(r"python3-(\S+) \(>= (\S+)\)", control))
    assert Version(provided[requirement.name]) in requirement.specifier


def test_the_purge_knows_the_markers_of_the_block():
    postrm = (DEB / "debian/postrm").read_text()
    first, last = re.search(r"first='(.*)' last='(.*)'", postrm).groups()
    assert re.match(first, FIRST_LINE)
    assert re.match(last, LAST_LINE)
