"""The owner of a device that is somebody's own, whose results are kept before they give a name.

The first seat is the owner's. They can *lend* it, by picking another name or Guest while they have
the screen to themselves, and it is theirs again at the next start. A game for two or a party may
seat anyone there, and lasts only until the device is back at home.
"""

from collections.abc import Callable, Mapping
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu, link
from firmware.app.phrases import counted
from firmware.app.scene import Back, CloseMenus, Effect, Effects, Open
from firmware.app.settings import DEVICE_LANGUAGE, PAGE_LANGUAGE, SEATED, Help
from firmware.modes.people.help import help_mode, save_help, save_help_mode
from firmware.modes.people.name_entry import NameEntry
from firmware.modes.people.preferences import keep_guest_preferences
from firmware.storage.saves import OWNER, UNCLAIMED_UP_TO, SaveSettings
from firmware.words import Text, _
from game.contest.result import HandResult
from game.contest.seats import GUEST, Id, Seat
from game.ledger.facts import Claim, Naming, Same, SprintResult
from game.play.verdicts import NEVER

Unclaimed = Mapping[Id, HandResult | SprintResult]  # what a guest played alone, by id

_LENT_TO = "device-lent-to"  # a person, or _A_GUEST. Empty while the owner has it
_A_GUEST = "guest"


def welcome_owner(context: Context) -> Effects:
    """Give the saves of a start: the device has an owner, and it is lent to nobody."""
    if not context.has.owner:
        return ()
    sitter = context.sitter(0)
    if context.owner:
        return *context.claim_language(0, sitter), *lend(context, context.owner)
    if sitter:
        saves: list[Effect] = [*_keep_language(context, sitter)]
    else:
        sitter = context.new_id()
        saves = [context.new_fact(Naming(sitter, "")), *_keep_guest_choices(context, sitter)]
        saves.append(SEATED[0].set_to(sitter))
    return *saves, SaveSettings({OWNER: sitter, UNCLAIMED_UP_TO: context.saved.arrivals})


def _keep_language(context: Context, owner: Id) -> Effects:
    """Give a new owner the first seat's language, which until now stood for everyone's."""
    own, language = context.preferences(owner), context.preferences(None)[PAGE_LANGUAGE]
    return [own.set_to(PAGE_LANGUAGE, language)] if language and not own[PAGE_LANGUAGE] else ()


def _keep_guest_choices(context: Context, owner: Id) -> Effects:
    """Give a new owner the preferences and help that they chose as the first seat's guest."""
    saves: list[Effect] = [*keep_guest_preferences(context, 0, owner)]
    if (mode := help_mode(context, (GUEST, GUEST))) is not Help.OFF:
        seats = Seat(owner), GUEST
        saves.append(save_help_mode(context, seats, mode))
        saves += save_help(context, seats, context.settings.grades)
    return saves


def lend(context: Context, person: Id | None) -> Effects:
    """Note who has the device now."""
    lent_to = "" if person == context.owner else person or _A_GUEST
    if lent_to == context.saved.settings.get(_LENT_TO, ""):
        return ()
    return [SaveSettings({_LENT_TO: lent_to})]


def _holder(context: Context) -> Id | None:
    lent_to = str(context.saved.settings.get(_LENT_TO, ""))
    if lent_to == _A_GUEST:
        return None
    return (
        context.standings.notes.who(lent_to) if context.standings.name(lent_to) else context.owner
    )


def come_home(context: Context) -> Effects:
    """Seat whoever has the device, and make their language the one that visitors are shown."""
    holder, sitter = _holder(context), context.sitter(0)
    if holder != sitter:
        swap = [SEATED[1].set_to(sitter)] if holder and holder == context.sitter(1) else []
        return SEATED[0].set_to(holder), *swap
    language = context.languages.own[0]
    if language != context.settings[DEVICE_LANGUAGE]:
        return [DEVICE_LANGUAGE.set_to(language)]
    return ()


def offer_unclaimed(context: Context, results: Unclaimed | None) -> Effects:
    """Ask whether the owner played these. It is asked at each start until it has an answer."""
    answered = SaveSettings({UNCLAIMED_UP_TO: 0})
    if not results:
        return [answered] if context.has.owner else ()
    sprints = sum(isinstance(result, SprintResult) for result in results.values())
    played = counted(len(results) - sprints, sprints)

    def keep(choice: Choice) -> Effects:
        assert context.owner
        return Back(), context.new_fact(Claim(context.owner, tuple(results))), answered

    def items(seat: int) -> list[Item]:
        name = context.title(Seat(context.owner), "")
        yes = _("Yes, {name} did", name=name) if name else _("Yes, I did")
        return [
            Item(yes, _("Keeps {what}", what=played), choose=keep),
            Item(
                _("No, a guest did"),
                _("History can change it later"),
                choose=lambda choice: [Back(), answered],
            ),
        ]

    return [Open(Menu(_("Did you play alone here before?"), items), only=0)]


def add_name_item(context: Context, then: Callable[[Id, Text], Effects]) -> Item:
    """Make the row by which an owner with no name gives one. `then` is given their id and name."""
    owner = context.owner
    assert owner

    def rename(name: str) -> Effects:
        return context.new_fact(Naming(owner, name)), *then(owner, context.forms(name))

    def recognise(person: Id) -> Effects:
        name = context.title(Seat(person))
        return _ask_to_join(context, person, Choice(0, "", -NEVER), lambda both: then(both, name))

    entry = partial(NameEntry, context, rename, owner, recognise)
    return link(_("Add your name"), _("Your scores stay yours"), entry)


def this_is_me_item(context: Context, person: Id) -> Item:
    """Make the row by which someone else in the list turns out to be the owner."""

    def choose(choice: Choice) -> Effects:
        given_name = context.standings.notes.given_name
        if not (given_name(person) and given_name(context.owner)):
            return _ask_to_join(context, person, choice, lambda both: [CloseMenus()])
        name = context.title(Seat(person))
        body = _("This device will start as {name}. No scores change.", name=name)
        if_yes = SaveSettings({OWNER: person, _LENT_TO: ""}), CloseMenus()
        return [Open(Confirm(_are_you(name), body, choice, if_yes))]

    return Item(_("This is me"), _("And this device is mine"), choose=choose)


def _ask_to_join(
    context: Context, person: Id, choice: Choice, then: Callable[[Id], Effects]
) -> Effects:
    """Ask whether the owner and that person are one. `then` is given the id that they share."""

    def join(at: float) -> Effects:
        assert context.owner
        same = context.new_fact(Same(context.owner, person))
        both = context.saved.after(same).standings.notes.who(person)
        return same, *then(both), SaveSettings({_LENT_TO: ""})

    body = _("Their scores and yours become one. This cannot be undone.")
    return [Open(Confirm(_are_you(context.title(Seat(person))), body, choice, join))]


def _are_you(name: Text) -> Text:
    return _("Are you {name}?", name=name)
