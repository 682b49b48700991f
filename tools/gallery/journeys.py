"""A walk through every screen, by the buttons. It feeds the reference test and the manual."""

from game.play.view import Advice, Phase
from game.tables.moves import Shift
from hal.events import Button
from rig.box import BACK, I2C, LEFT, OK, RIGHT, Rig, case
from tools.gallery.backup_journey import backups
from tools.gallery.check_journey import wiring_check
from tools.gallery.course_journey import course
from tools.gallery.home_journey import two_people
from tools.gallery.newcomer_journey import newcomer
from tools.gallery.party_journey import party
from tools.gallery.people_journeys import any_name, drama, history, names
from tools.gallery.picture import picture
from tools.gallery.review_journey import reviews
from tools.gallery.sprint_journey import sprint

CONFIG_ERROR = "speedbox.toml, line 7: seat1.left: GPIO10 is used by the SPI bus"
_FOR_YOU = Advice.PLAYED_FOR_YOU, Advice.MOVED_FOR_YOU


def starting(state):
    """Starting"""
    rig = Rig(state).wait(1.2)
    yield picture("logo", "The logo. Any press skips it.", rig)
    yield picture("home", "Home. Each seat has its own.", rig.wait(0.5))
    yield picture("ready", "Seat 1 has pressed a card button.", rig.look().tap(0))
    yield picture("opponent", "RIGHT at home: play alone.", rig.tap(LEFT).solo())
    yield picture("ready-solo", "Ready to play the computer.", rig.choose("CPU 1"))
    yield picture("solo", "Seat 2 sees who is playing.", rig.tap(0).wait(2))
    rig = Rig(state / "idle").wait(52)
    yield picture("demo", "Attract mode.", rig)


def speed(state):
    """A hand of Speed"""
    record = case("speed-opening")
    rig = Rig(state, game="speed", deck=record).both_ready()
    yield picture("deal", "The deal.", rig)
    yield picture("countdown", "1, 2, 3...", rig.wait(0.8))
    yield picture("countdown-speed", "...Speed!", rig.wait(0.75))
    yield picture("table", "Each seat has its own pile on its left.", rig.wait(0.5))
    rig.bench.tap(0, Button.ROW1, rig.now + 0.01)
    yield picture("miss", "Seat 2 misses, and waits for the bar.", rig.wait(0.5).tap(2, seat=1))
    yield picture("pause", "Seat 2 held LEFT and RIGHT.", rig.hold(LEFT, RIGHT, seat=1))
    yield picture("quit", "Quitting asks first.", rig.look().tap(LEFT))
    rig = Rig(state).to_home()
    yield picture("offer", "The plug was pulled. The next start offers the match.", rig)
    yield picture("discard", "LEFT asks before discarding it.", rig.tap(LEFT))
    rig.tap(BACK, RIGHT).look().tap(RIGHT, seat=1)
    yield picture("home-unfinished", "RIGHT leaves it for later.", rig)
    rig = Rig(state, game="speed").both_ready()
    yield picture("afresh", "Another match asks first.", rig)

    record = case("speed-fewer")
    rig = Rig(state / "fewer", game="speed", deck=record).start().follow(record, 2).wait(5)
    yield picture("hint", "After 5 s, a hint for whoever can play.", rig)
    rig.make(record.entries[2].move)
    yield picture("stuck", "Nobody can move, so a flip follows.", rig)
    rig = Rig(state / "dead-end", game="speed", deck=record).start().follow(record)
    yield picture("dead-end", "Nobody can move, and nothing is left to flip.", rig.wait(0.2))
    yield picture("result-fewer", "A dead end goes to fewer cards.", rig.to_the_figures())
    yield picture("replay", "The review leads to it.", rig.tap(RIGHT).choose("Watch").wait(3))


def results(state):
    """Races and results"""
    record = case("speed-out")
    settings = {"handicap": "auto", "first-to": 1}
    rig = Rig(state, settings=settings, game="speed", deck=record).start()
    rig.play_until(lambda: _contested(rig))
    first, second = _contested(rig)
    rig.bench.tap(0, Button(first), rig.now + 0.2)
    rig.bench.tap(1, Button(second), rig.now + 0.212)
    yield picture("beaten", "Seat 1 got there first.", rig.wait(0.4))
    yield picture("result", "With the automatic handicap on.", rig.finish_hand())
    yield picture("match", "The end of the match.", rig.both_ready().wait(1.1))
    yield picture("records", "Menu, Scores, Records.", rig.tap(LEFT).menu("Scores", "Records"))
    record = case("speed-level")
    rig = Rig(state / "level", game="speed", deck=record).start().follow(record).to_the_figures()
    yield picture("result-level", "A level hand is dealt again.", rig)


def spit(state):
    """Spit"""
    record = case("refused-spit-binding", without_last_line=True)
    rig = Rig(state, game="spit", deck=record).start().follow(record, 1)
    yield picture("spit", "Cards in the stacks + speed cards. Dots count covered cards.", rig)
    rig = (
        Rig(state / "lone", game="spit", deck=record)
        .start()
        .follow(record, len(record.entries) - 2)
    )
    yield picture("lone-flip", "Seat 2 flips alone, and picks the pile.", rig)
    yield picture("bound", "It may then play only there.", rig.tap(LEFT, seat=1).wait(2))

    rig = Rig(state / "gap", game="spit").start()
    rig.play_until(lambda: isinstance(next(rig.hand.referee.table.moves(0), None), Shift))
    rig.wait_until(lambda: rig.hand.view(0).advice is Advice.FILL_GAP)
    yield picture("fill-gap", "Whoever hesitates is told what they can do.", rig)
    rig.play_until(lambda: not rig.hand.referee.table.can_move(1), seats=(1,))
    rig.wait_until(lambda: rig.hand.view(0).advice in _FOR_YOU)
    yield picture("for-you", "After 10 s the box makes the only move, and says so.", rig)

    settings = {"stacking": "on"}
    rig = Rig(state / "rounds", settings=settings, game="spit-rounds").start()
    rig.play_until(lambda: any(len(slot.up) > 1 for slot in rig.hand.view(0).table.slots))
    yield picture("stacking", "Stacked equals, with that house rule.", rig)
    rig.play_until(lambda: rig.hand.referee.phase is Phase.SLAP)
    yield picture("slap-wait", "Spit Rounds: the round is over.", rig)
    rig.wait_until(lambda: rig.hand.view(0).heights)
    yield picture("slap", "The cue.", rig.wait(0.15))
    yield picture("slap-taken", "Each seat picks up a pile.", rig.tap(LEFT))
    yield picture("next-round", "The next round is dealt.", rig.wait(2.4))


def slap_lesson(state):
    """The slap's lesson"""
    rig = Rig(state).to_home()
    for seat in (1, 0):
        rig.menu("How to play", "Spit Rounds", seat=seat)
    rig.look().tap(2)
    yield picture("slap-lesson", "Seat 1 has cleared its stacks.", rig.wait(1))
    rig.tap(2, seat=1).wait(3.6).tap(LEFT, seat=1)
    yield picture("slap-lesson-cue", "Seat 1 has its cue, and seat 2 did not wait.", rig)
    rig.wait(1.2).tap(LEFT).tap(RIGHT, seat=1)
    yield picture("slap-lesson-taken", "Seat 1 will try again.", rig)


def menus(state):
    """Menus and lessons"""
    rig = Rig(state).to_home().tap(LEFT)
    yield picture("menu", "LEFT at home. The globe's button lists the languages.", rig)
    rig.choose("Rules").menu(seat=1).point_at("Game", seat=1)
    yield picture("rules", "The house rules of the chosen game.", rig)
    rig.tap(BACK).choose("Players").choose("Scores", seat=1)
    yield picture("players", "Players, and Scores on a new box.", rig)
    rig.choose("Help").point_at("Your help").tap(*[RIGHT] * 4)
    yield picture("handicap", "Help for seat 1. Seat 2 is told.", rig)
    rig.wait(5).tap(BACK, BACK).choose("Settings").tap(BACK, seat=1).choose("Settings", seat=1)
    yield picture("settings", "Settings, and Backups in it.", rig.choose("Backups", seat=1))
    rig.tap(BACK).go_home(1)
    yield picture("lessons", "How to play.", rig.choose("How to play"))
    rig.choose("Speed").solo("How to play", seat=1).look().tap(2, seat=1)
    yield picture("lesson", "Each seat learns at its own pace.", rig)
    for keys in ((2,), (4,), (1,), (RIGHT, 0), (0,), (2, 4, 0)):
        rig.tap(*keys).wait(0.8)
    yield picture("lesson-done", "Seat 1 has finished.", rig)
    yield picture("lesson-left", "Seat 1 is ready. Seat 2 is told.", rig.look().tap(0, 0))


def service(state):
    """Tests and faults"""
    rig = Rig(state, held=[(1, Button.ROW3)], power_off=lambda: None).tap(OK).look()
    yield picture("service", "The tests.", rig.menu("Settings", "Tests"))
    rig.choose("Button test").wait(10)
    for offset, closed in enumerate((True, False, True), 1):
        rig.bench.edge(0, LEFT, closed, rig.now + offset * 0.0012)
    yield picture("button-test", "Seat 2 has a stuck button.", rig.wait(0.3))
    yield picture("latency-empty", "Latency, before any play.", rig.wait(2.5).choose("Latency"))
    yield picture("report", "Writing the report.", rig.tap(BACK).choose("Write report"))
    rig.go_home().menu("Settings", "Backups", "Reset scores")
    yield picture("reset", "Resetting scores.", rig)
    rig.tap(BACK, BACK).choose("Shut down")
    yield picture("shutting-down", "Shutting down.", rig.agree())

    rig = Rig(state, I2C, game="speed", deck=case("speed-opening")).start()
    rig.bench.unplug(1)
    rig.tap(0)
    yield picture("lost-panel", "Seat 2's I2C wire is loose.", rig, dark=1)
    rig.bench.plug(1)
    rig.wait(3).pause().tap(LEFT).agree().menu("Settings", "Tests", "Latency")
    yield picture("latency", "Latency. These figures are on virtual time.", rig)
    rig = Rig(state / "config", config_error=CONFIG_ERROR).to_home()
    yield picture("config-error", "Running on the last good config.", rig)


def _contested(rig):
    """A slot of each seat, if both can play on one pile only and the second would be beaten."""
    if rig.hand.referee.phase is not Phase.PLAY:
        return None
    table = rig.hand.referee.table
    for first in table.moves(0):
        for second in table.moves(1):
            after = table.copy()
            after.apply(first)
            card = table.slots[1][second.slot].up[0]
            sure = len(table.fitting_piles(table.slots[0][first.slot].up[0])) == 1
            if sure and after.can_move(0) and not after.fitting_piles(card):
                return first.slot, second.slot
    return None


JOURNEYS = (
    starting,
    two_people,
    newcomer,
    course,
    speed,
    results,
    spit,
    slap_lesson,
    names,
    any_name,
    drama,
    history,
    party,
    sprint,
    reviews,
    menus,
    wiring_check,
    service,
    backups,
)
