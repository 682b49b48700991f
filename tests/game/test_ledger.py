"""The fold from facts to standings."""

from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.contest.handicap import Handicap
from game.contest.ratings import Rating
from game.contest.result import HandResult
from game.contest.seats import GUEST, Seat
from game.ledger.facts import (
    Balance,
    Entry,
    Naming,
    PartyResult,
    Reassignment,
    Same,
    SprintResult,
    Strike,
)
from game.ledger.order import OPENING
from game.ledger.people import Person
from game.ledger.scores import GameScores
from game.ledger.standings import standings_of
from rig.boxes import by_name


def hand(winner, loser, /, **differences):
    seats = tuple(each if isinstance(each, Seat) else Seat(each) for each in (winner, loser))
    return HandResult("speed", seats, 0, "out", 40, (0, 5))._replace(**differences)


def standings(*facts, names="abc"):
    facts = (*(Naming(person, person.upper()) for person in names), *facts)
    return standings_of(
        Entry(OPENING if isinstance(fact, Balance) else place, f"#{place - len(names)}", fact)
        for place, fact in enumerate(facts, 1)
    )


class Box:
    """It keeps its entries in the order that they came, which differs from box to box."""

    def __init__(self, rng):
        self.rng, self.entries = rng, {}
        if rng.random() < 0.5:
            ann = Person(rng.randrange(1, 9), 1, Rating(rng.uniform(800, 1200)))
            self.add(Balance({"speed": GameScores(ann.hands)}, {"ANN": ann}), OPENING)
            self.add(Naming("ANN", "ANN"), 0)

    def add(self, fact, stamp=None):
        if stamp is None:
            stamp = 1 + max((entry.stamp for entry in self.entries.values()), default=0)
        id = f"{self.rng.getrandbits(64):x}"
        self.entries[id] = Entry(stamp, id, fact)

    def play(self):
        rng = self.rng
        people = [*standings_of(self.entries.values()).names, None]
        who, result = rng.choice(people), rng.choice([*self.entries, "none"])
        other = rng.choice((Seat(rng.choice(people)), Seat.parse("cpu2")))
        lean = Handicap.leaning(rng.randint(-3, 3))
        facts = (
            *[hand(who, other, winner=rng.choice((0, 1, None)), handicap=lean)] * 4,
            Naming(who or f"{rng.getrandbits(64):x}", rng.choice(("ANN", "BOB", "KIM", "ZOE"))),
            Naming(f"{rng.getrandbits(64):x}", rng.choice(("ANN", "BOB"))),
            SprintResult(rng.randint(1, 3), 0, who, (rng.randint(500, 900),) * 25),
            PartyResult(result, 0, who, rng.randrange(5), rng.random() < 0.5),
            Strike(result, rng.random() < 0.7),
            Reassignment(result, rng.randrange(2), who),
            Same(result, rng.choice([*self.entries, "none"])),
        )
        self.add(rng.choice(facts))

    def take(self, other):
        for entry in self.rng.sample(list(other.entries.values()), len(other.entries)):
            self.entries.setdefault(entry.id, entry)

    def standings(self):
        return by_name(standings_of(self.entries.values()))


@settings(derandomize=True, deadline=None, max_examples=60, phases=[Phase.generate])
@given(st.integers(), st.lists(st.tuples(st.integers(0, 2), st.integers(0, 9)), min_size=30))
def test_boxes_that_take_each_others_facts_in_any_order_end_alike(seed, steps):
    rng = Random(seed)
    boxes = [Box(rng) for _ in range(3)]
    for box, other in steps:
        boxes[box].take(boxes[other]) if other < len(boxes) else boxes[box].play()
    for _ in range(2):
        for box in rng.sample(boxes, 3):
            for other in rng.sample(boxes, 3):
                box.take(other)
    assert boxes[0].standings() == boxes[1].standings() == boxes[2].standings()


def test_folding_on_from_earlier_totals_is_the_same_as_folding_it_all():
    later = [Entry(10, "x", hand("b", "c")), Entry(11, "y", hand("c", "a"))]
    whole = standings(hand("a", "b"), *(entry.fact for entry in later))
    assert standings(hand("a", "b")).after(*later).totals == whole.totals


def test_a_struck_hand_counts_for_nothing_until_it_is_put_back():
    won = hand("a", "b"), PartyResult("#1", 0, "a", crown=True)
    assert standings(*won, Strike("#1")).totals == standings().totals
    assert standings(*won, Strike("#1"), Strike("#1", False)).totals == standings(*won).totals


def test_a_result_given_to_another_is_as_if_they_had_played_it():
    given = standings(
        hand("a", "b"), PartyResult("#1", 0, "a", 1), hand("b", "c"), Reassignment("#1", 0, "c")
    )
    played = standings(hand("c", "b"), PartyResult("#1", 0, "c", 1), hand("b", "c"))
    assert given.totals.people == played.totals.people


def test_joined_people_are_one_and_a_rename_loses_nothing():
    hands = hand("a", "b"), hand("z", "b")
    merged = standings(Naming("z", "A"), Same("a", "z"), *hands, Naming("b", "BOB"))
    assert merged.head_to_head("z") == {"BOB": (2, 0)} and merged.find("a") == "a"


def test_a_matching_name_joins_nobody_and_is_told_apart():
    namings = [Naming(id, "Bartholomews") for id in "zyx"]
    merged = standings(*namings, Naming("w", "bartholome 2"), hand("z", "y"), names="")
    assert [merged.name(id) for id in "zyx"] == ["Bartholomews", "Bartholome 3", "Bartholome 4"]
    assert merged.head_to_head("z") == {"Bartholome 3": (1, 0)}


def test_nobody_beats_themselves():
    merged = standings(hand("a", "b"), Same("a", "b"))
    assert (merged.person("a").hands, merged.scores("speed").hands) == (0, 1)


def test_the_holder_keeps_a_tie():
    tied = standings(hand("d", "b"), hand("a", "c"), names="abcd")
    assert tied.person("a").rating == tied.person("d").rating and tied.champion() == "d"


def test_balances_add_up_unless_they_are_copies_of_one_box():
    small, large = (
        Balance({"speed": GameScores(hands)}, {"a": Person(hands, 1, Rating(1000 + hands))})
        for hands in (3, 8)
    )
    assert standings(small, large).person("a")[:3] == (11, 2, Rating(1008))
    assert standings(large, small, Same("#1", "#2")).person("a")[:3] == (8, 1, Rating(1008))


def test_each_way_of_playing_has_its_own_best_time():
    hands = hand("a", GUEST), hand("a", GUEST, way="dead-end=reshuffle", seconds=30)
    helped = hand("a", GUEST, seconds=9, helped=True)
    times = standings(*hands, helped).person("a").bests["speed"].times
    assert times == {"": 40, "dead-end=reshuffle": 30}


def test_names_are_listed_in_their_alphabets_order():
    ordered = "al Émile Zoe Галя Ґанна Дана Ева Євген Жанна Ирина Іван Їжак Йосип Катя Яна"
    entries = [Entry(0, name, Naming(name, name)) for name in reversed(ordered.split())]
    assert " ".join(standings_of(entries).by_name()) == ordered
