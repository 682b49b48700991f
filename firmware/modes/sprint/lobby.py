"""Before a sprint: the deal's number, the names, and whether the other seat is in."""

from collections.abc import Collection, Hashable
from copy import copy

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice, ShareDeal, Tell
from firmware.app.menu import Item, Menu
from firmware.app.phrases import sprint_time
from firmware.app.scene import Back, Effects, Enter, Home, Invitation, Join, Open
from firmware.app.screens import CARDS, LEFT, RIGHT, Action, DealScreen
from firmware.app.waiting import WAITING, Waiting
from firmware.modes.people.language import CHOOSE_LANGUAGE, open_languages
from firmware.modes.people.lineup import seated
from firmware.modes.people.naming import name_picker
from firmware.modes.play.dealer import Dealer
from firmware.modes.sprint.live import start_sprint
from firmware.modes.sprint.results import RUN_ALONE, fresh_deal, sharing
from firmware.modes.sprint.session import Session
from firmware.words import Text, _
from game.sprint.deals import DEALS
from hal.events import MenuKey

_PLACES = {"hundreds": 100, "tens": 10, "ones": 1}  # each digit stands over its button
_ACTIONS = (
    *(Action(name, f"+{_PLACES[name]}", (CARDS[i],)) for i, name in enumerate(_PLACES, 1)),
    Action("up", keys=(MenuKey.UP,)),
    Action("down", keys=(MenuKey.DOWN,)),
    Action("number"),
    Action("home", _("Back"), LEFT),
)
# Translators: orders of the cards, each known by its number.
_EARLIER = Action("earlier", _("Deals"), CARDS[:1])
# Translators: the game for one, 25 cards against the clock.
SPRINT = _("Sprint")


def open_sprint(context: Context, dealer: Dealer, deal: int | None = None) -> Effects:
    """Go to that deal, or else a fresh one."""
    session = Session(context, dealer.choose)
    session.deal = deal or session.deal
    return Home(), Enter(SprintLobby(session))


def open_sprint_by_link(context: Context, dealer: Dealer, number: str) -> Effects:
    """`number` is as a link has it."""
    if deal := _deal_numbered(number):
        return open_sprint(context, dealer, deal)
    body = _("This link names no deal. Deals go from 1 to {last}.", last=DEALS[-1])
    return [Open(Notice(SPRINT, body))]


def sprint_item(context: Context, dealer: Dealer) -> Item:
    note = _("25 cards against the clock")
    return Item(SPRINT, note, choose=lambda choice: open_sprint(context, dealer))


def _deal_numbered(text: str) -> int | None:
    return next((deal for deal in DEALS if str(deal) == text.lstrip(" 0")), None)


class SprintLobby(Waiting):
    """Sets the deal, and starts it once each runner is ready. The other seat can join it."""

    takes_notices = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self.session = session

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
        if session.history(seat).bests:
            actions += _EARLIER, fresh_deal(session, ())
        else:
            actions.append(fresh_deal(session, CARDS[:1]))
        actions += _ACTIONS
        actions.append(RUN_ALONE if seat in self.ready_until else Action("name", _("Name"), RIGHT))
        if has.one_screen and len(self.people) == 1:
            actions.append(Action("two", _("Two players")))
        if has.touch:
            actions.append(CHOOSE_LANGUAGE)
        actions += sharing(self.context)
        name = self.context.billing(session.seats, seat)[0]
        return DealScreen(name, session.deal, self._best(seat), self._news(seat), tuple(actions))

    def act(self, choice: Choice) -> Effects | None:
        deal = self.session.deal
        if place := _PLACES.get(choice.action):
            deal += place * (-9 if deal // place % 10 == 9 else 1)
        elif choice.action in ("up", "down"):
            deal = (deal - (0 if choice.action == "up" else 2)) % len(DEALS) + 1
        elif choice.action == "number":
            deal = _deal_numbered(choice.value) or deal
        else:
            return super().act(choice)
        self.session.deal = deal
        self.ready_until.clear()
        return ()

    def go(self, choice: Choice) -> Effects:
        self._settle_the_deal()
        return start_sprint(self.session, self.people, choice.at)

    def on_two(self, choice: Choice) -> Effects:
        """With no screen of their own to join from, a friend is let in by the runner."""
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
        """List the deals on which this runner has a ghost, the fastest first."""

        def item(label: Text, note: Text, time: Text, action: str, deal: str) -> Item:
            def choose(picked: Choice) -> Effects:
                return Back(), picked._replace(action=action, value=deal)

            return Item(label, note, time, choose=choose, key=deal or action)

        items = [item(_("New deal"), _("One with no ghost"), "", "fresh", "")]
        for ghost in self.session.history(choice.seat).bests:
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
        if history.best:
            return _("Best ever {time}", time=sprint_time(history.best.time))
        return _("25 cards. Go fast!")

    def _news(self, seat: int) -> Text:
        if 1 - seat not in self.people:
            return ""
        return self.news(seat) or _("Side by side with {name}", name=self.name(1 - seat))
