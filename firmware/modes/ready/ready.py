"""The screen before a match: who is in it, and on what terms."""

from collections.abc import Callable, Hashable
from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.phrases import THE_RULE, game_title
from firmware.app.scene import Effects, Enter, Home, Invitation, Open
from firmware.app.screens import CARDS, LEFT, RIGHT, Action, Actions, VersusScreen
from firmware.app.settings import HANDICAP, OPPONENT
from firmware.modes.lessons.lesson import HOW_TO_PLAY, is_new_to, open_lesson
from firmware.modes.people.language import CHOOSE_LANGUAGE, open_languages
from firmware.modes.people.lineup import match_for, seated_against
from firmware.modes.people.naming import name_item, name_picker
from firmware.modes.play.dealer import Dealer
from firmware.modes.play.match_scene import MatchScene, invitation_to, terms
from firmware.modes.play.one_match import make_room
from firmware.modes.ready.game_items import RULES, game_item, games_menu, rules_link, rules_menu
from firmware.modes.ready.help_items import help_link, help_menu
from firmware.words import Text, _
from game.contest.match import Match
from game.contest.seats import Seat, Seats
from game.tables.games import GAMES

# Translators: a button that anyone presses, so use a form that has no gender.
READY = _("Ready")
PLAY_THE_COMPUTER = OPPONENT.label
_BACK = Action("home", _("Back"), LEFT)


def get_ready(context: Context, dealer: Dealer, seat: int, opponent: Seat) -> Effects:
    """Take a seat to the ready screen, against the computer or else the other seat."""
    ready = Ready(context, dealer, partial(seated_against, context, seat, opponent))
    return Home(), Enter(ready)


class Ready(MatchScene):
    """Shows the match that would be dealt, and deals it once each person is ready."""

    takes_notices = True

    def __init__(self, context: Context, dealer: Dealer, seats: Callable[[], Seats]) -> None:
        super().__init__(context)
        self._dealer = dealer
        self._seats = seats

    @property
    def match(self) -> Match:
        return match_for(self.context, self._seats())

    def invitation(self, seat: int) -> Invitation | None:
        return invitation_to(self.context, self.match, seat, READY)

    def step(self, seat: int) -> Hashable:
        return self.match, seat in self.ready_until, self._last_computer(seat)

    def screen(self, seat: int) -> VersusScreen:
        match, touch = self.match, self.context.has.touch
        actions = self.actions(seat, READY, _BACK, *self._others(seat, match))
        if computer := self._last_computer(seat):
            again = _("Play {name}", name=self.context.title(computer))
            actions = Action("again", again, CARDS), *actions[1:]
        # Two guests at a box have more use for the rule than for their numbers.
        is_named = touch or any(each != Seat() for each in match.seats)
        return VersusScreen(
            game_title(match.game),
            _("First to {wins}", wins=match.first_to),
            self.context.billing(match.seats, seat) if is_named else None,
            (self.news(seat) or THE_RULE, self._advice(seat, match)),
            actions,
            game=match.game,
        )

    def on_ready(self, choice: Choice) -> Effects:
        """Say that the seat is ready. If it is the last, first ask about any unfinished match."""

        def start(at: float) -> Effects:
            return [choice._replace(action="start", at=at)]

        if self.is_last_to_be_ready(choice.seat):
            return make_room(self.context, choice, start)
        return super().on_ready(choice)

    def on_start(self, choice: Choice) -> Effects:
        return super().on_ready(choice)

    def go(self, choice: Choice) -> Effects:
        match = self.match
        opponent = next((seat for seat in match.seats if not seat.is_person), Seat())
        remembered = [OPPONENT.set_to(opponent)] if match.people else []
        return *remembered, *self._dealer.deal(match, choice.at)

    def on_again(self, choice: Choice) -> Effects:
        opponent = self.context.settings[OPPONENT]
        ready = get_ready(self.context, self._dealer, choice.seat, opponent)
        return *ready, choice._replace(action="ready")

    def on_name(self, choice: Choice) -> Effects:
        return [Open(name_picker(self.context, choice.seat))]

    def on_game(self, choice: Choice) -> Effects:
        return [Open(games_menu(self.context))]

    def on_rules(self, choice: Choice) -> Effects:
        return [Open(rules_menu(self.context))]

    def on_help(self, choice: Choice) -> Effects:
        return [Open(help_menu(self.context, self._seats))]

    def on_language(self, choice: Choice) -> Effects:
        return open_languages(self.context, choice)

    def on_learn(self, choice: Choice) -> Effects:
        return open_lesson(self.context, choice.seat, self.match.game)

    def on_solo(self, choice: Choice) -> Effects:
        """Go to the map of the course, by way of home."""
        return Home(), choice._replace(action="solo", value="")

    def on_more(self, choice: Choice) -> Effects:
        """List in a menu the choices for which a page has buttons and a panel has no room."""
        context = self.context
        first = [Item(HOW_TO_PLAY, _("Learn by playing, in a minute"), choose=self.on_learn)]
        if self._is_unanswered(choice.seat):
            first.append(
                Item(PLAY_THE_COMPUTER, _("Challenges, levels and Sprint"), choose=self.on_solo)
            )

        def items(seat: int) -> list[Item]:
            setup = help_link(context, self._seats), game_item(context), rules_link(context)
            return [*first, name_item(context, seat), *setup]

        key = "name" if len(first) == 1 else first[1].row.key
        if len(first) > 1 and is_new_to(context, choice.seat, self.match.game):
            key = first[0].row.key
        return [Open(Menu(_("This match"), items, key))]

    def _is_unanswered(self, seat: int) -> bool:
        """Say whether the seat is here for a friend, who has not come."""
        return len(self.people) > 1 and len(self.context.stacks.company(seat)) == 1

    def _last_computer(self, seat: int) -> Seat | None:
        """Return the last computer opponent, if another card press should play it again."""
        opponent = self.context.settings[OPPONENT]
        if self.context.has.touch or opponent.is_person or seat not in self.ready_until:
            return None
        is_alone = self._is_unanswered(seat) and not self.context.stacks.game(1 - seat)
        return opponent if is_alone else None

    def _others(self, seat: int, match: Match) -> Actions:
        if seat not in match.people:
            return ()
        if not self.context.has.touch:
            return (Action("more", _("More"), RIGHT),)
        others = [
            Action("name", _("Your name"), RIGHT),
            Action("game", _("Game")),
            Action("rules", RULES),
            Action("help", HANDICAP.label),
            CHOOSE_LANGUAGE,
        ]
        if is_new_to(self.context, seat, match.game):
            others.append(Action("learn", HOW_TO_PLAY))
        if self._is_unanswered(seat):
            others.append(Action("solo", PLAY_THE_COMPUTER))
        return tuple(others)

    def _advice(self, seat: int, match: Match) -> Text:
        """Choose the one line of advice that is most useful just now."""
        context, touch = self.context, self.context.has.touch
        if touch and 1 - seat in context.expected and self._is_unanswered(seat):
            return _("Your friend opens the other link or code, which the computer shows.")
        if unusual := terms(context, match, seat):
            return unusual
        if seat in match.people and is_new_to(context, seat, match.game):
            game = game_title(match.game)
            return _("New to {game}?", game=game) if touch else _("New? ▶ for a lesson")
        if self._is_unanswered(seat) and not touch:
            return _("Alone? ▶ computer or lesson")
        if GAMES[match.game].public_layout:
            return _("A stack's top can fill a gap")
        return _("No turns: be quick!") if touch else _("In play, hold ◀ and ▶ to pause")
