"""The committed Gerbers and STLs were made from today's sources, with no rule waived."""

import json
import re
import shutil
from zipfile import ZipFile

import pytest

from deploy.boards.stamp import BOARDS, CASES, DEPLOY

every_board = pytest.mark.parametrize("board", ["hub", "pad"])


def test_the_boards_files_are_current():
    assert BOARDS.changed() == [], "Run `make boards`."


def test_the_stls_are_current():
    assert CASES.changed() == [], "Run `make enclosure`."


@pytest.fixture
def copy(tmp_path):
    for folder in ("boards", "enclosure"):
        shutil.copytree(DEPLOY / folder, tmp_path / folder)
    return [s._replace(folder=tmp_path / s.folder.relative_to(DEPLOY)) for s in (BOARDS, CASES)]


@pytest.mark.parametrize(
    ("name", "stale"),
    [
        ("boards/kicad/pad.kicad_pcb", [True, False]),
        ("boards/kicad/hub.kicad_sch", [True, False]),
        ("boards/ready/geometry.scad", [True, True]),
        ("enclosure/handheld/pad_shell.scad", [False, True]),
        ("enclosure/new.scad", [False, True]),
        ("enclosure/ready/arcade/deck.stl", [False, True]),
        ("enclosure/ready/.DS_Store", [False, False]),
    ],
)
def test_a_changed_file_is_named(copy, tmp_path, name, stale):
    with (tmp_path / name).open("a") as file:
        file.write(" ")
    assert [stamp.changed() for stamp in copy] == [[name] if each else [] for each in stale]


def test_a_checkout_with_windows_line_ends_is_current(copy, tmp_path):
    source = tmp_path / "enclosure/dimensions.scad"
    source.write_text(source.read_text(), newline="\r\n")
    assert copy[1].changed() == []


@every_board
def test_no_rule_is_waived(board):
    project = json.loads((DEPLOY / f"boards/kicad/{board}.kicad_pro").read_text())
    design, erc = project["board"]["design_settings"], project["erc"]
    assert {*design["rule_severities"].values(), *erc["rule_severities"].values()} == {"error"}
    assert design["drc_exclusions"] == erc["erc_exclusions"] == []


@every_board
def test_a_board_has_two_layers_and_fits_the_cheapest_size(board):
    with ZipFile(BOARDS.folder / f"{board}-gerbers.zip") as archive:
        job = json.loads(archive.read(f"{board}-job.gbrjob"))["GeneralSpecs"]
        assert {f"{board}-PTH.drl", f"{board}-NPTH.drl"} <= set(archive.namelist())
    assert job["LayerNumber"] == 2
    assert max(job["Size"].values()) <= 100


@pytest.mark.parametrize("build", ["arcade", "handheld"])
def test_the_manual_names_every_stl_and_no_other(build):
    text = (DEPLOY.parent / f"docs/build/{build}.md").read_text(encoding="utf-8")
    made = {path.name for path in (CASES.folder / build).glob("*.stl")}
    assert set(re.findall(r"[\w-]+\.stl", text)) == made
