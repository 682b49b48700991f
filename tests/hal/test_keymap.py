import pytest

from hal.keymap import DEFAULT_KEYS, KEY_NAMES, SCANCODES, canonical_key, key_legend


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (" A ", "a"),
        (";", "semicolon"),
        ("-", "minus"),
        (" ", "space"),
        ("Left Arrow", "left"),
        ("KP_7", "kp7"),
        ("Return", "enter"),
        ("escape", None),
        ("", None),
        ("é", None),
    ],
)
def test_spellings(text, name):
    assert canonical_key(text) == name


def test_every_name_and_legend_reads_back():
    for name in KEY_NAMES:
        assert canonical_key(name) == canonical_key(key_legend(name)) == name


def test_the_defaults_are_fourteen_different_keys():
    assert [len(seat) for seat in DEFAULT_KEYS] == [7, 7]
    assert len({*DEFAULT_KEYS[0], *DEFAULT_KEYS[1]} & set(KEY_NAMES)) == 14


def test_scancodes_are_sdls():
    pygame = pytest.importorskip("pygame")
    for name, code in SCANCODES.items():
        sdl_name = "RETURN" if name == "enter" else name.upper().replace("KP", "KP_")
        assert getattr(pygame, f"KSCAN_{sdl_name}") == code
