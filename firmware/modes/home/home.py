"""Home: the scene at the bottom of each seat's stack, from which everything starts."""

from collections.abc import Hashable

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.invite import accept, pairing
from firmware.app.phrases import game_title
from firmware.app.scene import Effects, Invitation, Join, Open, Scene, Shared
from firmware.app.screens import CARDS, LEFT, RIGHT, Action, Actions, HomeScreen
from firmware.app.settings import GAME, OPPONENT
from firmware.modes.backup.backup import Keeper
from firmware.modes.course import phrases as course_phrases
from firmware.modes.course.map import CourseMap
from firmware.modes.course.opponents import opponents_menu
from firmware.modes.course.progress import next_for, stars_at
from firmware.modes.course.starting import start_challenge
from firmware.modes.home.menus import main_menu
from firmware.modes.home.unfinished import resume_unfinished, unfinished_for
from firmware.modes.lessons.lesson import HOW_TO_PLAY, is_new_to, open_lesson
from firmware.modes.people.language import CHOOSE_LANGUAGE, GLOBE, open_languages
from firmware.modes.people.lineup import match_for, seated
from firmware.modes.people.naming import name_picker
from firmware.modes.people.owner import come_home
from firmware.modes.play.dealer import Dealer
from firmware.modes.play.match_scene import invitation_to
from firmware.modes.ready.game_items import choose_game, games_menu
from firmware.modes.ready.ready import PLAY_THE_COMPUTER, Ready, get_ready
from firmware.modes.scores.rankings import SCORES, scores_menu
from firmware.modes.sprint.links import open_linked_deal, open_shared_sprint
from firmware.modes.sprint.lobby import SPRINT, open_sprint, open_todays_deal, today_on_home
from firmware.words import Text, _, joined
from game.contest.seats import Seat
from game.course.challenges import CHALLENGES, COURSE, Challenge
from game.tables.moves import SEATS
from hal.events import MenuKey

_NOWHERE = Action("", keys=(MenuKey.ESCAPE,))  # it has nowhere left to go


class HomeScene(Scene):
    """Shows each seat what its main button would start, and what the other player is doing.

    Other scenes reach a game through it, by going home and making one of its choices.
    """

    idle_after = 45.0
    takes_notices = True

    def __init__(self, context: Context, dealer: Dealer, keeper: Keeper) -> None:
        self._context = context
        self._dealer = dealer
        self._keeper = keeper

    def step(self, seat: int) -> Hashable:
        """Identify the main action, and who would take it.

        It is unchanged by the other seat's Ready, so two can press at once.
        """
        main, prospect = self._main(seat)
        return main.name, prospect._replace(label=""), self._context.sitter(seat)

    def advance(self, now: float) -> Effects:
        context = self._context
        if context.has.owner and all(map(context.stacks.is_home, SEATS)):
            return come_home(context)
        return ()

    def screen(self, seat: int) -> HomeScreen:
        context, (main, prospect) = self._context, self._main(seat)
        others = self._on_a_page(seat, main) if context.has.touch else self._on_a_panel(seat)
        warning = self._keeper.warning(context)
        if warning:
            others = *others, Action("backups", warning.label)
        players = "" if main.name == "solo" else pairing(prospect.names)
        if main.name == "challenge":
            players = prospect.names[1]
        return HomeScreen(
            prospect.game,
            prospect.title,
            players,
            self._news(seat, main),
            prospect.terms,
            warning.note if warning else "",
            (main, *others, _NOWHERE),
            "" if main.name == "challenge" else self._course(seat),
        )

    def _course(self, seat: int) -> Text:
        """Give the seat's stars, and name its next challenge."""
        challenge = next_for(self._context, self._context.sitter(seat))
        total = course_phrases.total(stars_at(self._context, seat))
        if challenge is None:
            return joined(" · ", total, _("Every star!"))
        following = _("Next: {challenge}", challenge=course_phrases.title(challenge))
        return joined(" · ", total, following)

    def _offer_of(self, challenge: Challenge, seat: int) -> Invitation:
        """Describe a challenge. What it asks for stands in the opponent's place."""
        context, stars = self._context, stars_at(self._context, seat)
        goal = course_phrases.task(context, challenge, stars.get(challenge.key, 0))
        return Invitation(
            _("Next challenge") if stars else _("First challenge"),
            course_phrases.picture(challenge),
            course_phrases.title(challenge),
            ("", goal),
            course_phrases.total_of_all(stars),
        )

    def _main(self, seat: int) -> tuple[Action, Invitation]:
        """Choose what a card button does, and describe the game that it leads to."""
        context, theirs = self._context, self._their_game(seat)
        if theirs and (invitation := theirs.invitation(seat)):
            return Action(_way_into(theirs), invitation.label, CARDS), invitation
        if unfinished := unfinished_for(context, seat):
            return Action("resume", unfinished.label, CARDS), unfinished
        if context.has.one_screen and (challenge := next_for(context, context.sitter(seat))):
            offer = self._offer_of(challenge, seat)
            return Action("challenge", offer.label, CARDS), offer
        label = self._friend_label(seat)
        usual = invitation_to(context, match_for(context, seated(context)), seat, label)
        assert usual
        if context.has.one_screen:
            return Action("solo", PLAY_THE_COMPUTER, CARDS), usual
        return Action("friend", label, CARDS), usual

    def _friend_label(self, seat: int) -> Text:
        has, theirs = self._context.has, self._their_game(seat)
        if has.one_screen:
            return _("Two players")
        if theirs and seat not in theirs.people:
            return _("Ask to play")
        return _("Play a friend") if has.touch else _("Play")

    def _their_game(self, seat: int) -> Shared | None:
        return self._context.stacks.game(1 - seat)

    def _news(self, seat: int, main: Action) -> Text:
        context, other = self._context, 1 - seat
        if theirs := self._their_game(seat):
            name = context.player(other)
            if other in context.away:
                return _("{name} is away", name=name)
            # Someone who has opened a menu over a game for two is not waiting in it.
            place = context.stacks.front(other) if seat in theirs.people else theirs
            return place.doing(name)
        if main.name == "resume":
            return _("Not finished yet")
        if context.has.owner and context.sitter(seat) != context.owner:
            return _("Playing as {name}", name=context.title(Seat(context.sitter(seat))))
        return _("New? Press ▶") if _needs_the_lesson(context, seat) else ""

    def _on_a_panel(self, seat: int) -> Actions:
        """Return the actions of a panel's LEFT and RIGHT.

        The globe leads to the language, for someone who cannot read this one.
        """
        menu = Action("menu", joined(" ", GLOBE, _("Menu")), LEFT)
        if _needs_the_lesson(self._context, seat):
            return menu, Action("first_lesson", _("Learn"), RIGHT)
        return menu, Action("solo", _("Solo"), RIGHT)

    def _on_a_page(self, seat: int, main: Action) -> Actions:
        context = self._context
        actions = (
            Action("friend", self._friend_label(seat)),
            Action("solo", PLAY_THE_COMPUTER, RIGHT),
            Action("game", game_title(context.settings[GAME])),
            Action("sprint", SPRINT),
            *today_on_home(context, seat),
            Action("scores", SCORES),
            Action("learn", HOW_TO_PLAY),
            Action("name", context.sitter_name(seat) or _("Your name")),
            Action("menu", _("Menu"), LEFT),
            CHOOSE_LANGUAGE,
        )
        return tuple(action for action in actions if action.name != main.name)

    def on_friend(self, choice: Choice) -> Effects:
        """Go to a match for two. If home has shown it, this press also counts as Ready."""
        if self._context.has.one_screen:
            return self.on_set_up(choice)
        return self.on_rematch(choice)

    def on_rematch(self, choice: Choice) -> Effects:
        return *self.on_set_up(choice), choice._replace(action="ready")

    def on_set_up(self, choice: Choice) -> Effects:
        """Go to the ready screen for two, which the other seat may have opened already."""
        theirs = self._their_game(choice.seat)
        if isinstance(theirs, Ready) and choice.seat in theirs.people:
            return [Join(choice.seat)]
        return get_ready(self._context, self._dealer, choice.seat, Seat())

    def on_join(self, choice: Choice) -> Effects:
        return accept(self._main(choice.seat)[1], choice)

    def on_resume(self, choice: Choice) -> Effects:
        theirs = self._their_game(choice.seat)
        if theirs and theirs.holds_the_match:
            return self.on_join(choice)
        return resume_unfinished(self._context, self._dealer, choice)

    def on_solo(self, choice: Choice) -> Effects:
        return [Open(CourseMap(self._context, self._dealer, choice.seat, choice.value))]

    def on_challenge(self, choice: Choice, is_helped: bool = False) -> Effects:
        """Start the challenge that the choice names, or else the seat's next."""
        player = self._context.sitter(choice.seat)
        challenge = CHALLENGES.get(choice.value) or next_for(self._context, player)
        if challenge is None:
            return self.on_solo(choice)
        return start_challenge(self._context, self._dealer, challenge, choice, is_helped)

    def on_helped_challenge(self, choice: Choice) -> Effects:
        return self.on_challenge(choice, is_helped=True)

    def on_first_lesson(self, choice: Choice) -> Effects:
        """Open the lesson over Solo's screens, since it has borrowed Solo's button."""
        solo = opponents_menu(self._context, self._dealer, on_sprint=True)
        game = self._context.settings[GAME]
        learn = self.on_challenge if game == COURSE[0].key else self.on_learn
        return *self.on_solo(choice), Open(solo), *learn(choice._replace(value=game))

    def on_against(self, choice: Choice) -> Effects:
        """Deal against the computer player that the choice names."""
        ready = get_ready(self._context, self._dealer, choice.seat, Seat.parse(choice.value))
        return *ready, choice._replace(action="ready")

    def on_sprint(self, choice: Choice) -> Effects:
        return open_sprint(self._context, self._dealer)

    def on_sprint_by_link(self, choice: Choice) -> Effects:
        """Open the sprint whose deal a link names.

        A link can come in the middle of anything, so home must first settle who is here.
        """
        sprint = open_linked_deal(self._context, self._dealer, choice.value)
        return *self.advance(choice.at), *sprint

    def on_shared_sprint(self, choice: Choice) -> Effects:
        sprint = open_shared_sprint(self._context, self._dealer, choice.value)
        return *self.advance(choice.at), *sprint

    def on_today(self, choice: Choice) -> Effects:
        return open_todays_deal(self._context, self._dealer)

    def on_game(self, choice: Choice) -> Effects:
        return [Open(games_menu(self._context))]

    def on_choose_game(self, choice: Choice) -> Effects:
        return choose_game(self._context, choice.seat, choice.value)

    def on_scores(self, choice: Choice) -> Effects:
        return [Open(scores_menu(self._context))]

    def on_learn(self, choice: Choice) -> Effects:
        return open_lesson(self._context, choice.seat, self._context.settings[GAME])

    def on_name(self, choice: Choice) -> Effects:
        return [Open(name_picker(self._context, choice.seat))]

    def on_menu(self, choice: Choice) -> Effects:
        return [Open(main_menu(self._context, self._dealer, self._keeper))]

    def on_backups(self, choice: Choice) -> Effects:
        warning = self._keeper.warning(self._context)
        return warning.choose(choice) if warning and warning.choose else ()

    def on_language(self, choice: Choice) -> Effects:
        return open_languages(self._context, choice)


def _needs_the_lesson(context: Context, seat: int) -> bool:
    """Say whether a panel should point to the lesson. A page has a button for it."""
    if context.has.touch or not context.settings[OPPONENT].is_person or stars_at(context, seat):
        return False
    return is_new_to(context, seat, context.settings[GAME])


def _way_into(game: Shared) -> str:
    """Name the action as it was before the other seat went in, so that two can press at once."""
    if isinstance(game, Ready):
        return "friend"
    return "resume" if game.holds_the_match else "join"
