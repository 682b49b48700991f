"""The kinds of screen that are mostly words."""

from itertools import pairwise

from firmware.app import screens
from firmware.app.phrases import in_seconds, sprint_time
from firmware.panel import cards
from firmware.panel.boxes import FLUSH_LEFT, SHORT, SPACE_BETWEEN, Box, line, pair, width_of, write
from firmware.panel.fonts import bold, large, small, text
from firmware.panel.legend import legend, legend_places
from firmware.panel.logo import wordmark
from firmware.panel.parts import BUTTON_PITCH, FOOTER_Y, STARS_WIDTH, heading, pips, three_stars
from firmware.panel.sprite import block, icon, rounded
from firmware.words import Text, _, joined
from game.tables.cards import Card
from hal.frame import WIDTH, Frame

VISIBLE_ROWS, ROW_HEIGHT = 4, 9
_GRAPH_WIDTH, _WIDEST_BAR, _SHORTEST_BAR = 100, 6, 3
_HOME_LINES = Box(26, 34, 76, 19)


def draw_home(screen: screens.HomeScreen) -> Frame:
    """Draw home. Its two cards make way for news, terms and long names."""
    frame = wordmark(3) | legend(screen.actions)
    is_wide = width_of(screen.players, small) > _HOME_LINES.width
    if screen.news or screen.terms or is_wide:
        heading = line(screen.title, text, 22) | line(screen.players, small, 32)
        return frame | heading | _foot((screen.terms, screen.news or screen.course))
    frame |= line(screen.title, text, 24, inset=26)
    frame |= cards.solid(Card(7, "H")).at(0, 23) | cards.solid(Card(8, "S")).at(104, 23)
    frame |= write(screen.players, small, _HOME_LINES._replace(height=small.height))
    return frame | write(screen.course, small, _HOME_LINES._replace(y=42, height=12, gap=1))


def visible_rows(screen: screens.ListScreen) -> list[tuple[int, int]]:
    """Return the index and the top of each row that is on the panel."""
    count = len(screen.rows)
    most = VISIBLE_ROWS - 1 if _has_long_notes(screen) else VISIBLE_ROWS
    first = min(max(0, screen.cursor - most + 2), max(0, count - most))
    shown = range(first, min(first + most, count))
    return [(index, 10 + (index - first) * ROW_HEIGHT) for index in shown]


def _has_long_notes(screen: screens.ListScreen) -> bool:
    """Say whether any note needs two lines, for which the list gives up a row."""
    return any(width_of(row.note, small, SHORT) > WIDTH for row in screen.rows)


def draw_list(screen: screens.ListScreen) -> Frame:
    """Draw a list. The value at the cursor gets an arrow if it can change."""
    rows, cursor = screen.rows, screen.cursor
    steps = any(action.name == "next" and action.label for action in screen.actions)
    frame = heading(screen.title, f"{cursor + 1}/{len(rows)}")
    note = Box(0, 40, WIDTH, 13) if _has_long_notes(screen) else Box(0, 48, WIDTH, 5)
    frame |= write(rows[cursor].note, small, note)
    for index, y in visible_rows(screen):
        row = rows[index]
        stepping = joined(" ", row.value, "▶")
        shown = stepping if index == cursor and steps else row.value
        # Measured with its arrow, so that a value keeps its size when the cursor comes to it.
        is_roomy = width_of(row.label, text) + width_of(stepping, text) < WIDTH - 8
        ink = pair(row.label, text, shown, text if is_roomy else small, Box(2, y + 1, WIDTH - 4, 7))
        frame |= ink ^ rounded(0, y, WIDTH, ROW_HEIGHT) if index == cursor else ink
    return frame | legend(screen.actions)


def draw_dialog(screen: screens.DialogScreen) -> Frame:
    frame = heading(screen.title) | legend(screen.actions)
    for place in legend_places(screen.actions):
        if screen.marked and place.action.name == screen.marked:
            frame |= small("◀").at(place.x + place.width + 2, FOOTER_Y + 2)
    return frame | write(screen.body, text, Box(0, 12, WIDTH, 41))


def draw_versus(screen: screens.VersusScreen) -> Frame:
    frame = legend(screen.actions) | (heading(screen.title, screen.note) if screen.title else 0)
    if screen.names is None:
        return frame | _the_rule() | _foot(screen.lines)
    if screen.wins is None:
        mine, theirs = screen.names
        frame |= line(mine, large, 13) | line(_("vs {name}", name=theirs), text, 31)
        return frame | _foot(screen.lines)
    y, score = 29 if screen.title else 33, large("{}-{}".format(*screen.wins))
    frame |= score.centred(y)
    room = (WIDTH - score.width) // 2 - 3
    for name, won, x, middle in zip(
        screen.names, screen.wins, (0, WIDTH - room), (22, 106), strict=True
    ):
        frame |= write(name, small, Box(x, y, room, small.height, middle))
        frame |= pips(won, screen.first_to, middle, y + 8, size=5)
    lines = joined("\n", *screen.lines)
    if screen.title:
        return frame | write(lines, text, Box(0, 11, WIDTH, 16, drop=0.4))
    left = 32 if screen.trophy else 0
    frame |= icon("trophy").at(4, 3) if screen.trophy else 0
    middle = 82 if screen.trophy else WIDTH // 2
    return frame | write(lines, bold, Box(left, 1, WIDTH - left, 27, middle, gap=4))


def draw_result(screen: screens.ResultScreen) -> Frame:
    (label, figure), *others = screen.figures
    score = bold("{}-{}".format(*screen.wins))
    status = min(width_of(screen.status, small), WIDTH // 2)
    frame, corner, status_y = score.ending_at(WIDTH, 0), score.width, 9
    if screen.stars is not None:
        frame, corner, status_y = three_stars(screen.stars, WIDTH - STARS_WIDTH, 0), STARS_WIDTH, 11
    room = WIDTH - max(corner, status) - SPACE_BETWEEN
    for figures, y in zip(others, (35, 42), strict=False):
        frame |= _figures(*figures, y)
    return (
        frame
        | write(screen.headline, large, Box(0, 0, room, large.height, FLUSH_LEFT))
        | write(screen.status, small, Box(WIDTH - status, status_y, status, small.height))
        | _figures(screen.reason, "", 17)
        | pair(label, small, figure, bold, Box(0, 25, WIDTH, 7))
        | line(screen.note, small, 49)
        | legend(screen.actions)
    )


def draw_chart(screen: screens.ChartScreen) -> Frame:
    is_for_two = screen.emblem in ("win", "loss", "tie")
    note = screen.headline if is_for_two else screen.note
    frame = heading(screen.title, note, text if is_for_two else small) | legend(screen.actions)
    for index, figures in enumerate(screen.figures):
        frame |= _figures(*figures, 11 + 7 * index)
    if screen.curve:
        return frame | _curve(screen.curve, 19, 52)
    if screen.times:
        return frame | _graph(screen.times, 13 + 7 * len(screen.figures), 52)
    return frame | line(screen.lines[0], text, 31) | line(screen.lines[1], small, 44)


def draw_deal(screen: screens.DealScreen) -> Frame:
    frame = heading(_("Sprint"), screen.name, text)
    frame |= write(_("Deal"), text, Box(0, 12, 30, 15, FLUSH_LEFT))
    for button, digit in enumerate(f"{screen.deal:03}", 1):
        frame |= large(digit).centred(12, button * BUTTON_PITCH + 12)
    frame |= line(screen.best, text, 30 if screen.news else 34) | line(screen.news, small, 40)
    return frame | legend(screen.actions)


def _foot(lines: tuple[Text, ...]) -> Frame:
    """Draw the two lines at the foot of a screen. A single text may take both."""
    if len(lines) == 2 and all(lines):
        return line(lines[0], small, 41) | line(lines[1], small, 48)
    return write(joined("\n", *lines), small, Box(0, 41, WIDTH, 12, drop=0.2))


def _figures(left: Text, right: Text, y: int) -> Frame:
    return pair(left, small, right, small, Box(0, y, WIDTH, small.height))


def _the_rule() -> Frame:
    return (
        cards.outlined(Card(6, "H")).at(12, 11)
        | text("▶").centred(21, 44)
        | cards.solid(Card(7, "S")).at(52, 11)
        | text("◀").centred(21, 84)
        | cards.outlined(Card(8, "D")).at(92, 11)
    )


def _graph(times: tuple[int, ...], top: int, base: int) -> Frame:
    """Draw a bar for each run, the newest at the right.

    Height shows speed and not time, so that one slow run does not flatten the rest.
    """
    pitch, slowest, fastest = min(_WIDEST_BAR, _GRAPH_WIDTH // len(times)), max(times), min(times)
    frame = block(0, base, _GRAPH_WIDTH, 1)
    for place, time in enumerate(times):
        share = (1 / time - 1 / slowest) / (1 / fastest - 1 / slowest) if fastest < slowest else 1
        bar = _SHORTEST_BAR + round(share * (base - top - _SHORTEST_BAR))
        frame |= block(_GRAPH_WIDTH - (len(times) - place) * pitch + 1, base - bar, pitch - 1, bar)
    labels = {top: _brief(fastest), (top + base + 1) // 2 - 3: _("▲ Fast")}
    labels[base - 4] = _brief(slowest) if len(times) > 1 else ""
    for y, words in labels.items():
        frame |= write(words, small, Box(_GRAPH_WIDTH + 2, y, WIDTH - _GRAPH_WIDTH - 2, 5))
    return frame


def _curve(curve: screens.Curve, top: int, base: int) -> Frame:
    """Draw a line, with the best and the worst figure in the margin."""
    frame, last = block(0, base, _GRAPH_WIDTH, 1), _GRAPH_WIDTH - 1
    for (x0, y0), (x1, y1) in pairwise(curve.points):
        columns = range(round(x0 * last), round(x1 * last) + 1)
        heights = (y0 + (y1 - y0) * step / len(columns) for step in range(len(columns) + 1))
        rows = [base - 2 - round(height * (base - 2 - top)) for height in heights]
        for x, (y, next_y) in zip(columns, pairwise(rows), strict=True):
            frame |= block(x, min(y, next_y), 1, abs(next_y - y) + 1)
    for y, words in ((top, curve.top), (base - 4, curve.bottom)):
        frame |= write(words, small, Box(_GRAPH_WIDTH + 2, y, WIDTH - _GRAPH_WIDTH - 2, 5))
    return frame


def _brief(milliseconds: int) -> Text:
    """Word a time as the result does, unless it is too long for the graph's margin."""
    if milliseconds < 100_000:
        return sprint_time(milliseconds)
    return in_seconds(str(milliseconds // 1000))
