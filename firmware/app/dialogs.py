"""A screen to read, and a question to answer."""

from collections.abc import Callable

from firmware.app.effects import Choice, Tell
from firmware.app.guard import DEAF_FOR
from firmware.app.scene import Ask, Back, Effects, Scene
from firmware.app.screens import ANY_BUTTON, CARD_1, CARD_3, CARD_5, Action, DialogScreen, Screen
from firmware.words import Text, _
from hal.events import MenuKey

OK = (Action("back", _("OK"), ANY_BUTTON),)
_NO = Action("back", _("No"), ANY_BUTTON)

Answer = Effects | Callable[[float], Effects]  # a function is given the time of the answer


class ReadOnlyScene(Scene):
    """Shows a screen until one of its actions goes back."""

    def __init__(self, screen: Callable[[int], Screen], then: Effects = ()) -> None:
        self._screen = screen
        self._then = then

    def screen(self, seat: int) -> Screen:
        return self._screen(seat)

    def on_back(self, choice: Choice) -> Effects:
        return Back(), *self._then


class Notice(ReadOnlyScene):
    """Shows a paragraph until any button is pressed."""

    def __init__(self, title: Text, body: Text, then: Effects = ()) -> None:
        super().__init__(lambda seat: DialogScreen(title, body, OK), then)


class Confirm(Scene):
    """Asks a yes-or-no question, in a way that a stray press cannot answer Yes.

    Yes is on a button that does not lead here, and counts only after a short wait. Enter means No
    until an arrow key has marked Yes. With `later`, the last card button is a third answer. `news`
    is what someone who waits for the answer is told. The other seat can change what a question is
    about, so it goes away unanswered once it is not `is_wanted`.
    """

    def __init__(
        self,
        title: Text,
        body: Text,
        asked: Choice,
        if_yes: Answer,
        later: Effects = (),
        news: Text = "",
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        self._dialog = DialogScreen(title, body)
        self._pressed_at = asked.at
        self._answers = {"yes": if_yes, "later": later}
        self._news = news
        self._marked = ""
        self._asker = asked.seat
        self._is_wanted = is_wanted

    @property
    def is_stale(self) -> bool:
        return not self._is_wanted()

    @property
    def deaf_until(self) -> float:
        return self._pressed_at + DEAF_FOR

    def doing(self, name: Text) -> Text:
        return self._news or super().doing(name)

    def screen(self, seat: int) -> DialogScreen:
        enter = (MenuKey.ENTER,)
        last = Action("later", _("Later")) if self._answers["later"] else _NO
        actions = (
            Action("yes", _("Yes"), CARD_3, enter if self._marked == "yes" else ()),
            _NO._replace(buttons=CARD_1, keys=enter),
            last._replace(buttons=CARD_5),
            _NO._replace(label="", keys=(MenuKey.ESCAPE,)),
            Action("mark_back", keys=(MenuKey.LEFT,)),
            Action("mark_yes", keys=(MenuKey.RIGHT,)),
        )
        return self._dialog._replace(actions=actions, marked=self._marked)

    def advance(self, now: float) -> Effects:
        return self._withdraw() if self.is_stale else ()

    def _withdraw(self) -> Effects:
        return Back(), Tell(self._asker, _("Something changed. Look again."))

    def act(self, choice: Choice) -> Effects | None:
        if self.is_stale:
            return self._withdraw()
        if choice.action.startswith("mark_"):
            self._marked = choice.action.removeprefix("mark_")
            return ()
        if (answer := self._answers.get(choice.action)) is None:
            return self.on_back(choice)
        is_hasty, self._pressed_at = choice.at < self.deaf_until, choice.at
        if is_hasty:
            return None
        return Back(), *_effects_of(answer, choice.at)


class Request(Confirm):
    """Asks the other player a question. It blocks nobody, and the asker is told the answer."""

    def __init__(
        self,
        names: tuple[Text, Text],
        body: Text,
        asked: Choice,
        if_yes: Answer,
        is_wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        """`names` are the asker's, and the other's."""
        asker, answerer = names
        agreed = Tell(asked.seat, _("{name} said yes", name=answerer))
        title = _("{name} asks", name=asker)

        def agree(at: float) -> Effects:
            return agreed, *_effects_of(if_yes, at)

        super().__init__(title, body, asked, agree, is_wanted=is_wanted)
        self._news_of_it = _("{name} has a question for you", name=asker)
        self._answerer = answerer

    def send(self) -> Effects:
        asking = Tell(self._asker, _("Asking {name}", name=self._answerer))
        return asking, Ask(1 - self._asker, self, self._news_of_it)

    def doing(self, name: Text) -> Text:
        return _("Asking {name}", name=name)

    def _withdraw(self) -> Effects:
        return (Back(),)

    def on_back(self, choice: Choice) -> Effects:
        return Back(), Tell(self._asker, _("{name} said no", name=self._answerer))


def _effects_of(answer: Answer, at: float) -> Effects:
    return answer(at) if callable(answer) else answer
