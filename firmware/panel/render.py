"""A screen as a frame, and when that frame next changes by itself."""

from collections.abc import Callable
from typing import Any

from firmware.app import screens
from firmware.app.effects import Languages
from firmware.app.screens import PosterScreen, Screen, TableScreen
from firmware.languages import ENGLISH, PANEL_LANGUAGES, speaking
from firmware.panel import layouts, poster, table
from firmware.panel.check import draw_check
from firmware.panel.course import draw_course
from firmware.panel.entry import draw_entry
from firmware.panel.logo import draw_logo
from firmware.panel.patterns import draw_pattern
from game.play.verdicts import NEVER
from hal.frame import Frame

_LAYOUTS: dict[type, Callable[[Any], Frame]] = {
    screens.LogoScreen: lambda screen: draw_logo(screen.suits),
    screens.HomeScreen: layouts.draw_home,
    screens.TableScreen: table.draw_table,
    screens.ListScreen: layouts.draw_list,
    screens.CourseScreen: draw_course,
    screens.DialogScreen: layouts.draw_dialog,
    screens.PosterScreen: poster.draw_poster,
    screens.VersusScreen: layouts.draw_versus,
    screens.ResultScreen: layouts.draw_result,
    screens.ChartScreen: layouts.draw_chart,
    screens.EntryScreen: draw_entry,
    screens.DealScreen: layouts.draw_deal,
    screens.PatternScreen: draw_pattern,
    screens.CheckScreen: draw_check,
}
_ROUNDING = 1e-6  # so that a redraw is due once its time has come


def draw(screen: Screen, language: str = ENGLISH) -> Frame:
    with speaking(language):
        return lay_out(screen)


def lay_out(screen: Screen) -> Frame:
    """Draw a screen, in the language that is already set."""
    return _LAYOUTS[type(screen)](screen)


def language_for(languages: Languages, seat: int) -> str:
    """Choose a panel's language: its person's own, unless only a page can show that."""
    own = languages.own[seat]
    return own if own in PANEL_LANGUAGES else languages.box


def redraw_after(screen: Screen) -> float:
    """Return the seconds until an effect or a clock moves on, or NEVER.

    The app is then stepped again.
    """
    if isinstance(screen, TableScreen):
        return table.next_change(screen) + _ROUNDING
    return poster.next_change(screen) + _ROUNDING if isinstance(screen, PosterScreen) else NEVER


class Picture:
    """One seat's frame. Most steps of a hand only move its clock, and those draw nothing."""

    def __init__(self) -> None:
        self._screen: Screen = PosterScreen()
        self._language = ENGLISH
        self._frame: Frame = 0
        self._lasts: float | None = None  # worked out once the frame is on its way

    def draw(self, screen: Screen, language: str = ENGLISH) -> Frame:
        if screen is self._screen and language == self._language:  # the other seat is racing
            return self._frame
        passed, self._screen = table.time_between(self._screen, screen), screen
        if self._lasts and 0 <= passed < self._lasts - 2 * _ROUNDING and language == self._language:
            self._lasts -= passed
        else:
            self._frame, self._lasts, self._language = draw(screen, language), None, language
        return self._frame

    def redraw_after(self) -> float:
        self._lasts = self._lasts or redraw_after(self._screen)
        return self._lasts
