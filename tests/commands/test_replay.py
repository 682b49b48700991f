import json

import pytest
from click.testing import CliRunner
from PIL import Image, ImageSequence

from firmware.app.screens import TableScreen
from firmware.cli import main
from firmware.commands.gif import SEATING, both_panels
from firmware.modes.replay.watch import shots
from firmware.panel.piles import THUMP_FOR
from firmware.panel.render import draw
from game import format_record, parse_record
from rig.box import CASES, case

OPENING = CASES / "speed-opening.speed"


def replay(*args):
    return CliRunner().invoke(main, ["replay", *map(str, args)], catch_exceptions=False)


def frames_of(name):
    """Each position as its card lands, and once it has."""
    for shot in shots(case(name).opening(), case(name).entries):
        for now in (0, THUMP_FOR):
            yield tuple(draw(TableScreen(view._replace(now=now), SEATING)) for view in shot.views)


@pytest.mark.parametrize("expected", sorted(CASES.glob("*.json")), ids=lambda path: path.stem)
def test_a_record_ends_in_its_known_state(expected):
    result = replay(expected.with_suffix(".speed"), "--json")
    assert json.loads(result.output) == json.loads(expected.read_text())


@pytest.mark.parametrize("record", sorted(CASES.glob("refused-*")), ids=lambda path: path.stem)
def test_an_illegal_move_is_refused_with_its_line(record):
    result = replay(record)
    assert result.exit_code == 2
    assert f"{record}, line {len(record.read_text().splitlines())}: " in result.output


def test_without_json_it_tells_the_story():
    lines = replay(CASES / "speed-fewer.speed").output.splitlines()
    assert lines[3].split()[:5] == ["0.500", "play", "1", "3", "A"]
    assert lines[-1] == "Seat 1 wins with fewer cards at a dead end."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = f"# Zo\u00eb\u2019s hand\n{OPENING.read_text()}"
    (tmp_path / "r.speed").write_text(text, encoding, newline="\r\n")
    assert replay(tmp_path / "r.speed", "--json").output == replay(OPENING, "--json").output


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"#" * (2**20 + 1), "over 1 MiB"), (b"\x89PNG\x00\x01", "not text")],
    ids=["missing", "huge", "binary"],
)
def test_a_file_that_is_no_record_is_refused(tmp_path, content, cause):
    if content:
        (tmp_path / "r.speed").write_bytes(content)
    result = replay(tmp_path / "r.speed")
    assert result.exit_code == 2 and cause in result.output


def test_a_gif_runs_at_the_hands_pace_and_ends_on_its_last_position(tmp_path):
    assert replay(OPENING, "--gif", tmp_path / "hand.gif").exit_code == 0
    *_, last = frames_of("speed-opening")
    with Image.open(tmp_path / "hand.gif") as gif:
        total = 0
        for frame in range(gif.n_frames):
            gif.seek(frame)
            total += gif.info["duration"]
        assert gif.convert("RGB").tobytes() == both_panels(last).convert("RGB").tobytes()
    assert total == pytest.approx(4000, abs=20)


def test_every_frame_of_a_gif_is_the_whole_picture(tmp_path):
    assert replay(CASES / "spit-out.speed", "--gif", tmp_path / "hand.gif").exit_code == 0
    pictures = frames_of("spit-out")
    with Image.open(tmp_path / "hand.gif") as gif:
        assert gif.info["loop"] == 0 and gif.n_frames > 20
        for frame in ImageSequence.Iterator(gif):
            drawn = frame.convert("RGB").tobytes()
            assert any(both_panels(each).convert("RGB").tobytes() == drawn for each in pictures)


def test_too_long_a_hand_leaves_the_old_gif(tmp_path, monkeypatch):
    monkeypatch.setattr("firmware.commands.gif.MOST_FRAMES", 3)
    (tmp_path / "hand.gif").write_text("GIF89a old")
    result = replay(OPENING, "--gif", tmp_path / "hand.gif")
    assert result.exit_code == 2 and "3 frames" in result.output
    assert (tmp_path / "hand.gif").read_text() == "GIF89a old"


def test_a_gif_never_replaces_its_record_and_says_if_it_cannot_be_written(tmp_path):
    record = tmp_path / "r.speed"
    record.write_text(OPENING.read_text())
    assert "reads that file" in replay(record, "--gif", record).output
    assert "does not exist" in replay(record, "--gif", tmp_path / "no" / "a.gif").output
    assert record.read_text() == OPENING.read_text()


@pytest.mark.parametrize("name", ["speed-out", "speed-classic-jokers", "spit-out", "spit-rounds"])
def test_each_answer_of_a_review_can_be_added_to_the_record_at_its_place(name):
    printed = json.loads(replay(CASES / f"{name}.speed", "--review", "--json").output)
    assert len(printed["review"]) == 2 and any(printed["review"])
    for seat, moments in enumerate(printed["review"], 1):
        for moment in moments:
            assert list(moment) == ["kind", "after", "plays"] and moment["plays"]
            start = case(name)._replace(entries=case(name).entries[: moment["after"]])
            answer = "".join(f"9999999 play {seat} {s} {pile}\n" for s, pile in moment["plays"])
            assert parse_record(format_record(start) + answer).entries[-1].move.seat == seat - 1


def test_a_review_is_printed_in_words():
    printed = replay(CASES / "speed-out.speed", "--review").output
    assert "After move 17: a play took 1.5 s to see.\n    Cards   6C AC KS 6H AD" in printed
    assert "Seat 2 has nothing to review" in replay(OPENING, "--review").output
