"""A table in each of its states, from the real referee, for the page's tests and its gallery."""

from functools import cache
from random import Random

from firmware.app.screens import ANY_BUTTON, Action, LessonStep, RunClock, Seating, TableScreen
from firmware.words import Message, _
from game.play.lessons import set_exercise
from game.play.referee import Referee
from game.play.verdicts import LEFT, Press
from game.play.view import Phase
from game.sprint.deals import SprintTable
from game.tables.cards import parse_card
from game.tables.games import deal
from game.tables.layout import face_up_on_top
from game.tables.rules import Rules
from game.tables.table import HeadStart

PAUSE = (Action("pause", _("Pause")),)
SEATING = Seating(("Ann", "Bo"), (1, 0), 3)


class Game:
    """A hand that is played a press at a time. Its clock starts at the opening of play."""

    def __init__(self, game="speed", seed=1, **rules):
        rng = Random(seed)
        table = (
            SprintTable(seed) if game == "sprint" else deal(game, Rules(**rules), HeadStart(), rng)
        )
        self.referee, self.now = Referee(table, rng), 0
        self.wait(0)

    def arrange(self, tops, *hands):
        """For example "7S KD", and then a seat's "8H 3C JD 5S 10C"."""
        table = self.referee.table
        slots = [tuple(face_up_on_top((parse_card(c),)) for c in hand.split()) for hand in hands]
        table.slots[1:] = slots[1:] or table.slots[1:]
        stock = table.stocks[0]
        table.arrange(slots[0], tuple(map(parse_card, tops.split())))
        table.stocks[0] = stock
        return self

    def wait(self, seconds):
        self.now += seconds
        self.referee.advance(self.now)
        return self

    def tap(self, key, seat=0, after=0.2):
        self.wait(after)
        for down in (True, False):
            self.referee.press(Press(seat, key, self.now, down))
        return self

    def step(self):
        """One move by whoever has one, seat 1 first, or else a little time."""
        table = self.referee.table
        moves = [move for seat in (0, 1) for move in table.moves(seat)]
        if moves and self.referee.phase is Phase.PLAY:
            return self.tap(moves[0].slot, moves[0].seat)
        return self.wait(0.1)

    def until(self, is_wanted):
        while not is_wanted(self.referee.view(0, self.now)):
            assert self.referee.phase is not Phase.OVER, "the hand ended first"
            self.step()
        return self

    def screen(self, seat=0, run=None, **seating):
        return TableScreen(
            self.referee.view(seat, self.now), SEATING._replace(**seating), PAUSE, run
        )


def opening():
    """Either seat's first card goes on the left pile, and no other card of seat 1's fits."""
    return Game().arrange("7S KD", "8H 3C JD 5S 10C", "6D 2S 4H 9S 9C")


def two_places():
    """Seat 1's king fits both piles, and its jack only the left. Seat 2's 2 fits the right."""
    return Game().arrange("QS AD", "6H KC JD 5S 9C", "2D 6S 4H 9S 9H")


def lesson(game, step, now=0):
    exercise = set_exercise(game, step, 0)
    words = LessonStep(Message(exercise.task.by_touch or exercise.task.words), step, 6, False)
    return TableScreen(
        exercise.view(now), Seating(("", "")), (Action("exit", _("Leave")),), None, words
    )


def sprint(run):
    return Game("sprint").screen(run=run, first_to=0)


_REPLAYING = (
    Action("step_back", _("Step back")),
    Action("hold", _("Pause"), ANY_BUTTON),
    Action("step_on", _("Step on")),
    Action("back", _("Stop")),
)


@cache
def tables():
    rounds = Game("spit-rounds", stacking=True)
    replay = opening().screen(note=_("Replay"), first_to=0)
    held = Game("spit").until(lambda view: not all(slot.up for slot in view.table.slots))
    gap = next(index for index, slot in enumerate(held.screen().view.table.slots) if not slot.up)
    held.referee.press(Press(0, gap, held.now))
    return {
        "opening": opening().screen(),
        "counting": Game().until(lambda view: view.beat == 2).screen(),
        "go": Game().until(lambda view: view.beat == 4).screen(),
        "missed": opening().tap(1).screen(),
        "outraced": opening().tap(0, seat=1).tap(0, after=0.032).screen(),
        "in-a-row": Game().arrange("7S KD", "8H 9C 10D 5S 2C").tap(0).tap(1).tap(2).screen(),
        "hinted": opening().wait(5).screen(match_point=True),
        "jokers": Game(jokers=True).arrange("JK2 KD", "JK1 AC JD QS KH").screen(),
        "numbers": Game().arrange("10S KD", "AH JC QD KS 10C").screen(numbers=True),
        "long-names": Game("spit").screen(names=("Щ" * 12, "W" * 12), first_to=5, wins=(4, 4)),
        "out": Game("speed-classic").until(lambda view: view.table.result).screen(),
        "side-piles": Game("speed-classic").screen(),
        "two-places": two_places().screen(),
        "layouts": Game("spit").screen(),
        "held-gap": held.screen(),
        "equals": rounds.until(lambda v: any(len(s.up) > 1 for s in v.table.slots)).screen(),
        "before-slap": rounds.until(lambda view: view.phase is Phase.SLAP).screen(),
        "sizes": rounds.until(lambda view: view.heights).screen(),
        "taken": rounds.tap(LEFT).screen(),
        "choosing": _lone_flip().screen(),
        "barred": _lone_flip().until(lambda view: view.table.barred is not None).screen(),
        "ghost": sprint(RunClock(4.2, 1.5, None, 0.5)),
        "side-by-side": sprint(RunClock(104.2, -12.3, 7)),
        "learning": lesson("spit", 3),
        "learning-to-slap": lesson("spit-rounds", 1),
        "replaying": replay._replace(view=replay.view._replace(aim=None), actions=_REPLAYING),
    }


def _lone_flip():
    game = Game("spit", seed=2)
    game.referee.table.stocks[1] = ()
    return game.until(lambda view: view.choosing)
