"""Puts the modes together into an app."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom
from string import ascii_letters, digits
from typing import NamedTuple

from firmware.app import sounds
from firmware.app.app import App
from firmware.app.context import Context
from firmware.app.features import BOX, Features
from firmware.app.scene import Effect, Effects, Enter, Home, Open, Scene, Sound
from firmware.app.settings import GAME, OPPONENT, SEATED
from firmware.app.wiring import Wired
from firmware.languages import ENGLISH
from firmware.modes.backup.backup import Keeper, tell_at_start
from firmware.modes.check.scene import open_check
from firmware.modes.course.endings import ChallengeResults
from firmware.modes.home.demo import Demo
from firmware.modes.home.home import HomeScene
from firmware.modes.home.logo import Logo
from firmware.modes.home.unfinished import offer_at_start
from firmware.modes.party.call import carry_on_with_party, quit_party
from firmware.modes.people.language import follow_config
from firmware.modes.people.owner import Unclaimed, offer_unclaimed, welcome_owner
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import Ready, get_ready
from firmware.storage.backups.news import BackupNews
from firmware.storage.saves import Saved
from game.contest.seats import GUEST, Id, Seat, Seats, people_in
from game.ledger.facts import Naming
from game.records.record import Record
from game.tables.moves import SEATS


def random_id() -> Id:
    """Make an id of 65 random bits. It ignores --seed, which would repeat ids at every start."""
    return "".join(SystemRandom().choices(ascii_letters + digits, k=11))


class Options(NamedTuple):
    """Holds what a host starts the app with: the command line's choices, and its features."""

    seed: int | None = None
    game: str | None = None
    deck: Record | None = None
    config_error: str | None = None
    has: Features = BOX
    players: tuple[str | Seat, str | Seat] | None = None  # a name, or a seat that has none
    language: str | None = None  # for this run
    config_language: str | None = None
    usual_language: str = ENGLISH  # if none is chosen anywhere
    new_id: Callable[[], Id] = random_id
    keeper: Keeper = Keeper()
    home: Callable[[Context, Dealer, Keeper], Scene] = HomeScene
    wired: Wired = Wired()
    unclaimed: Unclaimed | None = None  # to offer to the owner
    # Unlike the app's own clock, it runs while a device sleeps. Only its differences are used.
    wall_clock: Callable[[], float] = lambda: 0
    date: Callable[[], int | None] = lambda: None  # the Unix time, where it is known


def start(saved: Saved, options: Options, now: float, backup: BackupNews | None = None) -> App:
    default_language = options.config_language or options.usual_language
    context = Context(
        saved,
        options.new_id,
        options.has,
        default_language,
        options.language,
        options.wall_clock,
        options.date,
    )
    context.learn(options.wired)
    dealer = Dealer(
        context, options.seed, options.deck, carry_on_with_party, quit_party, ChallengeResults
    )
    opening: list[Effect] = [Open(options.home(context, dealer, options.keeper))]
    opening += welcome_owner(context)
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
    if game := options.game or (options.deck and options.deck.game):
        opening.append(GAME.set_to(game))
    is_set_up = bool(options.game) or not people_in(seats)
    opening += _get_ready(context, dealer, seats) if is_set_up else offer_at_start(context, dealer)
    opening += offer_unclaimed(context, options.unclaimed)
    if backup:
        opening += tell_at_start(context, backup)
    demo = None
    if options.has.hardware:  # panels show a logo, and burn in
        demo = partial(Demo, context)
        if_held = open_check(context)
        if options.wired.findings.is_due and not options.game:
            opening += if_held
            if_held = ()
        if not is_set_up:
            opening += Open(Logo(context, now, if_held)), Sound(sounds.LOGO)
    return App(context, opening, demo, now, options.config_error)


def _get_ready(context: Context, dealer: Dealer, seats: Seats) -> Effects:
    """Open the match that the flags describe. Both seats watch two computer players."""
    people = people_in(seats)
    if not people:
        return [Enter(Ready(context, dealer, lambda: seats))]
    ready = get_ready(context, dealer, people[0], _opponent_in(seats))
    return *ready, *(Home(only=seat) for seat in SEATS if seat not in people)


def _seat(context: Context, player: str | Seat, saves: list[Effect]) -> Seat:
    """Turn a name into a seat. If the name is new, the fact that records it is added to `saves`."""
    if isinstance(player, Seat):
        return player
    if (person := context.standings.find(player)) is None:
        saves.append(context.new_fact(Naming(person := context.new_id(), player)))
    return Seat(person)


def _opponent_in(seats: Seats) -> Seat:
    return next((seat for seat in seats if not seat.is_person), GUEST)
