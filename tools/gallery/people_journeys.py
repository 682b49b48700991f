"""The screens of names, and of the moments after a hand."""

from firmware.app.features import PHONES
from game.contest.names import MOST_PEOPLE
from game.ledger.people import Person
from game.play.referee import COUNTDOWN
from rig.box import BACK, DELETE, DONE, LEFT, OK, RIGHT, Rig
from rig.people import FAMILY, play_a_match, seats
from tools.gallery.picture import picture


def names(state):
    """Names and rankings"""
    rig = Rig(state, people=FAMILY, game="speed").tap(RIGHT).tap(RIGHT, OK, seat=1)
    yield picture("choices", "RIGHT on the ready screen. Each seat has its own menus.", rig)
    rig.choose("Your name", "New name").spell("ZO").point_at("MUM", seat=1)
    yield picture("name-entry", "A card button opens the letters that stand over it.", rig)
    yield picture("name-group", "A second press picks one.", rig.tap(0))
    rig.tap(4, DONE).tap(OK, seat=1).wait(5)
    yield picture("ready-names", "Who sits where.", rig)
    yield picture("table-names", "Names at the table.", rig.start().wait(0.1))
    rig.pause().tap(LEFT).agree().wait(5).menu("Scores").menu("Players", seat=1)
    yield picture("ladder", "Scores has the rankings, and Players the names.", rig)
    rig.tap(OK).choose("DAD", seat=1)
    yield picture("person", "A person's scores, and a person's settings.", rig)
    rig.point_at("vs KIM").choose("Remove", seat=1)
    yield picture("remove", "Removing a name asks first.", rig)
    yield picture("champion", "Attract mode shows the champion.", rig.wait(91))
    rig = Rig(state / "solo", settings={"opponent": "rival"}).to_home().tap(0)
    yield picture("join", "Press again to play alone, or let a friend join.", rig)


def any_name(state):
    """Names of any script"""
    people = dict.fromkeys(("Zoë", "Christopher", "Christine", "小明", "晓明", "Оля"), Person())
    rig = Rig(state, people=people, game="speed", players=("Christopher", "小明"))
    yield picture("ready-any-names", "Christopher and 小明.", rig)
    rig.tap(RIGHT).choose("Your name", "New name").tap(RIGHT, OK, seat=1)
    yield picture("name-taken", "ZOE is Zoë. No two look alike.", rig.spell("ZOE").tap(DONE))
    yield picture("name-signs", "… leads to the other letters.", rig.tap(4, RIGHT))
    rig.tap(LEFT).spell("23456789Ж")
    yield picture("name-too-long", "Twelve characters are the most.", rig.spell("Ж"))
    rig.tap(*[DELETE] * 12).spell("GUEST").tap(DONE)
    yield picture("name-reserved", "A few names are the game's own.", rig)
    rig = Rig(state, game="speed", players=("Christopher", "Christine")).start().wait(0.1)
    yield picture("table-short-names", "Shortened, and still told apart.", rig)
    people = {f"P{number}": Person() for number in range(MOST_PEOPLE - 1)}
    rig = Rig(state / "full", people=people, game="speed")
    for seat in (0, 1):
        rig.tap(RIGHT, seat=seat).choose("Your name", "New name", seat=seat).spell("AB"[seat], seat)
    rig.tap(DONE).tap(DONE, seat=1).tap(RIGHT).choose("Your name", "New name")
    yield picture("names-full", "A 33rd name.", rig)


def drama(state):
    """Moments"""
    settings = {"first-to": 3, "dead-end": "reshuffle"}
    rig = Rig(state, None, settings, people=FAMILY, game="speed", players=seats("DAD", "MUM"))
    rig.start().play_until(lambda: (said := rig.hand.view(0).verdict) and said.run >= 3, [0])
    yield picture("run", "Plays in a row are counted.", rig)
    rig.win(0).wait_until(lambda: rig.sees == "result")
    yield picture("burst", "Going out. The loser is told what they did well.", rig.wait(0.45))
    for name, words, caption in (
        ("best", "Most in a row!", "Then whatever is news has a moment: a best,"),
        ("rating", "rating", "a rating's change,"),
        ("new-champion", "champion", "and a new champion."),
    ):
        rig.wait_until(lambda words=words: rig.shows(words))
        yield picture(name, caption, rig)
    rig.start().win(0).to_the_figures().both_ready()
    yield picture("match-point", "Match point.", rig)

    settings = {"first-to": 1, "dead-end": "reshuffle"}
    rig = Rig(state / "cpu", None, settings, game="speed", players=seats("KIM", "cpu1"))
    rig.tap(0).wait(COUNTDOWN).finish_hand([0]).tap(0).wait(1.1)
    yield picture("next-level", "After a win, RIGHT deals against the next level.", rig)


def history(state):
    """History"""
    settings = {"first-to": 1, "dead-end": "reshuffle"}
    rig = Rig(state, None, settings, people=FAMILY, game="speed", players=seats("MUM", "human"))
    play_a_match(rig, 1).wait(1.1).go_home().go_home(1).tap(0, RIGHT, seat=1)
    yield picture("claim", "A guest takes a name.", rig.choose("Your name", "KIM", seat=1))
    play_a_match(rig.tap(OK, seat=1), 0).wait(1.1).go_home().go_home(1).menu("Scores")
    yield picture("scores", "Watch plays the last hand again.", rig.point_at("History"))
    yield picture("history", "Menu, Scores, History.", rig.choose("History"))
    yield picture("history-hand", "One hand.", rig.tap(OK).point_at("Winner"))
    yield picture("history-struck", "Not counted.", rig.choose("Don't count it").tap(BACK))
    rig = Rig(state, has=PHONES).to_home().menu("Scores", "History").tap(OK)
    yield picture("agreement", "On pages, a correction is a request.", rig.choose("Count it again"))
    rules, players = {"dead-end": "reshuffle"}, seats("KIM", "MUM")
    rig = Rig(state / "match", None, rules, people=FAMILY, game="speed", players=players)
    for winner in 0, 1, 0, 0:
        rig.start().win(winner).to_the_figures()
    rig.both_ready().wait(1.1).go_home().go_home(1).menu("Scores", "History")
    yield picture("history-match", "A match, above its hands.", rig)
    rig.tap(OK).choose("Winner").point_at("MUM")
    yield picture("history-reverse", "Giving it to another name.", rig)
