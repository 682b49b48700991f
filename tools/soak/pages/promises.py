"""What must hold after every turn of a host, whatever two people press."""

from collections import Counter

from firmware.app.scene import Shared
from firmware.app.screens import CourseScreen, DealScreen, HomeScreen, TableScreen, VersusScreen
from firmware.modes.party.crown import Crowning
from firmware.modes.play.live import LivePlay
from firmware.modes.sprint.live import SprintLive
from game.contest.checkpoint import parse_checkpoint
from game.ledger.facts import SprintResult
from game.tables.moves import SEATS
from rig.seeing import sight, words_on

RESULTS_FOLLOWED = 20  # History lists more than this
GUEST_WORDS = "You", "Guest", "Player", "Opponent"
_SAY_WHO_PLAYS = HomeScreen, VersusScreen, DealScreen, CourseScreen


class Promises:
    """Follows a device from turn to turn, and fails at the first broken promise."""

    def __init__(self, device):
        self.tally = Counter()
        self._device = device
        self._results = []  # the ids of the latest
        self.start()

    def start(self):
        """Begin to follow an app that has just started."""
        self._stacks = self._copy_stacks()
        self._checkpoint = self._device.app.context.saved.checkpoint
        self._shown = {}  # by seat: the latest screen that said who plays, and whom it named
        self._words = {}  # by seat: those of the latest screen before any question
        self._last_players = {}  # by seat: those of its last deal, until it has been home
        self._runners = {}  # by seat: who started its latest sprint
        self._finished = set()
        self._check_that_results_stay()

    def look(self):
        """Note what the people who are here can read."""
        app = self._device.app
        for seat in self._device.pages:
            screen = app.fronts[seat].screen(seat)
            if isinstance(screen, TableScreen):  # the screen before it has said who plays
                continue
            words, kind = " ".join(words_on(screen)), sight(screen)
            if isinstance(screen, HomeScreen):
                self._last_players.pop(seat, None)
            if kind != "question":
                self._words[seat] = words
            if isinstance(screen, _SAY_WHO_PLAYS) or kind == "invite":
                names = app.context.standings.names
                self._shown[seat] = words, {each for each in names if names[each] in words}

    def check(self, pressed_by=None, message=None):
        app = self._device.app
        before, self._stacks = self._stacks, self._copy_stacks()
        for seat in SEATS:
            front = app.fronts[seat]
            if front.is_race and front not in before[seat] and seat in front.people:
                self._check_the_deal(front, seat)
            if not app.context.has.one_screen and seat != pressed_by:
                self._check_that_it_stays(before[seat], seat, is_a_press=pressed_by is not None)
        was_crowned = any(isinstance(stack[-1], Crowning) for stack in before)
        self._check_the_checkpoint(message, was_crowned)
        self._check_new_results()
        self._check_that_results_stay()
        self._check_the_screens()

    def _copy_stacks(self):
        return [list(self._device.app.stacks.of(seat)) for seat in SEATS]

    def _check_the_deal(self, race, seat):
        """Nobody is dealt in under a name, or against an opponent, that they were not shown."""
        context = self._device.app.context
        words, named = self._shown[seat]
        if isinstance(race, SprintLive):
            players = [race.session.seats[seat]]
            self._runners[seat] = players[0].person
        else:
            players = race.match.seats
        for player in players:
            name = str(context.title(player))
            if player in self._last_players.get(seat, ()):
                is_shown = True
            elif not player.is_person:
                is_shown = name in words or name in self._words[seat]
            elif _has_a_name(context, player.person) or player.person in named:
                is_shown = player.person in named
            else:
                is_shown = any(word in words for word in GUEST_WORDS)
            assert is_shown, f"seat {seat} is dealt in with {name}, having read: {words}"
        self._last_players[seat] = players
        self.tally["deals"] += 1

    def _check_that_it_stays(self, before, seat, is_a_press):
        """Only its own press takes a seat into a game, or out of its menus, lesson or home.

        A question goes when it is stale, and a match that has ended takes its menus with it.
        """
        after = self._stacks[seat]
        games = [scene for scene in before if isinstance(scene, Shared)]
        if not games:
            assert not self._device.app.stacks.game(seat), f"seat {seat} was put in a game"
        elif games[-1].holds_the_match and games[-1] not in after:
            is_ended_or_restarted = not any(scene.is_race for scene in after)
            if is_ended_or_restarted:
                return
        own = (scene for scene in before if not isinstance(scene, Shared))
        closed = [scene for scene in own if scene not in after and not scene.is_stale]
        assert not (is_a_press and closed), f"the other seat closed {closed} of {before}"

    def _check_the_checkpoint(self, message, was_crowned):
        """The unfinished match is the one that is open. It goes only when it is won or ended."""
        app = self._device.app
        before, text = self._checkpoint, app.context.saved.checkpoint
        self._checkpoint = text
        games = {game for game in map(app.stacks.game, SEATS) if game and game.holds_the_match}
        is_won = any(race.hand.referee.table.result for race in self._races(LivePlay))
        if before and not text and not is_won:
            is_agreed = message and message.get("action") == "yes"
            assert is_agreed or was_crowned, f"{message} lost the unfinished match"
        if not is_won:
            assert len(games) <= 1, f"{games} each hold the unfinished match"
            assert text or not games, f"{games} holds a match that is not saved"
        for race in self._races(LivePlay):
            if text != before and not race.hand.referee.table.result:
                saved = parse_checkpoint(text).match
                assert (_people(saved), saved.wins) == (_people(race.match), race.match.wins)

    def _check_new_results(self):
        """A hand or a run is saved as it ends, for those who were dealt in."""
        for race in self._races(LivePlay):
            if race.hand.referee.table.result and race not in self._finished:
                assert _people(self._take_new_result(race, "hands")) == _people(race.match)
            elif not race.hand.referee.table.result and race in self._finished:
                self._finished.remove(race)  # the last card lost the toss for a dead heat
                self._results.pop()
        for race in self._races(SprintLive):
            for seat, run in race.runs.items():
                if run.hand.referee.table.result and run not in self._finished:
                    result = self._take_new_result(run, "sprints")
                    assert isinstance(result, SprintResult)
                    assert (result.seat, result.person) == (seat, self._runners[seat])

    def _take_new_result(self, finished, kind):
        self._finished.add(finished)
        self.tally[kind] += 1
        latest = self._device.store.saved.recent[:1]
        assert latest and latest[0].id not in self._results, "a result was not saved"
        self._results = [*self._results, latest[0].id][-RESULTS_FOLLOWED:]
        return latest[0].result

    def _check_that_results_stay(self):
        recent = self._device.store.saved.recent
        if self._device.app.context.has.one_table and not recent:  # the scores were reset
            self._results = []
        assert {each.id for each in recent}.issuperset(self._results), "a result was lost"

    def _check_the_screens(self):
        """The short cut that a race takes leaves the other seat's screen up to date."""
        app = self._device.app
        for seat, front in enumerate(app.fronts):
            assert front is app.stacks.front(seat)
            if app.is_racing and not front.is_race and not app.context.has.one_screen:
                assert self._device.host.screens[seat] == front.screen(seat)

    def _races(self, kind):
        scenes = dict.fromkeys([*self._stacks[0], *self._stacks[1]])
        return [scene for scene in scenes if isinstance(scene, kind)]


def _people(match_or_result):
    return [seat.person for seat in match_or_result.seats]


def _has_a_name(context, person):
    return bool(context.standings.name(person)) and not context.is_unnamed_owner(person)
