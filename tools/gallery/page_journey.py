"""The screens that are worded or laid out otherwise for a page."""

from firmware.app.effects import Choice
from game.play.referee import COUNTDOWN
from rig.box import LEFT, Rig
from rig.people import FAMILY
from tools.gallery.picture import picture


def pages(state):
    """On pages"""
    settings = {"dead-end": "reshuffle", "first-to": 1}
    rig = Rig(state / "alone", remote=True)
    yield picture("title", "The ways in.", rig)
    yield picture("languages", "Each page has its own.", touch(rig, "Language"))
    yield picture("opponent", "Alone.", touch(rig, "Back", "Play the computer"))
    yield picture("ready-solo", "Against the computer.", touch(rig, "CPU 1"))
    yield picture("title-solo", "It is offered again.", touch(rig, "Back"))

    rig = Rig(state, None, settings, people=FAMILY, remote=True)
    yield picture("waiting", "For a friend.", touch(rig, "Play a friend"))
    yield picture("choices", "Names and help.", touch(rig, "Name"))
    yield picture("name-entry", "A name is typed.", touch(rig, "Name", "New name"))
    yield picture("name-taken", "One that is refused.", touch(rig, "Done", typed="Mum"))
    touch(touch(rig, "Done", typed="Anna-Lena 山田"), "Name", "Name", "MUM", seat=1)
    yield picture("ready", "Who meets whom.", rig)
    rig.look().both_ready().wait(COUNTDOWN)
    yield picture("table", "In play.", rig)
    yield picture("pause", "A pause.", touch(rig, "Pause"))
    rig.look().start().win(0).wait_until(lambda: rig.sees == "result")
    yield picture("burst", "Going out.", rig.wait(0.45))
    yield picture("result", "The figures.", rig.to_the_figures())
    yield picture("match", "The end of the match.", rig.both_ready().wait(1.1))
    yield picture("menu", "The menu.", touch(rig.look().tap(LEFT), "Menu"))


def touch(rig, *labels, seat=0, typed=""):
    """The rows or buttons that have these words, one after another."""
    for label in labels:
        screen, tag = rig.look().screen(seat), rig.app.step([], rig.now).tags[seat]
        choices = [("choose", row.key, row.label) for row in getattr(screen, "rows", ())]
        choices += [(action.name, typed, action.label) for action in screen.actions]
        found = [each for each in choices if label in str(each[2])]
        assert found, f"no {label} among {[str(each[2]) for each in choices]}"
        action, value, _ = found[0]
        rig.bench.board.post(Choice(seat, action, rig.now, tag, value))
        rig.wait(0.1)
    return rig
