"""Between a party's matches: calling two people to the seats, and the ways out.

The checkpoint holds the whole party and is saved with every change, so a restart comes back here.
The seats' names follow whoever is called, for their language and preferences. On the way to the
title they go back to those who last sat down.
"""

from collections.abc import Hashable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Agreement, Confirm
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.phrases import GUEST
from firmware.app.scene import Effect, Effects, Home, Open
from firmware.app.screens import LEFT, RIGHT, Action, VersusScreen
from firmware.app.settings import SEATED
from firmware.app.waiting import Waiting
from firmware.modes.party import phrases
from firmware.modes.party.corrected import corrected_party, corrected_score
from firmware.modes.party.crown import crown
from firmware.modes.party.lineup import ask_to_leave, lineup_menu
from firmware.modes.people.lineup import match_for
from firmware.modes.play.dealer import Dealer
from firmware.modes.play.recorder import crown_by_walkover, save_checkpoint, save_party_result
from firmware.modes.ready.ready import terms
from firmware.storage.saves import SaveCheckpoint
from firmware.words import Text, _
from game.contest.checkpoint import Checkpoint
from game.contest.match import Match
from game.contest.party import KnockOut, Party, WinnerStays
from game.contest.result import Chairs
from game.contest.seats import seats_of
from game.tables.moves import SEATS

_LEAVE = Action("quit", _("Leave"), LEFT)


def carry_on_with_party(context: Context, dealer: Dealer, checkpoint: Checkpoint) -> Effects:
    """From wherever it stands: before a match, part way through one, or after it."""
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
        return *_seat(party.seated), Home(), Open(Recall(context, dealer, checkpoint))
    earned = save_party_result(match, match.hands[-1].hand)
    return earned, *carry_on_with_party(context, dealer, checkpoint)


def quit_party(context: Context, dealer: Dealer, match: Match, choice: Choice) -> Effects:
    """What Quit opens, once a party's match has been dealt."""
    assert match.party
    return [Open(_ways_out(context, dealer, match.party, is_dealt=True))]


class Call(Waiting):
    """Shows each seat who sits in it, and deals once both are ready."""

    takes_notices = True

    def __init__(self, context: Context, dealer: Dealer, party: Party) -> None:
        super().__init__(SEATS)
        self._context = context
        self._dealer = dealer
        self.party = party

    @property
    def match(self) -> Match:
        return _match(self._context, self.party)

    def step(self, seat: int) -> Hashable:
        return self.party.seated

    def screen(self, seat: int) -> VersusScreen:
        names = Action("names", _("Names"), RIGHT)
        return self._versus(seat, self.actions(seat, _("Ready"), _LEAVE, names))

    def _versus(self, seat: int, actions: tuple[Action, ...], last: Text = "") -> VersusScreen:
        context, party, match = self._context, self.party, self.match
        names = context.titles(match.seats, seat, (GUEST, GUEST))
        sitter = phrases.who_sits_here(context, party, seat)
        news = self.news(seat, context.title(match.seats[1 - seat], ""))
        lines = sitter, news or last or phrases.who_is_next(context, party)
        if match.auto_handicap or any(match.help_given):
            lines = news or sitter, terms(match, seat)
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
        """Nobody is ready for a match that they have not seen."""
        if party.seated != self.party.seated:
            self.ready_until.clear()
        before, self.party = self.party, party
        return _keep(self._context, before, party)

    def advance(self, now: float) -> Effects:
        if isinstance(self.party, KnockOut) and self.party.champion:
            return crown(self._context, self.party)
        return super().advance(now)

    def go(self, choice: Choice) -> Effects:
        party = self.party._replace(sat=self.party.seated)
        return self._dealer.deal(_match(self._context, party), choice.at)

    def on_names(self, choice: Choice) -> Effects:
        return [Open(lineup_menu(self._context, self), only=choice.seat)]

    def on_quit(self, choice: Choice) -> Effects:
        return [Open(_ways_out(self._context, self._dealer, self.party, is_dealt=False))]


class Recall(Call):
    """Calls two people back to the seats that they had, in a match that is unfinished."""

    def __init__(self, context: Context, dealer: Dealer, checkpoint: Checkpoint) -> None:
        assert checkpoint.match.party
        super().__init__(context, dealer, checkpoint.match.party)
        self._checkpoint = checkpoint

    @property
    def match(self) -> Match:
        return self._checkpoint.match

    def screen(self, seat: int) -> VersusScreen:
        actions = self.actions(seat, _("Resume"), _LEAVE, Action("home", _("Later"), RIGHT))
        mine, theirs = self.match.wins_from(seat)
        score = _("Score {mine}-{theirs}", mine=mine, theirs=theirs)
        return self._versus(seat, actions, score if mine or theirs else _("Play on?"))

    def go(self, choice: Choice) -> Effects:
        return self._dealer.resume(self._checkpoint, choice.at)

    def on_quit(self, choice: Choice) -> Effects:
        return quit_party(self._context, self._dealer, self.match, choice)


def _ways_out(context: Context, dealer: Dealer, party: Party, is_dealt: bool) -> Menu:
    to_title = *_seat(party.sat), Home()

    def leave(seat: int, choice: Choice) -> Effects:
        def go(at: float) -> Effects:
            return _call(context, dealer, party, party.without_seat(seat))

        if is_dealt and isinstance(party, WinnerStays) and seat != party.holder:
            title = _("{name} leaves?", name=phrases.name_of(context, party.seated[seat]))
            return [Open(Confirm(title, _("This ends the match."), choice, go))]
        return ask_to_leave(context, party, seat, choice, go)

    def again(choice: Choice) -> Effects:
        body, restart = _("This match starts again."), _call(context, dealer, party, party)
        return [Open(Agreement(_("Start again?"), body, choice, restart))]

    def end(choice: Choice) -> Effects:
        title, ended = _("End the party?"), (SaveCheckpoint(None), *to_title)
        if isinstance(party, KnockOut):
            return [Open(Agreement(title, _("This ends the knock-out."), choice, ended))]
        return [Open(Confirm(title, _("This ends the queue and the streak."), choice, ended))]

    def leaves(seat: int) -> Item:
        label = _("{name} leaves", name=phrases.name_of(context, party.seated[seat]))
        note = _("Gives a walkover") if isinstance(party, KnockOut) else _("The next one plays")
        return Item(label, note, choose=partial(leave, seat), key=f"leave {seat}")

    items = [
        Item(_("Later"), _("It waits on the title"), choose=lambda choice: to_title),
        *map(leaves, SEATS),
        *[Item(_("Start again"), _("For a wrong name or chair"), choose=again)] * is_dealt,
        Item(_("End the party"), _("For everyone"), choose=end),
    ]
    return Menu(phrases.title_of(party), lambda seat: items)


def _call(context: Context, dealer: Dealer, before: Party, party: Party) -> Effects:
    """Results may have been corrected, and names removed or merged, while it was put aside."""
    party = corrected_party(party, context.saved)
    for person in party.line:
        if person and not context.standings.name(person):
            party = party.without(person)
    return *_keep(context, before, party), Home(), Open(Call(context, dealer, party))


def _keep(context: Context, before: Party, party: Party) -> Effects:
    """The saves for a change. A crown that a hand won has been saved with that hand."""
    saves: list[Effect] = [save_checkpoint(Checkpoint(_match(context, party)))]
    if not party.champion:
        return *saves, *_seat(party.seated)
    if isinstance(party, KnockOut) and party.was_played and not before.champion:
        saves.append(context.new_fact(crown_by_walkover(party)))
    return *saves, *_seat(party.sat)


def _match(context: Context, party: Party) -> Match:
    return match_for(context, seats_of(party.seated), party)


def _seat(people: Chairs) -> Effects:
    return [SEATED[seat].set_to(people[seat]) for seat in SEATS]
