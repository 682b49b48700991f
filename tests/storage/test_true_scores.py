"""Whatever is merged, renamed, removed or undone, the scores say what happened."""

from collections import Counter
from itertools import count, permutations
from random import Random

import pytest

from firmware.storage.backups.policy import Backups
from firmware.storage.saves import BringBack, RemoveName, ResetScores, SaveFact
from game.contest.result import HandResult
from game.ledger.facts import Naming, SprintResult, Strike
from rig.boxes import history, shown, take
from rig.hands import between, opened, play

NAMES = "ANN", "BOB", "CAT"


def a_game(rng, people):
    first, second = rng.sample(people, 2)
    if rng.random() < 0.3:
        return SprintResult(rng.randint(1, 3), 0, first, (rng.randint(400, 900),) * 25)
    return between(first, second, winner=rng.randrange(2))


def save(box, id, game):
    box.save([SaveFact(id, game, f"moves of {id}" if isinstance(game, HandResult) else None)])


@pytest.mark.parametrize("seed", range(4))
def test_games_dealt_among_three_boxes_merge_into_those_of_one_box(tmp_path, seed):
    rng, now = Random(seed), 1_800_000_000
    whole, *boxes = (opened(tmp_path / name, date=lambda: now) for name in "wxyz")
    for box in (whole, *boxes):
        play(box, *(Naming(box.directory.name + name, name) for name in NAMES))
    shares = [rng.random() ** 2 for _ in boxes]
    for number in range(70):
        now += rng.choice((1, 60, 86_400))
        for box in (whole, *rng.choices(boxes, shares)):
            people = [box.saved.standings.find(name) for name in NAMES]
            save(box, f"game{number}", a_game(Random(f"{seed} {number}"), people))
        if rng.random() < 0.1:
            take(*rng.sample(boxes, 2))
    for box, other in rng.sample(list(permutations(boxes, 2)), 6):
        take(box, other)
    for box in boxes:
        assert (shown(box), history(box)) == (shown(whole), history(whole))


class Family:
    """People whose true identities are known here, and two boxes that have only their names."""

    def __init__(self, folder, rng):
        self.rng, self.numbers, dates = rng, count(), count(1_800_000_000, 60)
        self.boxes = [opened(folder / "phone", date=dates.__next__), opened(folder / "box")]
        self.truly = {}  # for each id, the real person
        self.played = {}  # for each hand, the two real people

    def knows(self, box):
        return {self.truly[id]: id for id in box.saved.standings.names}

    def give_a_name(self, box):
        """To someone new, or as a rename. There are few names, so namesakes are common."""
        person, name = self.rng.randrange(6), self.rng.choice(("ANN", "BOB", "CAT", "DAN"))
        if not box.saved.standings.find(name):
            id = self.knows(box).get(person, f"{self.rng.getrandbits(32):x}")
            self.truly[id] = person
            play(box, Naming(id, name))

    def play_a_hand(self, box):
        if len(known := self.knows(box)) > 1:
            pair, id = self.rng.sample(sorted(known), 2), f"hand{next(self.numbers)}"
            self.played[id] = pair
            box.save([SaveFact(id, between(*map(known.get, pair)))])

    def restore(self, box):
        (other,) = (each for each in self.boxes if each is not box)
        asked = take(box, other, apart=None).namesakes
        apart = {each.theirs for each in asked if self.truly[each.ours] != self.truly[each.theirs]}
        take(box, other, apart=frozenset(apart))
        notes = box.saved.standings.notes
        for each in asked:
            assert (notes.who(each.ours) == notes.who(each.theirs)) == (each.theirs not in apart)

    def undo(self, box):
        if box.saved.can_undo_restore:
            Backups(box).undo()

    def check(self, box):
        standings = box.saved.standings
        assert len(set(standings.names.values())) == len(standings.names)
        for id, person in self.truly.items():
            assert self.truly[standings.notes.who(id)] == person
        counted = Counter()
        for id in standings.names:
            counted[self.truly[id]] += standings.person(id).hands
        assert counted == Counter(who for each in box.saved.recent for who in self.played[each.id])


@pytest.mark.parametrize("seed", range(8))
def test_truthful_answers_keep_everyone_who_they_are(tmp_path, seed):
    family = Family(tmp_path, rng := Random(seed))
    for box in family.boxes * 4:
        family.give_a_name(box)
    steps = family.give_a_name, family.play_a_hand, family.restore, family.undo
    for step in rng.choices(steps, (3, 4, 2, 2), k=60):
        step(box := rng.choice(family.boxes))
        family.check(box)
    for box in family.boxes:
        shown(box)


@pytest.mark.parametrize("is_dated", [False, True])
@pytest.mark.parametrize("removal", [ResetScores(), RemoveName(("CAT",))], ids=["reset", "remove"])
@pytest.mark.parametrize("later_games", [0, 30, 170])
def test_undoing_a_removal_gives_what_never_making_it_would_have(
    tmp_path, later_games, removal, is_dated
):
    def lived(folder, removals):
        rng, dates = Random(1), count(1_800_000_000, 60)
        box = opened(folder, date=lambda: next(dates) if is_dated else None)
        play(box, *(Naming(name, name) for name in NAMES))
        for number in range(20):
            save(box, f"before{number}", a_game(rng, NAMES))
        play(box, Strike("before3")).save(removals)
        for number in range(later_games):
            save(box, f"after{number}", a_game(rng, NAMES[:2]))
            if number % 60 < 3:
                assert Backups(box).write_automatically().outcome.name == "WRITTEN"
                assert Backups(box).write(None).outcome.name == "WRITTEN"
        return opened(folder)

    never, box = lived(tmp_path / "never", []), lived(tmp_path / "box", [removal])
    assert shown(box) != shown(never)
    (offered,) = box.saved.removals
    box.save([BringBack(offered.number)])
    assert (shown(box), history(box), box.saved.removals) == (shown(never), history(never), ())
