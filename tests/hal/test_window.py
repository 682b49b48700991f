import ctypes
import sys

import pytest

from hal.board import Captions, Showing, Tone
from hal.events import Button, ClickEvent, MenuKey, PageEvent, TextEvent
from hal.keymap import DEFAULT_KEYS, SCANCODES
from tests.hal.support import Desk, block

pygame = pytest.importorskip("pygame")
from hal.emulator.window import keyboard, layout  # noqa: E402
from hal.emulator.window.front_end import Window  # noqa: E402
from hal.emulator.window.speaker import square_wave  # noqa: E402

A, B = Button.ROW1, Button.ROW2
FIRST_KEY = SCANCODES[DEFAULT_KEYS[0][A]]


class WindowDesk(Desk):
    def __init__(self, keys=DEFAULT_KEYS):
        super().__init__()
        self.window = Window(self.box.parts, self.fingers, self.channel, keys)

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, {"key": 0, "mod": 0, "scancode": 0, **details}))
        return self.window.step()

    def type(self, **details):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.send(kind, **details)

    @property
    def placement(self):
        return layout.Placement.within(self.window.window.size, self.channel.showing.alone)

    def point(self, x, y):
        return self.placement.to_window(x, y)

    def click(self, kind, seat, button, mouse_button=1):
        centre = self.placement.layout.button_centre(seat, button)
        self.send(kind, button=mouse_button, pos=self.point(*centre))

    def show(self, **showing):
        self.channel.showing = Showing(**showing)
        self.window.step()

    def texts(self):
        return [event.text for event in self.sent if isinstance(event, TextEvent)]

    def brightness(self, x, y):
        self.window.step()
        return self.window.window.get_surface().get_at(self.point(x + 0.5, y + 0.5)).g


@pytest.fixture
def desk(monkeypatch, request):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    desk = WindowDesk(getattr(request, "param", DEFAULT_KEYS))
    yield desk
    desk.window.close()


class Pads:
    """SDL's own virtual gamepads, so that indexes shift and instances change as real ones do."""

    def __init__(self, desk):
        self.sdl = ctypes.CDLL(pygame.joystick.__file__)
        self.sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._desk = desk
        self._plugged = {}

    def plug(self, name, model):
        class Description(ctypes.Structure):
            _fields_ = (("numbers", ctypes.c_uint16 * 12), ("pointers", ctypes.c_void_p * 8))

        version, gamepad, axes, buttons, hats, vendor = 1, 1, 6, 15, 0, 0x1234
        description = Description((version, gamepad, axes, buttons, hats, vendor, model))
        index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._plugged[name] = self.sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._desk.window.step()

    def unplug(self, name):
        instances = map(self.sdl.SDL_JoystickGetDeviceInstanceID, range(len(self._plugged)))
        self.sdl.SDL_JoystickDetachVirtual(list(instances).index(self._plugged.pop(name)))
        self._desk.window.step()

    def set(self, name, button, down):
        pad = ctypes.c_void_p(self.sdl.SDL_JoystickFromInstanceID(self._plugged[name]))
        self.sdl.SDL_JoystickSetVirtualButton(pad, button, down)
        self._desk.window.step()
        return self._desk.moves()

    def seat_of(self, name):
        moves = self.set(name, pygame.CONTROLLER_BUTTON_X, True)
        self.set(name, pygame.CONTROLLER_BUTTON_X, False)
        return moves[0][0] if moves else None


@pytest.fixture
def pads(desk):
    if sys.platform != "linux" or pygame.joystick.get_count():
        pytest.skip("needs Linux's way of finding SDL, and no real gamepad")
    return Pads(desk)


def test_every_key_works_its_button_by_position(desk):
    for seat, button in layout.BOX.switches:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            desk.send(kind, scancode=SCANCODES[DEFAULT_KEYS[seat][button]], key=pygame.K_z)
        assert desk.moves() == [(seat, button, True), (seat, button, False)]


def test_a_double_tap_that_arrives_at_once_is_two_presses(desk):
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        desk.send(kind, scancode=FIRST_KEY)
    assert desk.moves() == [(0, A, True), (0, A, False)] * 2


def test_a_button_stays_down_while_either_key_or_mouse_holds_it(desk):
    desk.send(pygame.KEYDOWN, scancode=FIRST_KEY)
    desk.click(pygame.MOUSEBUTTONDOWN, 0, A)
    desk.send(pygame.KEYUP, scancode=FIRST_KEY)
    assert desk.moves() == [(0, A, True)]
    desk.click(pygame.MOUSEBUTTONUP, 1, B)
    assert desk.moves() == [(0, A, False)]


def test_a_right_click_holds_a_button_through_the_next_click(desk):
    for button, mouse_button in ((A, 3), (B, 1)):
        desk.click(pygame.MOUSEBUTTONDOWN, 1, button, mouse_button)
        desk.click(pygame.MOUSEBUTTONUP, 1, button, mouse_button)
    moves = desk.moves()
    assert moves[:2] == [(1, A, True), (1, B, True)]
    assert set(moves[2:]) == {(1, A, False), (1, B, False)}


def test_losing_focus_lets_go(desk):
    desk.send(pygame.KEYDOWN, scancode=FIRST_KEY)
    desk.send(pygame.WINDOWFOCUSLOST)
    assert desk.moves() == [(0, A, True), (0, A, False)]


def test_menu_keys_and_the_pause_button_belong_to_no_seat(desk):
    for name in ("up", "down", "left", "right", "enter"):
        desk.type(scancode=SCANCODES[name])
    desk.type(key=pygame.K_ESCAPE)
    left, top, _, _ = layout.BOX.pause_button
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=desk.point(left + 5, top + 5))
    for name in ("backspace", "tab"):
        desk.type(scancode=SCANCODES[name])
    keys = [(key, None) for key in MenuKey if key is not MenuKey.BACK]  # only a browser has it
    assert (desk.menu_keys(), desk.moves()) == (keys, [])


@pytest.mark.parametrize(
    "desk", [(DEFAULT_KEYS[0], ("enter", *DEFAULT_KEYS[1][1:]))], indirect=True
)
def test_a_key_that_the_config_binds_is_no_menu_key(desk):
    desk.type(scancode=SCANCODES["enter"])
    assert (desk.menu_keys(), desk.moves()) == ([], [(1, A, True), (1, A, False)])


def test_only_up_and_down_repeat(desk):
    for name in ("enter", "enter", "right", "right", "down", "down"):
        desk.send(pygame.KEYDOWN, scancode=SCANCODES[name])
        desk.moves()
    assert [key.name for key, _ in desk.menu_keys()] == ["ENTER", "RIGHT", "DOWN", "DOWN"]


def test_f11_fills_the_desktop_and_gives_it_back(desk):
    before = desk.window.window.size
    desk.type(key=pygame.K_F11)
    assert desk.window.window.size == pygame.display.get_desktop_sizes()[0] != before
    desk.type(key=pygame.K_F11)
    assert desk.window.window.size == before


@pytest.mark.parametrize("seat", [0, 1])
def test_alone_a_seat_fills_the_window_and_its_buttons_can_be_clicked(desk, seat):
    shared = desk.placement.scale
    desk.channel.showing = Showing(alone=seat)
    assert desk.placement.scale >= 1.25 * shared
    desk.box.board.show((block(10, 10, 1, 1), block(20, 10, 1, 1)))
    left, top, _, _ = desk.placement.layout.panel_rect(seat)
    lit = [desk.brightness(left + x, top + 10) > 100 for x in (10, 20)]
    assert lit == [seat == 0, seat == 1]
    for button in Button:
        desk.click(pygame.MOUSEBUTTONDOWN, seat, button)
        desk.click(pygame.MOUSEBUTTONUP, seat, button)
        assert desk.moves() == [(seat, button, True), (seat, button, False)]


def test_closing_or_ctrl_q_quits(desk):
    assert desk.send(pygame.KEYDOWN, key=pygame.K_q)
    assert not desk.send(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL)
    assert not desk.send(pygame.QUIT)


@pytest.mark.parametrize(
    ("place_of_q", "key", "scancode", "quits"),
    [
        (0, ord("й"), "q", True),  # Russian
        (0, ord(";"), "q", True),  # Greek
        (0, ord("ф"), "a", False),
        (SCANCODES["a"], ord("q"), "a", True),  # French
        (SCANCODES["a"], ord("a"), "q", False),
    ],
)
def test_ctrl_q_quits_on_any_layout(desk, monkeypatch, place_of_q, key, scancode, quits):
    monkeypatch.setattr(keyboard, "_SCANCODE_OF", {ord("q"): place_of_q})  # SDL's key map
    details = {"key": key, "scancode": SCANCODES[scancode], "mod": pygame.KMOD_RCTRL}
    assert desk.send(pygame.KEYDOWN, **details) != quits


def test_altgr_q_is_an_at_sign_and_does_not_quit(desk):
    assert desk.send(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)


@pytest.mark.parametrize("size", [(1920, 1080), (1366, 705), (830, 470), (700, 1300), (2000, 500)])
def test_the_panels_fill_a_window_of_any_size(size):
    placement = layout.Placement.within(size)
    spare = size[0] - placement.layout.width * placement.scale, 2 * placement.top
    assert 0 <= min(spare) < 6
    assert 2 * 128 * 64 * placement.scale**2 > 0.3 * size[0] * size[1]


@pytest.mark.parametrize("size", [(1001, 613), (500, 900), (1000, 300)])
def test_a_click_reports_the_pixel_that_is_drawn_under_it(desk, size):
    desk.window.window.size = size
    desk.box.board.show((0, block(127, 63, 1, 1)))
    desk.show(tags=(3, 8))
    left, top, _, _ = desk.placement.layout.panel_rect(1)
    assert desk.brightness(left + 127, top + 63) > 200
    desk.channel.showing = Showing(tags=(3, 9))  # not yet drawn
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=desk.point(left + 127.5, top + 63.5))
    assert desk.sent == [ClickEvent(1, 127, 63, 0, 8)]


def test_the_wheel_scrolls_the_panel_under_it(desk):
    left, top, _, _ = layout.BOX.panel_rect(1)
    for wheel in (pygame.BUTTON_WHEELDOWN, pygame.BUTTON_WHEELUP):
        desk.send(pygame.MOUSEBUTTONDOWN, button=wheel, pos=desk.point(left + 9, top + 9))
    assert desk.menu_keys() == [(MenuKey.DOWN, 1), (MenuKey.UP, 1)]


@pytest.mark.parametrize("back", ["WINDOWRESTORED", "WINDOWMAXIMIZED", "WINDOWFOCUSGAINED"])
def test_both_seats_are_away_while_it_is_minimised(desk, back):
    for kind in (back, "WINDOWHIDDEN", "WINDOWMINIMIZED", back, "WINDOWSHOWN"):
        desk.send(getattr(pygame, kind))
    assert desk.sent == [PageEvent(seat, away) for away in (True, False) for seat in (0, 1)]


def test_while_a_name_is_typed_keys_are_text_and_the_buttons_still_click(desk):
    desk.show(typist=0)
    desk.type(scancode=FIRST_KEY)
    desk.send(pygame.TEXTINPUT, text="ä")
    assert (desk.texts(), desk.moves()) == (["ä"], [])
    desk.click(pygame.MOUSEBUTTONDOWN, 0, B)
    desk.show()
    desk.send(pygame.TEXTINPUT, text="late")
    desk.send(pygame.KEYDOWN, scancode=FIRST_KEY)
    assert (desk.texts(), sorted(desk.moves())) == (["ä"], [(0, A, True), (0, B, True)])


def test_the_key_that_opened_the_name_screen_does_not_repeat_into_it(desk):
    desk.send(pygame.KEYDOWN, scancode=FIRST_KEY)
    desk.show(typist=0)
    desk.send(pygame.TEXTINPUT, text="a")
    desk.send(pygame.KEYUP, scancode=FIRST_KEY)
    desk.send(pygame.TEXTINPUT, text="b")
    assert (desk.texts(), desk.moves()) == (["b"], [(0, A, True), (0, A, False)])


def test_enter_belongs_to_the_input_method_while_it_composes(desk):
    desk.show(typist=0)
    desk.send(pygame.TEXTEDITING, text="xiao ming")
    desk.type(scancode=SCANCODES["enter"])
    desk.send(pygame.TEXTINPUT, text="小明")
    assert (desk.texts(), desk.menu_keys()) == (["小明"], [])
    desk.type(scancode=SCANCODES["enter"])
    assert desk.menu_keys() == [(MenuKey.ENTER, None)]


def test_any_key_or_click_is_reported_so_that_it_wakes_the_box(desk):
    desk.type(scancode=SCANCODES["space"])
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(0, 0))
    assert desk.texts() == ["", ""]


def test_a_notice_is_written_on_dark_panels_and_the_title_is_the_programs(desk):
    desk.box.board.set_awake(False)
    desk.show(captions=Captions(title="Швидкість", notice="Натисніть клавішу"))
    assert desk.window.window.title == "Швидкість"
    for seat in (0, 1):
        left, top, _, _ = layout.BOX.panel_rect(seat)
        assert max(desk.brightness(left + x, top + 32) for x in range(50, 70)) > 100


def test_the_font_has_the_letters_of_every_panel_language(desk):
    font = pygame.font.Font(None, 20)

    def drawn(letter):
        return pygame.image.tobytes(font.render(letter, False, "white"), "RGB")

    assert drawn("小") not in map(drawn, "ҐґЄєІіЇїЖщÑñ¿¡ÄößÉçŒœ«»")
    assert drawn("小") == drawn("明")  # the sign for a missing glyph


def test_gamepads_take_seats_as_they_come_and_a_spare_takes_over(desk, pads):
    for name in "abc":
        pads.plug(name, model=1)
    assert [pads.seat_of(name) for name in "abc"] == [0, 1, None]
    assert pads.set("a", pygame.CONTROLLER_BUTTON_X, True) == [(0, B, True)]
    pads.unplug("a")
    assert desk.moves() == [(0, B, False)]
    assert [pads.seat_of(name) for name in "bc"] == [1, 0]


@pytest.mark.parametrize("out", ["a", "b", "ab", "ba"])
@pytest.mark.parametrize("order", [1, -1])
def test_replugged_gamepads_get_their_seats_back(pads, out, order):
    for name in "ab":
        pads.plug(name, model=ord(name))
    for _ in range(2):
        for name in out:
            pads.unplug(name)
        for name in out[::order]:
            pads.plug(name, model=ord(name))
        assert [pads.seat_of(name) for name in "ab"] == [0, 1]


def test_a_gamepads_start_is_its_seats_own(desk, pads):
    for name in "ab":
        pads.plug(name, model=1)
    pads.set("b", pygame.CONTROLLER_BUTTON_START, True)
    assert desk.menu_keys() == [(MenuKey.PAUSE, 1)]


def test_sdl_is_told_to_go_by_position_not_by_letter(pads):
    assert pads.sdl.SDL_GetHintBoolean(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", 1) == 0


def test_the_glass_shows_the_ram_with_its_contrast_and_power(desk):
    left, top, _, _ = layout.BOX.panel_rect(1)
    desk.box.board.show((0, block(100, 10, 1, 1)))
    bright, dark = desk.brightness(left + 100, top + 10), desk.brightness(left + 101, top + 10)
    desk.box.board.set_contrast(0)
    assert bright > desk.brightness(left + 100, top + 10) > dark
    desk.box.board.set_awake(False)
    assert desk.brightness(left + 100, top + 10) == dark


def test_a_pressed_button_lights(desk):
    x, y = layout.BOX.button_centre(0, A)
    unlit = desk.brightness(x - 6, y)
    desk.send(pygame.KEYDOWN, scancode=FIRST_KEY)
    assert desk.brightness(x - 6, y) > unlit + 50


def test_the_speaker_follows_the_piezo(desk):
    desk.box.board.play([Tone(441, 0.05)])
    desk.window.step()
    assert pygame.mixer.get_busy()
    desk.moves()
    desk.window.step()
    assert not pygame.mixer.get_busy()


def test_the_wave_has_the_pitch_asked_for():
    samples = memoryview(square_wave(441)).cast("h")
    assert [sample > 0 for sample in samples] == ([True] * 50 + [False] * 50) * 44
