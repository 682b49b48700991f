"""A maker with a box that has just been built, who answers its wiring check."""

from firmware.app.screens import CheckScreen
from firmware.app.wiring import Findings
from firmware.config import Config
from firmware.config.learnt import Learnt, ask_for_a_check_if_new
from firmware.panel.render import draw
from hal.events import Button
from hal.wiring import Wiring
from rig.box import LEFT, RIGHT, Rig
from rig.screen_reader import shows

BUILD_OF = {"ssd1306": 0, "sh1106": 1, "ssd1309": 2}
HANDHELD = 3
PACE = 1.0  # seconds from one press to the next


def pass_the_check(state):
    """Leave a state folder as the check leaves that of a box that was wired by its config."""
    Learnt(Config(), state).keep(Findings())


class Maker(Rig):
    """Presses real switches, whichever pins they are on. It starts the box as `run` does."""

    def __init__(self, state, built=Wiring(), config=None, **options):
        ask_for_a_check_if_new(state)
        self.learnt = Learnt(config or Config(), state)
        self.learnt.forget_edited_keys()
        self.built = built
        self.builds = [BUILD_OF[seat.display.driver] for seat in built.seats]
        self.dead = set()  # of (seat, button)
        self.closes = {}  # the switches that a button closes, where that is not just its own
        super().__init__(
            state, self.learnt.findings.wiring, built=built, learnt=self.learnt, **options
        )
        self.to_home().look()

    @property
    def asking(self):
        """The seat that has a question, and its picture."""
        for seat in (0, 1):
            screen = self.screen(seat)
            if isinstance(screen, CheckScreen) and screen.picture != "turn":
                return seat, screen.picture
        return None, None

    def push(self, seat, button):
        if (seat, button) not in self.dead and not self.bench.parts.is_closed(seat, button):
            for switch in self.closes.get((seat, button), [(seat, button)]):
                self.bench.tap(*switch, self.now + 0.001, hold=0.1)
        return self.wait(PACE)

    def answer(self):
        """Do what the panel asks, judging its way up and its edges by its pixels."""
        seat, picture = self.asking
        screen, seen = self.screen(seat), self.bench.panels[seat].image().frame
        if not seen and picture in ("buttons", "arrow"):  # the panel is dark
            return self._press_what_the_other_panel_names(seat, screen)
        match picture:
            case "buttons":
                assert shows(seen, str(screen.title)) or shows(seen, str(screen.body))
                return self.push(seat, Button(screen.marks.index("lit")))
            case "arrow":
                return self.push(seat, LEFT if shows(seen, str(screen.title)) else RIGHT)
            case "builds":
                assert shows(seen, str(screen.title))
                return self.push(seat, Button(self.builds[seat]))
            case "frame" if seen == draw(screen):
                return self.push(seat, Button(screen.marks.index("lit")))
            case "frame":
                return self.wait(PACE)
        return self.push(seat, RIGHT)

    def answer_until(self, picture):
        """With None, to the end of the check."""
        give_up_at = self.now + 600
        while self.asking[1] != picture:
            assert self.asking[1], f"the check ended, on {self.sees}"
            assert self.now < give_up_at, f"still at {self.asking}"
            self.answer()
        return self

    def finish(self):
        """To home, in the language that it has."""
        return self.answer_until(None).look().push(0, Button.ROW5)

    def _press_what_the_other_panel_names(self, seat, screen):
        if screen.picture == "buttons":
            assert shows(self.frames[1 - seat], str(self.screen(1 - seat).body))
            return self.push(seat, Button(screen.marks.index("lit")))
        return self.wait(PACE)
