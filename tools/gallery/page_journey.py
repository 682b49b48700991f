"""The screens that are worded or laid out otherwise for a page."""

from firmware.app.effects import Choice
from firmware.app.features import PHONES
from game.play.referee import COUNTDOWN
from game.tables.moves import SEATS
from hal.events import PageEvent
from rig.box import Rig
from rig.people import FAMILY
from tools.gallery.picture import picture


def pages(state):
    """On pages"""
    yield from _alone(_phones(state / "alone"))
    settings = {"dead-end": "reshuffle", "first-to": 1}
    rig = _phones(state, settings=settings, people=FAMILY)
    yield from _with_a_friend(rig)
    yield from _menus(rig)


def _alone(rig):
    yield picture("home", "The ways in.", rig)
    yield picture("languages", "Each page has its own.", touch(rig, "Language"))
    yield picture("games", "Each has its picture.", touch(rig, "Back", "Speed"))
    yield picture("sprint-lobby", "Before a sprint.", touch(rig, "Back", "Sprint"))
    yield picture("map", "Alone.", touch(rig, "Back", "Play the computer"))
    yield picture("ready-solo", "Against the computer.", touch(rig, "Computer 1"))
    yield picture("asked", "A friend has come.", touch(rig, "Ask to play", seat=1))
    touch(touch(rig, "Not now"), "Back", seat=1)
    touch(rig, "Ready").wait(COUNTDOWN)
    yield picture("home-unfinished", "A match is put aside.", touch(rig, "Pause", "Later"))


def _with_a_friend(rig):
    yield picture("names", "Who is here?", touch(rig, "Your name"))
    yield picture("name-entry", "A name is typed.", touch(rig, "New name"))
    yield picture("name-taken", "One that is refused.", touch(rig, "Done", typed="Guest"))
    touch(touch(rig, "Done", typed="Anna-Lena 山田"), "Your name", "MUM", seat=1)
    yield picture("waiting", "For a friend.", touch(rig, "Play a friend"))
    touch(touch(rig, "Back"), "Play a friend", seat=1)
    yield picture("home-invited", "A friend is ready.", rig)
    touch(touch(rig, "Help", "Back", seat=1), "Ready", "Rules", "Back")
    yield picture("ready", "Who meets whom.", rig)
    touch(touch(rig, "Ready"), "Ready", seat=1).wait(COUNTDOWN)
    yield picture("table", "In play.", rig)
    yield picture("pause", "A pause.", touch(rig, "Pause"))
    rig.look().start().win(0).wait_until(lambda: rig.sees == "result")
    yield picture("burst", "Going out.", rig.wait(0.45))
    yield picture("result", "The figures.", rig.to_the_figures())
    yield picture("match", "The end of the match.", rig.both_ready().wait(1.1))
    touch(touch(rig, "Home"), "Home", seat=1)


def _menus(rig):
    yield picture("scores", "The rankings.", touch(rig, "Scores"))
    yield picture("menu", "The menu.", touch(rig, "Back", "Menu"))
    yield picture("rules", "Switches and steps.", touch(rig, "Rules"))
    yield picture("players", "Rows in groups.", touch(rig, "Back", "Players"))
    yield picture("settings", "Nothing about hardware.", touch(rig, "Back", "Settings"))
    yield picture("lessons", "One for each game.", touch(rig, "Back", "How to play"))
    yield picture("who-is-in", "Start stays in view.", touch(rig, "Back", "Party", "Knock-out"))
    yield picture("called", "A knock-out begins.", touch(rig, "DAD", "Start"))


def _phones(state, **options):
    rig = Rig(state, has=PHONES, **options)
    for seat in SEATS:
        rig.bench.board.post(PageEvent(seat, False))
    return rig.look()


def touch(rig, *labels, seat=0, typed=""):
    """Choose the rows or buttons that have these words, one after another."""
    for label in labels:
        screen, tag = rig.look().screen(seat), rig.app.tags[seat]
        choices = [("choose", row.key, row.label) for row in getattr(screen, "rows", ())]
        choices += [(action.name, typed, action.label) for action in screen.actions]
        found = [each for each in choices if label in str(each[2])]
        assert found, f"no {label} among {[str(each[2]) for each in choices]}"
        action, value, _ = found[0]
        rig.bench.board.post(Choice(seat, action, rig.now, tag, value))
        rig.wait(0.1)
    return rig
