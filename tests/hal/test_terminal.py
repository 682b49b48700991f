from functools import partial
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import pytest

from hal.board import Captions, Showing
from hal.emulator.controller import PanelImage
from hal.emulator.terminal.layout import Content, best_shape, compose
from hal.emulator.terminal.pixels import braille, half_blocks
from hal.emulator.terminal.squeeze import squeeze
from hal.emulator.terminal.typist import ESCAPE, Typist
from hal.events import Button, MenuKey, TextEvent
from hal.keymap import DEFAULT_KEYS, key_legend
from rig.box import LEFT, Rig
from tests.hal.support import Desk, block

A, B = Button.ROW1, Button.ROW2
KEYS = DEFAULT_KEYS[1]
HOLD = "p"


def typed(*names, keys=DEFAULT_KEYS, seconds=0.3):
    desk = Desk()
    typist = Typist(desk.fingers, desk.channel, keys)
    for name in names:
        typist.type(name)
    return desk.moves(seconds)


def test_keys_typed_at_once_become_taps_that_never_overlap():
    expected = [(1, button, down) for button in (A, A, B) for down in (True, False)]
    assert typed(KEYS[A], KEYS[A], "tab", KEYS[B]) == expected


def test_the_hold_key_keeps_one_button_down_across_another():
    expected = [(1, A, True), (1, B, True), (1, B, False), (1, A, False)]
    assert typed(HOLD, KEYS[A], KEYS[B]) == expected


def test_the_hold_key_again_cancels_and_never_affects_the_other_seat():
    assert typed(HOLD, KEYS[A], HOLD, KEYS[B]) == [(1, B, True), (1, B, False)]
    assert typed(HOLD, DEFAULT_KEYS[0][A]) == [(0, A, True), (0, A, False)]


def test_the_hold_key_gives_way_to_the_users_keys():
    keys = (DEFAULT_KEYS[0], (HOLD, *KEYS[1:]))
    assert typed(HOLD, keys=keys) == [(1, A, True), (1, A, False)]


def test_menu_keys_belong_to_no_seat_and_give_way_to_the_users_keys():
    desk = Desk()
    typist = Typist(desk.fingers, desk.channel, (DEFAULT_KEYS[0], ("up", *KEYS[1:])))
    for name in ("up", "down", "enter", ESCAPE):
        typist.type(name)
    assert desk.menu_keys() == [(MenuKey.DOWN, None), (MenuKey.ENTER, None), (MenuKey.ESCAPE, None)]
    assert desk.moves() == [(1, A, True), (1, A, False)]


def test_a_held_arrow_goes_on_moving_the_cursor(tmp_path):
    desk, rig = Desk(), Rig(tmp_path).to_home().menu().point_at("Game")
    for _ in range(8):
        desk.channel.send(MenuKey.DOWN)
        desk.moves(0.033)
    for event in desk.sent:
        rig.bench.call_at(
            at := rig.now + event.at, partial(rig.bench.board.post, event._replace(at=at))
        )
    assert rig.wait(1).screen().cursor == 4


def test_on_a_name_screen_letters_are_text_and_no_key_is_a_button():
    desk = Desk()
    typist = Typist(desk.fingers, desk.channel, (DEFAULT_KEYS[0], ("enter", *KEYS[1:])))
    desk.channel.showing = Showing(typist=0)
    for character in "aQë\x07 小":
        typist.type_character(character)
    for name in ("backspace", "backspace", "enter"):
        typist.type(name)
    assert "".join(e.text for e in desk.sent if isinstance(e, TextEvent)) == "aQë 小"
    assert [key.name for key, _ in desk.menu_keys()] == ["BACKSPACE", "BACKSPACE", "ENTER"]
    assert (desk.moves(), typist.holds) == ([], {})


@pytest.mark.parametrize("letters", ["as;", "AS;", "фыж", "ФІЖ"])
def test_keys_work_in_either_case_and_on_a_cyrillic_layout(letters):
    desk = Desk()
    typist = Typist(desk.fingers, desk.channel, DEFAULT_KEYS)
    for character in letters:
        typist.type_character(character)
    assert {move[:2] for move in desk.moves()} == {(0, A), (0, B), (1, Button.ROW5)}


def test_it_shows_the_notice_and_whose_name_is_being_typed():
    showing = Showing(Captions(hints=("Type it", ""), notice="Press a key"), typist=1)
    nothing = frozenset()
    content = Content([PanelImage(0, 255)] * 2, DEFAULT_KEYS, nothing, "qp", nothing, showing)
    texts = list(compose(content, 80, 24))
    assert sum(text.words == "Press a key" for text in texts) == 2
    assert [text.line for text in texts if text.words == "Type it"] == [12]


def test_pasted_text_is_cut_short():
    assert 0 < len(typed(*KEYS * 500, seconds=5)) < 200


def test_pixels_land_on_the_right_dots():
    frame = block(0, 0, 1, 1) | block(127, 63, 1, 1) | block(2, 0, 2, 4)
    dots, blocks = braille(frame), half_blocks(frame)
    assert (dots[0][:3], dots[15][63]) == ("⠁⣿ ", "⢀")
    assert (blocks[0][:5], blocks[31][127]) == ("▀ ██ ", "▄")


def keeps(frame, left, top, right, bottom):
    """Whether that patch has all its rows, together, in a terminal of 24 lines."""
    whole, squeezed = (
        "".join(f"<{row % (1 << right) >> left}>" for row in rows)
        for rows in (squeeze(frame, 64)[top:bottom], squeeze(frame, 4 * best_shape(80, 24).lines))
    )
    assert whole != "<0>" * (bottom - top)
    return whole in squeezed


@pytest.mark.parametrize("seed", range(4))
def test_in_24_lines_both_seats_read_the_others_tops_and_their_names(tmp_path, seed):
    rig = Rig(tmp_path, game="spit", seed=seed).look()
    assert keeps(rig.frames[0], 0, 0, 128, 7)
    rig.start()
    for moves in range(1, 12):
        rig.play_until(lambda moves=moves: len(rig.hand.verdicts) >= moves).wait(0.2)
        for frame in rig.frames:
            if rig.hand.view(0).phase.name == "PLAY":
                assert keeps(frame, 93, 21, 128, 26) and keeps(frame, 0, 0, 30, 5)


def test_in_24_lines_a_menus_heading_keeps_its_top_middle_and_bottom(tmp_path):
    frame = Rig(tmp_path).to_home().tap(LEFT).frames[0]
    assert all(keeps(frame, 0, y, 40, y + 1) for y in (0, 3, 6))


def test_alone_24_lines_show_every_pixel_of_that_seat():
    images = [PanelImage(0, 255), PanelImage(frame := block(3, 5, 70, 51), 255)]
    content = Content(images, DEFAULT_KEYS, frozenset(), ("z", HOLD), frozenset(), Showing(alone=1))
    words = [text.words for text in compose(content, 80, 24)]
    assert [line for line in words if len(line) == 64] == braille(frame)
    assert "PLAYER 2" in words and "PLAYER 1" not in words


def test_it_starts_with_windows_curses(monkeypatch):
    """As its source has it: `tigetstr` gives None, and there is no `set_escdelay`."""
    curses = pytest.importorskip("curses")
    from hal.emulator.terminal import front_end

    screen = Mock(**{"get_wch.return_value": curses.KEY_DOWN, "getmaxyx.return_value": (30, 120)})
    calls = {"tigetstr.return_value": None, "initscr.return_value": screen}
    fake = MagicMock(error=curses.error, **calls)
    del fake.set_escdelay
    monkeypatch.setattr(front_end, "curses", fake)
    monkeypatch.setattr(front_end, "sys", SimpleNamespace(platform="win32"))
    desk = Desk()
    assert front_end.Terminal(desk.box.parts, desk.fingers, desk.channel, DEFAULT_KEYS).step()
    assert screen.addstr.called and desk.menu_keys() == [(MenuKey.DOWN, None)]


@pytest.mark.parametrize(
    ("size", "panel"),
    [
        ((80, 24), (64, 12)),
        ((80, 34), (64, 16)),
        ((132, 20), (64, 16)),
        ((144, 66), (128, 32)),
        ((260, 36), (128, 32)),
    ],
)
def test_the_page_fits_and_names_every_key(size, panel):
    content = Content([PanelImage(0, 255)] * 2, DEFAULT_KEYS, frozenset(), ("z", HOLD), frozenset())
    texts = list(compose(content, *size))
    assert best_shape(*size)[:2] == panel
    assert all(t.column + len(t.words) <= size[0] and t.line < size[1] for t in texts)
    legends = {f"[{key_legend(name)}]" for name in (*DEFAULT_KEYS[0], *KEYS, "z", HOLD)}
    assert legends | {"Esc pauses", "Ctrl-C quits"} <= {text.words for text in texts}
