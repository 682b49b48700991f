"""The screens of winner stays on, and of a knock-out."""

from rig.box import BACK, LEFT, RIGHT, Rig
from rig.parties import party_of
from rig.people import SIX, play_a_match
from tools.gallery.picture import picture


def party(state):
    """A party"""
    rig = party_of(state, "KIM", "DAD").tap(LEFT)
    yield picture("party", "Menu, Party.", rig.choose("Party"))
    rig.choose("Winner stays on", "MUM", "ZOE")
    yield picture("entrants", "Who is in.", rig)
    yield picture("party-invited", "Seat 2 is called from home.", rig.choose("Start"))
    play_a_match(rig, 0)
    yield picture("winner-stays", "The next in the queue is called.", rig)
    rig.look().start().win(0).wait_until(lambda: rig.shows("streak"))
    yield picture("streak", "A streak.", rig)
    rig.to_the_figures().both_ready().look().tap(RIGHT).tap(RIGHT, seat=1)
    yield picture("queue", "RIGHT, and the queue.", rig.choose("Who is in?", seat=1))
    rig.choose("KIM", seat=1).choose("Name")
    yield picture("holder-leaves", "Who sits here; the holder leaves.", rig)
    rig.look().tap(BACK, BACK).tap(BACK, BACK, BACK, seat=1).look().tap(LEFT)
    yield picture("party-leave", "LEFT.", rig)

    rig.choose("End the party").agree().look().tap(LEFT).choose("Party", "Knock-out")
    rig.choose(*(name for name in SIX if name not in rig.seated), "Start")
    yield picture("next-up", "A knock-out: who sits where.", rig)
    rig.look().start().pause()
    yield picture("party-pause", "A pause says so too.", rig)
    rig = Rig(state).to_home()
    yield picture("party-offer", "And so does a restart.", rig)
    rig.tap(LEFT).choose("End the party")
    yield picture("party-end", "Ending it is a request.", rig)
    rig.look().tap(BACK, seat=1).wait(5).tap(LEFT)
    rig.choose(str(rig.screen().rows[1].label))
    yield picture("walkover", "A walkover.", rig)
    play_a_match(rig.agree(), 0).look().tap(RIGHT).tap(RIGHT, seat=1)
    rig.choose("Bracket").choose("Who is in?", seat=1)
    yield picture("bracket", "The bracket, and who is still in.", rig)
    rig.tap(BACK, BACK).tap(BACK, BACK, seat=1)
    for bout in range(3):
        play_a_match(rig, bout % 2)
    yield picture("crown", "The winner.", rig.wait(2))
