"""The map of the course, from which any challenge or any level can be played."""

from collections.abc import Hashable

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import BACK
from firmware.app.scene import Effects, Open, Scene
from firmware.app.screens import (
    CARD_2,
    CARD_3,
    CARD_4,
    CARD_5,
    LEFT,
    RIGHT,
    Action,
    CourseScreen,
    Stop,
)
from firmware.modes.course import phrases
from firmware.modes.course.opponents import opponent_items, opponents_menu
from firmware.modes.course.progress import next_for, stars_at
from firmware.modes.course.starting import start_challenge
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import PLAY_THE_COMPUTER
from firmware.words import Message, _
from game.contest.seats import Seat
from game.course.challenges import CHALLENGES, CHAPTERS, COURSE, Goal
from hal.events import MenuKey

_HEADINGS = {challenges[0].key: Message(title) for title, challenges in CHAPTERS.items()}
_ACTIONS = (
    BACK,
    Action("play", _("Play"), CARD_5, (MenuKey.ENTER,)),
    Action("previous", _("Prev"), CARD_3, (MenuKey.UP, MenuKey.LEFT)),
    Action("next", _("Next"), CARD_4, (MenuKey.DOWN, MenuKey.RIGHT)),
    Action("more", _("More"), CARD_2),
    Action("back", buttons=LEFT),
    Action("play", buttons=RIGHT),
    Action("point"),
    Action("choose"),
)


class CourseMap(Scene):
    """Shows every challenge with its stars, and the goals of one. None is ever locked."""

    def __init__(self, context: Context, dealer: Dealer, seat: int, key: str = "") -> None:
        """It opens on the challenge with that key, or else on the seat's next."""
        self._context = context
        self._dealer = dealer
        challenge = CHALLENGES.get(key) or next_for(context, context.sitter(seat))
        self._place = COURSE.index(challenge or COURSE[-1])

    def step(self, seat: int) -> Hashable:
        """Identify whose map it is, so that a press is dropped if the name changes under it."""
        return self._context.sitter(seat)

    def screen(self, seat: int) -> CourseScreen:
        context, challenge = self._context, COURSE[self._place]
        stars, person = stars_at(context, seat), context.sitter(seat)
        stops = tuple(
            Stop(
                each.key,
                phrases.title(each),
                stars.get(each.key, 0),
                "book" if each.goal is Goal.LESSON else phrases.picture(each),
                _HEADINGS.get(each.key, ""),
            )
            for each in COURSE
        )
        return CourseScreen(
            PLAY_THE_COMPUTER,
            context.title(Seat(person)) if person else _("Guests"),
            phrases.total_of_all(stars) if context.has.touch else phrases.total(stars),
            stops,
            self._place,
            phrases.setting(context, challenge),
            phrases.goals(context, challenge),
            tuple(item.row for item in opponent_items(context, self._dealer)),
            _ACTIONS,
        )

    def on_play(self, choice: Choice) -> Effects:
        return start_challenge(self._context, self._dealer, COURSE[self._place], choice)

    def on_previous(self, choice: Choice) -> Effects:
        self._place = (self._place - 1) % len(COURSE)
        return ()

    def on_next(self, choice: Choice) -> Effects:
        self._place = (self._place + 1) % len(COURSE)
        return ()

    def on_point(self, choice: Choice) -> Effects:
        if choice.value in CHALLENGES:
            self._place = COURSE.index(CHALLENGES[choice.value])
        return ()

    def on_choose(self, choice: Choice) -> Effects:
        """Play the computer level that was chosen from the list beside a page's map."""
        for item in opponent_items(self._context, self._dealer):
            if item.key == choice.value and item.choose:
                return item.choose(choice)
        return ()

    def on_more(self, choice: Choice) -> Effects:
        return [Open(opponents_menu(self._context, self._dealer))]
