"""The course's map: a stretch of its path, and the goals of the challenge at the cursor."""

from firmware.app.screens import CourseScreen
from firmware.panel.boxes import FLUSH_LEFT, Box, line, write
from firmware.panel.fonts import small
from firmware.panel.legend import legend
from firmware.panel.parts import heading
from firmware.panel.sprite import block, outline, rounded
from firmware.words import joined
from hal.frame import WIDTH, Frame

PATH_Y, STOP_WIDTH, PATH_HEIGHT = 10, 17, 15
_VISIBLE_STOPS, _PITCH, _STOP_HEIGHT = 5, 26, 9


def visible_stops(screen: CourseScreen) -> list[tuple[int, int]]:
    """Return the index and the left edge of each stop that is on the panel."""
    first = max(0, min(screen.cursor - _VISIBLE_STOPS // 2, len(screen.stops) - _VISIBLE_STOPS))
    return [(first + place, 4 + place * _PITCH) for place in range(_VISIBLE_STOPS)]


def draw_course(screen: CourseScreen) -> Frame:
    chosen = screen.stops[screen.cursor]
    frame = heading(chosen.title, joined(" ", screen.name, screen.total)) | _path(screen)
    frame |= line(screen.setting, small, 27)
    for place, goal in enumerate(screen.goals):
        y = 35 + 6 * place
        frame |= small("★" * (place + 1)).ending_at(22, y)
        frame |= write(goal, small, Box(26, y, WIDTH - 26, small.height, FLUSH_LEFT, headroom=0))
    if chosen.stars < len(screen.goals):  # point to the goal that is next
        frame |= small("▶").at(0, 35 + 6 * chosen.stars)
    return frame | legend(screen.actions)


def _path(screen: CourseScreen) -> Frame:
    """Draw numbered stops on a line, which runs off the panel where there are more."""
    frame, middle, gap = 0, PATH_Y + _STOP_HEIGHT // 2, _PITCH - STOP_WIDTH
    for index, x in visible_stops(screen):
        number = small(index + 1).centred(PATH_Y + 2, x + STOP_WIDTH // 2 + 1)
        shape = rounded if index == screen.cursor else outline
        frame |= shape(x, PATH_Y, STOP_WIDTH, _STOP_HEIGHT) ^ number
        if stars := screen.stops[index].stars:
            frame |= small("★" * stars).centred(PATH_Y + 10, x + STOP_WIDTH // 2 + 1)
        if index > 0:
            frame |= block(max(0, x - gap), middle, min(x, gap), 1)
        if index < len(screen.stops) - 1:
            frame |= block(x + STOP_WIDTH, middle, min(gap, WIDTH - x - STOP_WIDTH), 1)
    return frame
