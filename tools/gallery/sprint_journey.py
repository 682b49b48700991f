from game.ledger.people import Person
from rig.box import LEFT, Rig
from rig.sprinting import enter, go, play, practised, to_the_figures
from tools.gallery.picture import picture


def sprint(state):
    """Sprint"""
    people = {"KIM": Person(sprint=practised()), "WILLEM": Person(sprint=practised(6))}
    rig = Rig(state, people=people, settings={"name-1": "KIM"}).to_home()
    enter(rig, 410)
    yield picture("sprint", "Each digit of the deal stands over its button.", rig)
    play(go(rig), 6, pace=0.6).wait(0.2)
    yield picture("sprint-ahead", "The clock, and the lead over the ghost.", rig)
    yield picture("sprint-pause", "Alone, RIGHT starts again.", rig.pause())
    play(rig.tap(0), 19, pace=0.6)
    yield picture("sprint-time", "The last card is out.", rig.wait(0.85))
    yield picture("sprint-best", "A new best.", rig.wait(1.5))
    yield picture("sprint-figures", "A taller bar is a faster sprint.", to_the_figures(rig))
    rig.tap(LEFT).look().tap(0, seat=1).look().tap(4)
    yield picture("sprint-two", "A guest has joined.", rig)
    play(play(go(rig, 1), 4, pace=1.2, seat=1), 2).wait(0.3)
    yield picture("sprint-race", "Side by side, each has a table and a clock.", rig)
    yield picture("sprint-wait", "Seat 2 is out first.", play(rig, 21, seat=1).wait(1))
    yield picture("sprint-won", "The lower time wins.", play(rig, 23).wait(1.6))
    yield picture("sprint-guest", "A guest has no graph.", to_the_figures(rig))
    rig.go_home().go_home(1).menu("Scores", "2. WILLEM", "Sprint")
    yield picture("sprint-progress", "From a person's page.", rig)
