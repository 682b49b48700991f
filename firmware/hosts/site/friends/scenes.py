"""The screens of a device's own app that lead to a distant table, or say why it is not there."""

import re
from collections.abc import Callable, Hashable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Notice
from firmware.app.effects import Choice
from firmware.app.scene import Back, Effects, Home, Open, Scene
from firmware.app.screens import (
    CARDS,
    LEFT,
    Action,
    DialogScreen,
    EntryScreen,
    HomeScreen,
    PosterScreen,
    Screen,
)
from firmware.app.waiting import HOME
from firmware.hosts.site.device import Device
from firmware.hosts.site.friends.end import End
from firmware.hosts.site.friends.hosting import Guest, Hosting
from firmware.hosts.site.friends.visiting import Visiting
from firmware.modes.backup.backup import Keeper
from firmware.modes.home.home import HomeScene
from firmware.modes.people.language import open_languages
from firmware.modes.people.name_entry import NameEntry
from firmware.modes.play.dealer import Dealer
from firmware.words import Text, _
from game.contest.seats import Id
from game.ledger.facts import Naming

INVITE = _("Invite a friend")
_A_FRIEND = _("A friend")
_BACK = Action("back", _("Back"), LEFT)
_YOUR_NAME = _("Your name")
# Translators: go on without giving a name.
_SKIP = Action("skip", _("Skip"))
_PASTE = _("Paste a link")
_IN_A_LINK = re.compile(r"#join=([A-Za-z0-9_-]{22})(?![A-Za-z0-9_-])")
_NO_CONNECTION = _("No connection")
_CHECK_THE_NETWORK = _("Check your network. Speedbox keeps trying, and nothing is lost.")
_TWO_VERSIONS = _("You have different versions")
_HOW_TO_UPDATE = _(
    "One of you has an older Speedbox. Stay online, end any match at home,"
    " and it updates by itself. Nothing is lost."
)
_FAREWELLS = {
    "ended": (_("This link has ended"), _("Your scores are kept. To play on, ask for a new link.")),
    "refused": (_("Someone else is playing"), _("Ask your friend for a new link.")),
    "replaced": (_("Someone else is playing"), _("Your scores and your match are kept.")),
    "nonsense": (
        _("Something went wrong."),
        _("Your friend's device sent something that Speedbox does not know. Your scores are kept."),
    ),
}


class InvitationScreen(DialogScreen):
    """Shows the link, which the script adds as a field and a code, and how things stand."""


class PasteScreen(DialogScreen):
    """Shows a field for a link that the device could not open by itself."""


class HomeWithFriends(HomeScene):
    """Shows home on a site that has a relay."""

    def __init__(
        self,
        device: Device,
        hosting: Hosting,
        visiting: Visiting,
        context: Context,
        dealer: Dealer,
        keeper: Keeper,
    ) -> None:
        super().__init__(context, dealer, keeper)
        self._device = device
        self._hosting = hosting
        self._visiting = visiting

    def screen(self, seat: int) -> HomeScreen:
        screen = super().screen(seat)
        if not self._device.has_relay:
            return screen
        ways = [Action("invite", INVITE)]
        if end := self._last_used():
            ways.append(Action("rejoin", _back_to(end)))
        return screen._replace(actions=(*screen.actions, *ways))

    def on_invite(self, choice: Choice) -> Effects:
        self._hosting.invite()
        return [Open(Inviting(self._context, self._hosting, self._visiting))]

    def on_rejoin(self, choice: Choice) -> Effects:
        end = self._last_used()
        return [Open(scene_for(self._context, end, self._hosting, self._visiting))] if end else ()

    def _last_used(self) -> End | None:
        """Return the end that has somebody to go back to. A friend who is waiting comes first."""
        if self._hosting.has_company:
            return self._hosting
        links = {end: end.link for end in (self._hosting, self._visiting)}
        used_at = {end: link.used_at for end, link in links.items() if link and link.other_key}
        return max(used_at, key=used_at.__getitem__, default=None)


def scene_for(context: Context, end: End, hosting: Hosting, visiting: Visiting) -> "LinkScene":
    if end is visiting:
        return Joining(context, visiting)
    if hosting.link and hosting.link.other_key:
        return AtOwnTable(context, hosting)
    return Inviting(context, hosting, visiting)


def secret_in(link: str) -> str | None:
    found = _IN_A_LINK.search(link)
    return found[1] if found else None


def open_link(context: Context, link: str, hosting: Hosting, visiting: Visiting) -> Effects:
    if not (secret := secret_in(link)):
        advice = _("Part of it may be missing. Ask your friend to send it again.")
        return [Open(Notice(_("This link does not work"), advice))]
    if hosting.link and hosting.link.secret == secret:
        advice = _("Send it to a friend. It is for their device.")
        invitation = Inviting(context, hosting, visiting)
        return Home(), Open(invitation), Open(Notice(_("That is your own link"), advice))
    visiting.open(secret)
    return Home(), Open(Joining(context, visiting))


def _back_to(end: End) -> Text:
    name = end.other_name
    return _("Back to {name}", name=name) if name else _("Back to your friend")


class LinkScene(Scene):
    """Shows one end's screen. If it `is_the_table`, the table's screens take its place."""

    is_the_table = True

    def __init__(self, context: Context, end: End) -> None:
        self._context = context
        self.end = end

    def advance(self, now: float) -> Effects:
        where, self.end.leaving_for = self.end.leaving_for, ""
        if where == "home" or not self.end.link:
            return [Home()]
        if where == "language":
            return open_languages(self._context, Choice(0, where, now))
        return self._ask_for_a_name() if where == "name" else ()

    @property
    def _lacks_a_name(self) -> bool:
        link = self.end.link
        return bool(link and link.person and not self.end.profile.name)

    def _ask_for_a_name(self) -> Effects:
        link, context = self.end.link, self._context
        if not (link and link.person):
            advice = _("To play under a name, pick it at home and open the link again.")
            return [Open(Notice(_("Playing as {name}", name=_("Guest")), advice))]
        person = link.person
        entry = NameEntry(context, lambda name: [context.new_fact(Naming(person, name))], person)
        return [Open(entry)]

    def on_name(self, choice: Choice) -> Effects:
        return self._ask_for_a_name()


class _HostScene(LinkScene):
    """Asks the host about anyone who wants a seat that is taken."""

    def __init__(self, context: Context, hosting: Hosting) -> None:
        super().__init__(context, hosting)
        self._hosting = hosting

    def advance(self, now: float) -> Effects:
        if effects := super().advance(now):
            return effects
        guest = self._hosting.knocking
        return [Open(_LetIn(self._hosting, guest))] if guest else ()


class Inviting(_HostScene):
    """Shows the link, and goes to the table when a friend sits down."""

    is_the_table = False

    def __init__(self, context: Context, hosting: Hosting, visiting: Visiting) -> None:
        super().__init__(context, hosting)
        self._visiting = visiting
        self._friend = self._seated_key

    @property
    def _seated_key(self) -> str:
        link = self._hosting.link
        return link.other_key if link and self._hosting.has_company else ""

    def screen(self, seat: int) -> InvitationScreen:
        link = self._hosting.link
        actions = [_BACK]
        if link and link.other_key:
            actions.append(Action("play", _back_to(self._hosting)))
        elif self._lacks_a_name:
            actions.append(Action("name", _YOUR_NAME))
        actions += Action("paste", _PASTE), Action("end", _("End this link"))
        return InvitationScreen(INVITE, self._standing(), tuple(actions))

    def _standing(self) -> Text:
        hosting = self._hosting
        if hosting.status == "unreachable":
            return _("No connection. Check your network. Speedbox keeps trying.")
        if hosting.has_another_release:
            return _(
                "Your friend has another version of Speedbox. The older one updates by itself."
            )
        if hosting.link and hosting.link.other_key:
            name = hosting.other_name or _A_FRIEND
            return _("{name} has joined. Anyone else must ask you first.", name=name)
        if hosting.is_opened:
            return _("Your friend has opened the link.")
        return _("Send the link, or let your friend scan the code.")

    def advance(self, now: float) -> Effects:
        before, self._friend = self._friend, self._seated_key
        if self._friend and self._friend != before:
            return self.on_play(Choice(0, "play", now))
        return super().advance(now)

    def on_play(self, choice: Choice) -> Effects:
        return Home(), Open(AtOwnTable(self._context, self._hosting))

    def on_paste(self, choice: Choice) -> Effects:
        return [Open(_Pasting(self._context, self._hosting, self._visiting))]

    def on_end(self, choice: Choice) -> Effects:
        def end(at: float) -> Effects:
            self._hosting.end()
            return [Home()]

        body = _("Nobody can use it again. Scores and any unfinished match are kept.")
        return [Open(Confirm(_("End this link?"), body, choice, end))]


class AtOwnTable(_HostScene):
    """Holds the host's place at the table, or says why the friend cannot be reached."""

    def screen(self, seat: int) -> Screen:
        if self._hosting.has_another_release:
            return DialogScreen(_TWO_VERSIONS, _HOW_TO_UPDATE, (HOME,))
        return DialogScreen(_NO_CONNECTION, _CHECK_THE_NETWORK, (HOME,))


class _LetIn(Scene):
    """Asks the host whether someone else may have the friend's seat."""

    def __init__(self, hosting: Hosting, guest: Guest) -> None:
        self._hosting = hosting
        self._guest = guest

    def screen(self, seat: int) -> DialogScreen:
        name = self._guest.profile and self._guest.profile.name
        title = _("{name} wants to play", name=name or _("Someone"))
        body = _("They have your link too. Let them take your friend's place?")
        if friend := self._hosting.other_name:
            body = _("They have your link too. Let them take {name}'s place?", name=friend)
        actions = Action("let_in", _("Let them in")), Action("back", _("No"), (*CARDS, *LEFT))
        return DialogScreen(title, body, actions)

    def advance(self, now: float) -> Effects:
        return () if self._hosting.knocking is self._guest else [Back()]

    def on_let_in(self, choice: Choice) -> Effects:
        self._hosting.let_in(self._guest, choice.at)
        return [Back()]

    def on_back(self, choice: Choice) -> Effects:
        self._hosting.refuse(self._guest)
        return [Back()]


class _Pasting(Scene):
    """Takes a link by hand, since an installed copy may not be given those that are tapped."""

    def __init__(self, context: Context, hosting: Hosting, visiting: Visiting) -> None:
        self._open = partial(open_link, context, hosting=hosting, visiting=visiting)

    def screen(self, seat: int) -> PasteScreen:
        advice = _("Copy the link that your friend sent, and paste it here.")
        return PasteScreen(_PASTE, advice, (_BACK, Action("open", _("Go on"), CARDS)))

    def on_open(self, choice: Choice) -> Effects:
        return self._open(choice.value)


class Joining(LinkScene):
    """Says who invites and asks for a yes. From then on it is the friend's place at the table."""

    def __init__(self, context: Context, visiting: Visiting) -> None:
        super().__init__(context, visiting)
        self._visiting = visiting

    def step(self, seat: int) -> Hashable:
        return tuple(action.name for action in self.screen(seat).actions)

    def screen(self, seat: int) -> Screen:
        visiting = self._visiting
        if visiting.farewell:
            return DialogScreen(*_FAREWELLS[visiting.farewell], (HOME,))
        if visiting.has_another_release:
            return DialogScreen(_TWO_VERSIONS, _HOW_TO_UPDATE, (HOME,))
        if visiting.status == "unreachable":
            return DialogScreen(_NO_CONNECTION, _CHECK_THE_NETWORK, (HOME,))
        if visiting.inviter is not None and not visiting.has_joined:
            return self._invitation(visiting.inviter)
        return DialogScreen(*self._waiting(), (HOME,))

    def _invitation(self, name: str) -> Screen:
        actions = Action("join", _("Join"), CARDS), Action("home", _("Not now"), LEFT)
        # Translators: it stands under the name of whoever sent the link.
        line = _("invites you to play")
        return PosterScreen(name or _A_FRIEND, line, emblem="cards", actions=actions)

    def _waiting(self) -> tuple[Text, Text]:
        visiting, name = self._visiting, self._visiting.other_name
        title = _("Waiting for {name}", name=name) if name else _("Waiting for your friend")
        if visiting.is_asking:
            return title, _("Someone else has joined by this link, so your friend must let you in.")
        if visiting.status == "connecting" or visiting.inviter is not None:
            return _("Connecting…"), ""
        if visiting.has_joined:
            return title, _(
                "They are away, or have lost their network. Play goes on when they are back."
            )
        return title, _(
            "Speedbox must be open on their device. If it is, this link is old: ask for a new one."
        )

    def on_join(self, choice: Choice) -> Effects:
        if self._lacks_a_name and self.end.link:
            return [Open(_FirstName(self._context, self.end.link.person, self._visiting.join))]
        self._visiting.join()
        return ()


class _FirstName(NameEntry):
    """Asks someone who is joining for a name, which they may skip."""

    def __init__(self, context: Context, person: Id, join: Callable[[], None]) -> None:
        def save(name: str) -> Effects:
            join()
            return [context.new_fact(Naming(person, name))]

        super().__init__(context, save, person)
        self._join = join

    def screen(self, seat: int) -> EntryScreen:
        screen = super().screen(seat)
        return screen._replace(label=_YOUR_NAME, actions=(*screen.actions, _SKIP))

    def act(self, choice: Choice) -> Effects | None:
        if choice.action != _SKIP.name:
            return super().act(choice)
        self._join()
        return [Back()]
