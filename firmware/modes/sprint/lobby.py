"""Before a sprint: the deal's number, the names, and whether the other seat is in."""

from collections.abc import Collection, Hashable
from copy import copy

from firmware.app.context import Context
from firmware.app.effects import Choice, ShareDeal, Tell
from firmware.app.menu import Item, Menu
from firmware.app.phrases import sprint_time
from firmware.app.scene import Back, Effects, Enter, Home, Invitation, Join, Open
from firmware.app.screens import CARDS, LEFT, RIGHT, Action, Actions, DealScreen
from firmware.app.waiting import WAITING, Waiting
from firmware.modes.lessons.lesson import HOW_TO_PLAY, open_lesson
from firmware.modes.people.language import CHOOSE_LANGUAGE, open_languages
from firmware.modes.people.lineup import seated
from firmware.modes.people.naming import name_picker
from firmware.modes.play.dealer import Dealer
from firmware.modes.sprint.live import start_sprint
from firmware.modes.sprint.results import RUN_ALONE, fresh_deal, sharing
from firmware.modes.sprint.session import Session, history_of
from firmware.words import Text, _, joined, ngettext
from game.sprint.daily import deal_of
from game.sprint.deals import DEALS
from game.sprint.history import History
from game.tables.speed import Speed
from hal.events import MenuKey

_PLACES = {"hundreds": 100, "tens": 10, "ones": 1}  # each digit stands over its button
_ACTIONS = (
    *(Action(name, f"+{_PLACES[name]}", (CARDS[i],)) for i, name in enumerate(_PLACES, 1)),
    Action("up", keys=(MenuKey.UP,)),
    Action("down", keys=(MenuKey.DOWN,)),
    Action("number"),
)
# Translators: orders of the cards, each known by its number.
_EARLIER = Action("earlier", _("Deals"), CARDS[:1])
# Translators: the game for one, 25 cards against the clock.
SPRINT = _("Sprint")
# Translators: the order of the cards that everyone gets today. It is not a bargain.
TODAYS_DEAL = _("Today's deal")
_ABOUT = _("Race through 25 cards. Play a card one higher or one lower than a pile.")


def open_sprint(context: Context, dealer: Dealer, deal: int | None = None) -> Effects:
    """Go to that deal, or else a fresh one."""
    session = Session(context, dealer.choose)
    session.deal = deal or session.deal
    return Home(), Enter(SprintLobby(session))


def open_todays_deal(context: Context, dealer: Dealer) -> Effects:
    today = context.today
    return open_sprint(context, dealer, today and deal_of(today))


def today_on_home(context: Context, seat: int) -> Actions:
    """Offer today's deal with the seat's best on it and its days, if the date is known."""
    if not (today := context.today):
        return ()
    history = history_of(context, seat, context.sitter(seat))
    best = history.best_on(deal_of(today))
    time, days = sprint_time(best.time) if best else "", history.days.played
    # Translators: the days on which the day's deal was played. They need not be in a row.
    played = ngettext("{n} day", "{n} days", days) if days else ""
    return (Action("today", joined("\n", TODAYS_DEAL, time, played)),)


def sprint_item(context: Context, dealer: Dealer) -> Item:
    """Make the menu row for Sprint.

    Its spare button leads to today's deal, for which a panel's home has no room.
    """
    note = _("25 cards against the clock")
    item = Item(SPRINT, note, choose=lambda choice: open_sprint(context, dealer))
    today = Item(_("Today"), choose=lambda choice: open_todays_deal(context, dealer))
    return item._replace(shortcut=today) if context.today else item


def _days_played(history: History) -> Text:
    days = history.days.played
    return ngettext("{n} day played", "{n} days played", days) if days else ""


def deal_numbered(text: str) -> int | None:
    return next((deal for deal in DEALS if str(deal) == text.lstrip(" 0")), None)


class SprintLobby(Waiting):
    """Sets the deal, and starts it once each runner is ready. The other seat can join it."""

    takes_notices = True

    def __init__(self, session: Session, explains: bool = False) -> None:
        """With `explains`, it describes the game to someone who has come by a link."""
        super().__init__(session.context)
        self.session = session
        self._explains = explains

    @property
    def people(self) -> Collection[int]:
        return self.context.stacks.seats_in(self)

    def doing(self, name: Text) -> Text:
        return self.session.doing(name)

    def invitation(self, seat: int) -> Invitation:
        names = self.name(seat), self.name(1 - seat)
        return Invitation(_("Join"), "sprint", SPRINT, names, makes_ready=False)

    def step(self, seat: int) -> Hashable:
        return len(self.people), seat in self.ready_until, seated(self.context)[seat]

    def advance(self, now: float) -> Effects:
        if (seats := seated(self.context)) != self.session.seats:
            self.session.seats = seats
            self.ready_until.clear()
        return super().advance(now)

    def screen(self, seat: int) -> DealScreen:
        session, has = self.session, self.context.has
        keys = () if seat in self.ready_until else (MenuKey.ENTER,)
        actions = [Action("ready", _("Go"), CARDS[4:], keys)]
        if has.touch and seat in self.ready_until:
            actions = [WAITING]
        if self._explains:
            actions.append(Action("learn", HOW_TO_PLAY))
        if not session.friend:
            actions += self._other_deals(seat)
        actions.append(Action("home", _("Back"), LEFT))
        actions.append(RUN_ALONE if seat in self.ready_until else Action("name", _("Name"), RIGHT))
        if has.one_screen and len(self.people) == 1 and not session.friend:
            actions.append(Action("two", _("Two players")))
        if has.touch:
            actions.append(CHOOSE_LANGUAGE)
        if not session.friend:
            actions += sharing(self.context, _("Share this deal"))
        name = self.context.billing(session.seats, seat)[0]
        screen = DealScreen(name, session.deal, self._best(seat), self._news(seat), tuple(actions))
        is_new_here = self._explains and not session.history(seat).runs
        return screen._replace(about=_ABOUT if is_new_here else "", challenge=self._challenge())

    def _other_deals(self, seat: int) -> Actions:
        if self.session.history(seat).bests:
            return _EARLIER, fresh_deal(self.session, ()), *_ACTIONS
        return fresh_deal(self.session, CARDS[:1]), *_ACTIONS

    def _challenge(self) -> Text:
        if not (friend := self.session.friend):
            return ""
        name, time = self.session.friends_name, sprint_time(friend.run.ghost.time)
        return _("{name} took {time}. Can you beat it?", name=name, time=time)

    def act(self, choice: Choice) -> Effects | None:
        deal = self.session.deal
        if place := _PLACES.get(choice.action):
            deal += place * (-9 if deal // place % 10 == 9 else 1)
        elif choice.action in ("up", "down"):
            deal = (deal - (0 if choice.action == "up" else 2)) % len(DEALS) + 1
        elif choice.action == "number":
            deal = deal_numbered(choice.value) or deal
        else:
            return super().act(choice)
        self.session.deal = deal
        self.ready_until.clear()
        return ()

    def go(self, choice: Choice) -> Effects:
        self._settle_the_deal()
        return start_sprint(self.session, self.people, choice.at)

    def on_two(self, choice: Choice) -> Effects:
        """Bring the other seat in, for a friend who has no screen of their own to join from."""
        return [Join(1 - choice.seat)]

    def on_share(self, choice: Choice) -> Effects:
        self._settle_the_deal()
        return [ShareDeal(self.session.deal)]

    def _settle_the_deal(self) -> None:
        if self.session.deal not in DEALS:  # the digits pass through 000
            self.session.pick_a_fresh_deal()

    def on_fresh(self, choice: Choice) -> Effects:
        self.session.pick_a_fresh_deal()
        self.ready_until.clear()
        return ()

    def on_earlier(self, choice: Choice) -> Effects:
        """List today's deal, and those on which this runner has a ghost, the fastest first."""

        def item(label: Text, note: Text, time: Text, action: str, deal: str) -> Item:
            def choose(picked: Choice) -> Effects:
                return Back(), picked._replace(action=action, value=deal)

            return Item(label, note, time, choose=choose, key=deal or action)

        history = self.session.history(choice.seat)
        items = [item(_("New deal"), _("One with no ghost"), "", "fresh", "")]
        ghosts = history.bests
        if today := self.context.today:
            best = history.best_on(deal_of(today))
            note, time = _days_played(history), sprint_time(best.time) if best else ""
            items.append(item(TODAYS_DEAL, note, time, "number", str(deal_of(today))))
            ghosts = [each for each in ghosts if each != best]
        for ghost in ghosts:
            # Translators: a noun: one order of the cards, known by its number.
            label, time = _("Deal {deal}", deal=ghost.deal), sprint_time(ghost.time)
            items.append(item(label, _("Race your best time"), time, "number", str(ghost.deal)))
        return [Open(Menu(_("Deals"), lambda seat: items))]

    def on_alone(self, choice: Choice) -> Effects:
        """Run without the other, who is left with this screen to themselves."""
        seat = choice.seat
        news = Tell(1 - seat, _("{name} is sprinting alone", name=self.name(seat)))
        own = SprintLobby(copy(self.session))
        return news, Home(), Enter(own), choice._replace(action="ready")

    def on_learn(self, choice: Choice) -> Effects:
        return open_lesson(self.context, choice.seat, Speed.name)

    def on_name(self, choice: Choice) -> Effects:
        return [Open(name_picker(self.context, choice.seat))]

    def on_home(self, choice: Choice) -> Effects:
        seat = choice.seat
        if 1 - seat not in self.people or self.context.has.one_screen:
            return [Home()]
        return Tell(1 - seat, _("{name} left", name=self.name(seat))), Home()

    def on_language(self, choice: Choice) -> Effects:
        return open_languages(self.context, choice)

    def _best(self, seat: int) -> Text:
        history = self.session.history(seat)
        if self.session.deal not in DEALS:
            return _("Any new deal")
        if here := history.best_on(self.session.deal):
            return _("Best here {time}", time=sprint_time(here.time))
        if self.session.friend:
            return ""
        if history.best:
            return _("Best ever {time}", time=sprint_time(history.best.time))
        return _("25 cards. Go fast!")

    def _news(self, seat: int) -> Text:
        if 1 - seat not in self.people:
            days = _days_played(self.session.history(seat))
            return joined(" · ", TODAYS_DEAL, days) if self.session.day else ""
        return self.news(seat) or _("Side by side with {name}", name=self.name(1 - seat))
