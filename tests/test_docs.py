"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from game import parse_record

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [path for path in paths if f"({path})" not in readme] == []


def test_the_python_example_runs():
    page = ROOT / "docs/reference/compatibility.md"
    failed, tried = doctest.testfile(str(page), module_relative=False)
    assert tried and not failed


def test_the_example_record_ends_as_the_page_says():
    page = (ROOT / "docs/reference/records.md").read_text()
    table = parse_record(re.search(r"```speed\n(.*?)```", page, re.DOTALL)[1]).ending()
    assert f'"piles": ["{table.top(0)}", "{table.top(1)}"]' in page
