"""Two deals that differ only in cards hidden from a seat give it equal screens."""

from itertools import combinations
from random import Random

import pytest

from firmware.app.effects import Choice
from firmware.modes.start import Options, start
from firmware.storage.saves import Saved
from game.contest.seats import Seat
from game.play.view import Phase
from game.records.record import Record
from game.sprint import deals
from game.tables.games import GAMES
from game.tables.rules import Rules
from game.tables.table import HeadStart, shuffled
from hal.events import Button, ButtonEvent, KeyEvent, MenuKey
from rig.seeing import sight_of_both

STEP = 0.3
PAUSED_AT = (30, 33)  # the steps that pause, and play on
THINKING = range(45, 65)  # long enough for a hint
MOST_STEPS = 700
MORE_PHASES = {"spit": [Phase.CHOOSE], "spit-rounds": [Phase.CHOOSE, Phase.SLAP, Phase.TAKEN]}


class Box:
    """The app with no panels, at the start of a hand."""

    def __init__(self, **options):
        self.app, self.now = start(Saved(), Options(1, **options), 0), 0
        self.step()

    def step(self, *events, seconds=STEP):
        self.now += seconds
        self.output = self.app.step(events, self.now)

    def choose(self, seat, action, value=""):
        self.step(seconds=2)
        self.step(seconds=1)
        self.step(Choice(seat, action, self.now + STEP, self.output.tags[seat], value))

    def hand(self, seat):
        race = next((scene for scene in self.app.stacks.of(0) if scene.is_race), None)
        return race.runs[seat].hand if hasattr(race, "runs") else race and race.hand


def presses(box, step, runners):
    """Both seats play the first card that they can. `runners` has each one's place at its table."""
    at = box.now + STEP / 2
    if step in PAUSED_AT:
        return [KeyEvent(0, MenuKey.ESCAPE, at, True)]
    seat = list(runners)[step % len(runners)]
    referee = box.hand(seat).referee
    if step in THINKING or referee.phase not in (Phase.PLAY, Phase.SLAP, Phase.CHOOSE):
        return []
    move = next(referee.table.moves(runners[seat]), None)
    if referee.phase is Phase.PLAY and not move:
        return []
    button = Button(move.slot) if referee.phase is Phase.PLAY else Button.LEFT
    return [ButtonEvent(seat, button, True, at), ButtonEvent(seat, button, False, at + 0.03)]


def in_sight(hand, place):
    """By the rules of the card game, and not by asking for the seat's view."""
    table, referee = hand.referee.table, hand.referee
    seats = (0, 1) if table.public_layout else {place} & set(hand.people)
    cards = {card for seat in seats for slot in table.slots[seat] for card in slot.up}
    has_opened = referee.entries or referee.phase is not Phase.COUNTDOWN
    return cards.union(*table.piles) if has_opened else cards


def public(box):
    """What players do and whether they can move is there for all to see."""
    hands = map(box.hand, (0, 1))
    return [(each.verdicts, each.referee.table.movers, each.referee.table.due) for each in hands]


def swaps(hidden):
    """Pairs of one rank, whose swap changes no play, and then any pairs."""
    pairs = list(combinations(sorted(hidden), 2))
    Random(1).shuffle(pairs)
    return [pair for pair in pairs if pair[0].rank == pair[1].rank][:8] + pairs[:8]


def compare(box_for, deck, runners, seat, place):
    """Plays the deal, and then its twins by the same presses. Returns the stages compared."""
    box, story, hidden, hidden_at = box_for(deck), [], set(deck), {}
    while len(hidden) > 1 and len(story) < MOST_STEPS and ("result", Phase.OVER) not in hidden_at:
        box.step(*(events := presses(box, len(story), runners)))
        if not (hand := box.hand(seat)):  # a sprint's tables go when it ends
            break
        stage, hidden = (
            (sight_of_both(box.output.screens), hand.referee.phase),
            hidden - in_sight(hand, place),
        )
        hidden_at.setdefault(stage, hidden)
        story.append((stage, events, box.output.screens[seat], hidden, public(box)))
    compared = set()
    for one, other in {pair for cards in hidden_at.values() for pair in swaps(cards)}:
        twin = box_for(tuple({one: other, other: one}.get(card, card) for card in deck))
        for stage, events, screen, hidden, known in story:
            twin.step(*events)
            hand = twin.hand(seat)
            if not {one, other} <= hidden - in_sight(hand, place) or public(twin) != known:
                break
            assert twin.output.screens[seat] == screen, f"{one} or {other} shows in {stage}"
            compared.add(stage)
    return compared


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("opponent", ["human", "cpu3"])
def test_a_match_shows_no_hidden_card_to_either_seat(game, opponent):
    people = {0: 0, 1: 1} if opponent == "human" else {0: 0}
    # With a head start, one seat ends with cards unseen, and in Spit the other flips alone.
    head_start = HeadStart(0, GAMES[game].max_head_start)

    phases = {Phase.COUNTDOWN, Phase.PLAY, Phase.OVER, *MORE_PHASES.get(game, ())}
    if (game, opponent) == ("spit-rounds", "cpu3"):  # this hand outlasts the test
        phases.remove(Phase.OVER)

    def box_for(deck):
        record = Record(game, Rules(), head_start, deck)
        box = Box(game=game, deck=record, players=(Seat(), Seat.parse(opponent)))
        for person in people:
            box.choose(person, "ready")
        return box

    deck = shuffled(GAMES[game].full_deck(Rules()), Random(3))
    for seat in (0, 1):
        compared = compare(box_for, deck, people, seat, seat)
        assert "pause" in dict(compared)
        assert {phase for sees, phase in compared if sees == "table"} >= phases


@pytest.mark.parametrize("seat", [0, 1])
def test_a_sprint_shows_no_hidden_card(monkeypatch, seat):
    def box_for(deck):
        monkeypatch.setattr(deals, "numbered_deck", lambda number: deck)
        box = Box()
        for choice in (
            (0, "first_lesson"),
            (0, "back"),
            (0, "choose", "Sprint"),
            (1, "join"),
            (0, "ready"),
            (1, "ready"),
        ):
            box.choose(*choice)
        return box

    compared = compare(box_for, deals.numbered_deck(417), {0: 0, 1: 0}, seat, 0)
    assert compared >= {("sprint", phase) for phase in (Phase.COUNTDOWN, Phase.PLAY, Phase.OVER)}
