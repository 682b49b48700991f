"""Between a party's matches: calling two people to the seats, and the ways out.

The checkpoint holds the whole party and is saved with every change, so a restart comes back here.
The seats' names follow whoever is called, for their language and preferences. On the way
home they go back to those who last sat down.
"""

from collections.abc import Callable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm, Request
from firmware.app.effects import Choice, Tell
from firmware.app.menu import Item, Menu
from firmware.app.phrases import GUEST
from firmware.app.scene import CloseMenus, Effect, Effects, Enter, Home, Invitation, Open
from firmware.app.screens import LEFT, RIGHT, Action, VersusScreen
from firmware.app.settings import SEATED
from firmware.modes.party import phrases
from firmware.modes.party.corrected import corrected_party
from firmware.modes.party.crown import crown
from firmware.modes.party.lineup import ask_to_leave, lineup_menu
from firmware.modes.people.language import CHOOSE_LANGUAGE, open_languages
from firmware.modes.people.lineup import match_for
from firmware.modes.play.dealer import Dealer
from firmware.modes.play.match_scene import MatchScene, invitation_to, terms
from firmware.modes.play.one_match import corrected_score, end_match
from firmware.modes.play.pause import BACK_TO_HOME, LATER
from firmware.modes.play.recorder import crown_by_walkover, save_checkpoint, save_party_result
from firmware.modes.ready.ready import READY
from firmware.words import Text, _
from game.contest.checkpoint import Checkpoint
from game.contest.match import Match
from game.contest.party import KnockOut, Party, WinnerStays
from game.contest.result import Chairs
from game.contest.seats import seats_of
from game.tables.moves import SEATS

_LEAVE = Action("quit", _("Leave"), LEFT)


def carry_on_with_party(context: Context, dealer: Dealer, checkpoint: Checkpoint) -> Effects:
    """Go on with a party from wherever it stands: before a match, during one, or after it."""
    match, party = checkpoint.match, checkpoint.match.party
    assert party
    if match.winner is not None:
        party = party.after(match.winner, match.hands)
    elif checkpoint.begun or match.hands:
        return _take_up(context, dealer, checkpoint, party)
    return _call(context, dealer, party, party)


def _take_up(context: Context, dealer: Dealer, checkpoint: Checkpoint, party: Party) -> Effects:
    """Go back to an unfinished match, unless a correction has changed who plays it, or won it."""
    corrected = corrected_party(party, context.saved)
    if isinstance(party, WinnerStays):
        party = party.known_as(context.standings.notes.who)
    if corrected.seated != party.seated or corrected.champion:
        return _call(context, dealer, party, corrected)
    match = corrected_score(checkpoint.match, context.standings.notes)._replace(party=corrected)
    checkpoint = checkpoint._replace(match=match)
    if match.winner is None:
        return *_seat(context, party.seated), Enter(Recall(context, dealer, checkpoint))
    earned = save_party_result(match, match.hands[-1].hand)
    return earned, *carry_on_with_party(context, dealer, checkpoint)


def quit_party(context: Context, dealer: Dealer, match: Match, choice: Choice) -> Effects:
    """Open the menu of ways to leave a party whose match has been dealt."""
    party = match.party
    assert party
    return [Open(_ways_out(context, dealer, lambda: party, is_dealt=True))]


class CallToSeats(MatchScene):
    """Shows each seat who sits in it, and deals once both are ready."""

    takes_notices = True
    follows_corrections = True
    go_label = READY

    def __init__(self, context: Context, dealer: Dealer, party: Party) -> None:
        super().__init__(context)
        self._dealer = dealer
        self.party = party
        self._standings = context.standings  # with which the party agrees

    @property
    def match(self) -> Match:
        return _match(self.context, self.party)

    @property
    def holds_the_match(self) -> bool:
        return True

    def invitation(self, seat: int) -> Invitation | None:
        invitation = invitation_to(self.context, self.match, seat, self.go_label)
        return invitation and invitation._replace(title=phrases.title_of(self.party))

    def screen(self, seat: int) -> VersusScreen:
        others = [_LEAVE, Action("names", _("Names"), RIGHT), BACK_TO_HOME]
        if self.context.has.touch:
            others.append(CHOOSE_LANGUAGE)
        return self._versus(seat, self.actions(seat, self.go_label, *others))

    def _versus(self, seat: int, actions: tuple[Action, ...], last: Text = "") -> VersusScreen:
        context, party, match = self.context, self.party, self.match
        names = context.titles(match.seats, seat, (GUEST, GUEST))
        sitter = phrases.who_sits_here(context, party, seat)
        news = self.news(seat)
        lines = sitter, news or last or phrases.who_is_next(context, party)
        if match.auto_handicap or any(match.help_given):
            lines = news or sitter, terms(context, match, seat)
        return VersusScreen(
            phrases.title_of(party),
            phrases.stage(party),
            names,
            lines,
            actions,
            queue=phrases.queue_of(context, party),
            bracket=phrases.bracket_of(context, party),
        )

    def change(self, party: Party) -> Effects:
        before, self.party = self.party, party
        return *_keep(self.context, before, party), *self._crown()

    def advance(self, now: float) -> Effects:
        return self._crown() or self._follow_corrections() or super().advance(now)

    def _crown(self) -> Effects:
        party = self.party
        return crown(self.context, party) if isinstance(party, KnockOut) and party.champion else ()

    def _follow_corrections(self) -> Effects:
        """Bring the party into line with any change to the standings.

        One seat can go and correct a result, or remove a name, while the other waits here.
        """
        if self._standings is self.context.standings:
            return ()
        self._standings = self.context.standings
        party = _as_it_stands(self.context, self.party)
        if party == self.party:
            return ()
        self.ready_until.clear()
        return self.change(party)

    def go(self, choice: Choice) -> Effects:
        party = self.party._replace(sat=self.party.seated)
        seating = _seat(self.context, party.seated)
        return *seating, *self._dealer.deal(_match(self.context, party), choice.at)

    def on_language(self, choice: Choice) -> Effects:
        return open_languages(self.context, choice)

    def on_home(self, choice: Choice) -> Effects:
        return _put_aside(self.context, self.party, choice.seat)

    def on_names(self, choice: Choice) -> Effects:
        return [Open(lineup_menu(self.context, self))]

    def on_quit(self, choice: Choice) -> Effects:
        return [Open(_ways_out(self.context, self._dealer, lambda: self.party, is_dealt=False))]


class Recall(CallToSeats):
    """Calls two people back to the seats that they had, in a match that is unfinished."""

    follows_corrections = False  # its score is the checkpoint's
    go_label = _("Resume")

    def __init__(self, context: Context, dealer: Dealer, checkpoint: Checkpoint) -> None:
        assert checkpoint.match.party
        super().__init__(context, dealer, checkpoint.match.party)
        self._checkpoint = checkpoint

    @property
    def match(self) -> Match:
        return self._checkpoint.match

    def screen(self, seat: int) -> VersusScreen:
        actions = self.actions(seat, self.go_label, _LEAVE, LATER)
        mine, theirs = self.match.wins_from(seat)
        score = _("Score {mine}-{theirs}", mine=mine, theirs=theirs)
        return self._versus(seat, actions, score if mine or theirs else _("Play on?"))

    def _follow_corrections(self) -> Effects:
        """Change nothing, since a match that has been dealt keeps its players."""
        return ()

    def go(self, choice: Choice) -> Effects:
        seating = _seat(self.context, self.party.seated)
        return *seating, *self._dealer.resume(self._checkpoint, choice.at)

    def on_quit(self, choice: Choice) -> Effects:
        return quit_party(self.context, self._dealer, self.match, choice)


def _put_aside(context: Context, party: Party, seat: int) -> Effects:
    """Take a seat home. The last to go takes the called names out of the seats."""
    is_last = context.has.one_screen or len(context.stacks.company(seat)) == 1
    return *(_seat(context, party.sat) if is_last else ()), Home()


def _ways_out(
    context: Context, dealer: Dealer, party_now: Callable[[], Party], is_dealt: bool
) -> Menu:
    """Make the menu of ways to leave a party, put it aside or end it.

    Until a match is dealt, the other seat can change the party while this menu is open.
    """

    def later(choice: Choice) -> Effects:
        return _put_aside(context, party_now(), choice.seat)

    def leave(seat: int, choice: Choice) -> Effects:
        party = party_now()
        name = phrases.name_of(context, party.seated[seat])

        def go(at: float) -> Effects:
            news = Tell(1 - choice.seat, _("{name} left the party", name=name))
            call = context.stacks.game(choice.seat)
            if isinstance(call, CallToSeats) and not is_dealt:  # the other seat keeps its menus
                return news, CloseMenus(), *call.change(party.without_seat(seat))
            return news, *_call(context, dealer, party, party.without_seat(seat))

        if is_dealt and isinstance(party, WinnerStays) and seat != party.holder:
            title = _("{name} leaves?", name=name)
            return [Open(Confirm(title, _("This ends the match."), choice, go))]
        return ask_to_leave(context, party_now, seat, choice, go)

    def again(choice: Choice) -> Effects:
        def restart(at: float) -> Effects:
            return _call(context, dealer, party_now(), party_now())

        return _ask_both(context, _("Start this match again?"), choice, restart)

    def end(choice: Choice) -> Effects:
        def ended(at: float) -> Effects:
            return *_seat(context, party_now().sat), *end_match(context, choice.seat)

        if isinstance(party_now(), KnockOut):
            return _ask_both(context, _("End the knock-out?"), choice, ended)
        body = _("This ends the queue and the streak.")
        return [Open(Confirm(_("End the party?"), body, choice, ended))]

    def leaves(seat: int) -> Item:
        party = party_now()
        label = _("{name} leaves", name=phrases.name_of(context, party.seated[seat]))
        note = (
            _("The other player wins") if isinstance(party, KnockOut) else _("The next one plays")
        )
        key = f"leave {party.seated[seat] or seat}"
        return Item(label, note, choose=partial(leave, seat), key=key)

    def items(reader: int) -> list[Item]:
        items = [Item(_("Later"), _("It waits for you at home"), choose=later), *map(leaves, SEATS)]
        if is_dealt:
            items.append(Item(_("Start again"), _("For a wrong name or side"), choose=again))
        return [*items, Item(_("End the party"), _("For everyone"), choose=end)]

    return Menu(phrases.title_of(party_now()), items)


def _ask_both(
    context: Context, question: Text, choice: Choice, if_yes: Callable[[float], Effects]
) -> Effects:
    """Ask the other player to agree. If they have gone, nobody waits for them."""
    stacks, other = context.stacks, 1 - choice.seat
    game = stacks.game(choice.seat)

    def is_alone() -> bool:
        return stacks.game(other) is not game or not context.is_present(other)

    def are_both_in_it() -> bool:
        return stacks.game(choice.seat) is game and stacks.game(other) is game

    if is_alone():
        body = _("It cannot be undone.")
        return [Open(Confirm(question, body, choice, if_yes, is_wanted=is_alone))]
    names = context.player(choice.seat), context.player(other)
    request = Request(names, question, choice, if_yes, are_both_in_it)
    return CloseMenus(), *request.send()


def _call(context: Context, dealer: Dealer, before: Party, party: Party) -> Effects:
    """Save the party as it now stands, and call its next two players to the seats."""
    party = _as_it_stands(context, party)
    return *_keep(context, before, party), Enter(CallToSeats(context, dealer, party))


def _as_it_stands(context: Context, party: Party) -> Party:
    """Apply the corrections, removals and merges that were made since the party's last call."""
    party = corrected_party(party, context.saved)
    for person in party.line:
        if person and not context.standings.name(person):
            party = party.without(person)
    return party


def _keep(context: Context, before: Party, party: Party) -> Effects:
    """Save a changed party, and seat its people.

    Only a crown by walkover is saved here. One that a hand won was saved with that hand.
    """
    saves: list[Effect] = [save_checkpoint(Checkpoint(_match(context, party)))]
    if not party.champion:
        return *saves, *_seat(context, party.seated)
    if isinstance(party, KnockOut) and party.was_played and not before.champion:
        saves.append(context.new_fact(crown_by_walkover(party)))
    return *saves, *_seat(context, party.sat)


def _match(context: Context, party: Party) -> Match:
    return match_for(context, seats_of(party.seated), party)


def _seat(context: Context, people: Chairs) -> Effects:
    """Put these names in the seats. A seat that is not at the party is told of its new one."""
    effects: list[Effect] = [SEATED[seat].set_to(people[seat]) for seat in SEATS]
    for seat, person in enumerate(people):
        game = context.stacks.game(seat)
        is_at_the_party = game is not None and game.holds_the_match
        if person != context.sitter(seat) and not is_at_the_party and not context.has.one_screen:
            name = phrases.name_of(context, person)
            effects.append(Tell(seat, _("You are now playing as {name}", name=name)))
    return effects
