"""Puts the modes together into an app."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom
from string import ascii_letters, digits
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.app import App
from firmware.app.context import Context
from firmware.app.scene import Effect, Open, Scene, Sound
from firmware.app.settings import GAME, OPPONENT, SEATED
from firmware.languages import ENGLISH
from firmware.modes.backup.backup import tell_at_start
from firmware.modes.lobby.demo import Demo
from firmware.modes.lobby.language import follow_config
from firmware.modes.lobby.logo import Logo
from firmware.modes.lobby.offer import offer_unfinished
from firmware.modes.lobby.title import Title
from firmware.modes.party.call import carry_on_with_party, quit_party
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import ReadyToWatch, get_ready
from firmware.modes.service.service import open_service
from firmware.storage.backups.news import BackupNews
from firmware.storage.saves import Saved
from game.contest.seats import GUEST, Id, Seat, Seats, people_in
from game.ledger.facts import Naming
from game.records.record import Record


def random_id() -> Id:
    """Of 65 bits. It owes nothing to --seed, which would make the same ids at every start."""
    return "".join(SystemRandom().choices(ascii_letters + digits, k=11))


class Options(NamedTuple):
    """What the command line asked for, and found."""

    seed: int | None = None
    game: str | None = None
    deck: Record | None = None
    config_error: str | None = None
    remote: bool = False  # the seats are web pages
    players: tuple[str | Seat, str | Seat] | None = None  # a name, or a seat that has none
    language: str | None = None  # for this run
    config_language: str | None = None
    usual_language: str = ENGLISH  # if none is chosen anywhere
    new_id: Callable[[], Id] = random_id
    one_device: bool = False  # the pages are two halves of it, and it holds the scores
    title: Callable[[Context, Dealer], Scene] = Title
    # Unlike the app's own clock, it runs while a device sleeps. Only its differences are used.
    wall_clock: Callable[[], float] = lambda: 0


def start(saved: Saved, options: Options, now: float, backup: BackupNews | None = None) -> App:
    default_language = options.config_language or options.usual_language
    context = Context(
        saved,
        options.new_id,
        options.remote,
        default_language,
        options.language,
        options.wall_clock,
    )
    context.is_owners |= options.one_device
    dealer = Dealer(context, options.seed, options.deck, carry_on_with_party, quit_party)
    offer_match = partial(offer_unfinished, context, dealer)
    about_backup = tell_at_start(context, backup, offer_match) if backup else ()
    opening: list[Effect] = [Open(options.title(context, dealer))]
    seats = GUEST, GUEST
    if options.players:
        seats = (
            _seat(context, options.players[0], opening),
            _seat(context, options.players[1], opening),
        )
        opening += (
            setting.set_to(seat.person) for setting, seat in zip(SEATED, seats, strict=True)
        )
        opening.append(OPPONENT.set_to(_opponent_in(seats)))
    opening += follow_config(saved, options.config_language)
    if options.game:
        opening.append(GAME.set_to(options.game))
    if not people_in(seats):
        opening += Open(ReadyToWatch(context, dealer, seats)), *about_backup
    elif options.game:
        seat = people_in(seats)[0]
        opening += *get_ready(context, dealer, seat, _opponent_in(seats)), *about_backup
    else:
        if options.deck:
            opening.append(GAME.set_to(options.deck.game))
        opening += *offer_match(), *about_backup
        if not options.remote:
            logo = Logo(context, now, open_service(context, offer_match))
            opening += Open(logo), Sound(sounds.LOGO)
    demo = None if options.remote else partial(Demo, context)  # a page cannot burn in
    return App(context, opening, demo, now, options.config_error)


def _seat(context: Context, player: str | Seat, saves: list[Effect]) -> Seat:
    """A name that is new is added to `saves`."""
    if isinstance(player, Seat):
        return player
    if (person := context.standings.find(player)) is None:
        saves.append(context.new_fact(Naming(person := context.new_id(), player)))
    return Seat(person)


def _opponent_in(seats: Seats) -> Seat:
    return next((seat for seat in seats if not seat.is_person), GUEST)
