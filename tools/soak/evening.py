"""A party that goes on all evening, with people who come, go, change chairs and trip on the plug.

The guests know only what the screens show, and have only the buttons. The evening keeps its own
account of who is in the room and in each chair, and holds every saved result against it.
"""

from collections import Counter
from random import Random

from firmware.app.screens import ListScreen, ResultScreen, TableScreen
from game.play.view import Phase
from game.tables.cards import fits
from rig.box import BACK, DONE, LEFT, OK, RIGHT, Rig

NAMES = "ANN", "BOB", "CAT", "DAN", "EVE", "FAY", "GUS", "HAL", "IVY", "JO"
LONGEST_HAND = 5000  # looks at the table


class Evening:
    def __init__(self, folder, seed):
        self.tally = Counter()
        self._folder = folder
        self._rng = rng = Random(seed)
        self._first_to = rng.choice((1, 1, 1, 3))
        settings = {"first-to": self._first_to, "handicap": rng.choice(("off", "auto"))}
        self._rig = Rig(folder, settings=settings, seed=seed).to_home()
        self._here = []  # who is still in the party, the longest without a match first
        self._chairs = [None, None]
        self._sat = [None, None]  # as the box could know: who last played, or said so, in each
        self._is_knock_out = False
        self._holder, self._streak = None, 0
        self._hands, self._wins = Counter(), Counter()
        self._best_streaks, self._crowns = Counter(), Counter()

    def run(self, parties):
        for party in range(parties):
            self._is_knock_out = bool(party % 2)
            self._start()
            self._knock_out() if self._is_knock_out else self._winner_stays()
            self._one_more()
        return self.tally

    def _start(self):
        rig, rng = self._rig, self._rng
        self._here = rng.sample(NAMES, rng.randint(3, 8))
        self._holder, self._streak = None, 0
        rig.look().tap(LEFT).choose("Party")
        rig.choose("Knock-out" if self._is_knock_out else "Winner stays on")
        for name, value in self._rows(0).items():
            if name in NAMES and value and name not in self._here:
                rig.choose(name)
        ticked = [name for name in self._here if self._rows(0).get(name)]
        for name in self._here:
            if name not in ticked:
                self._pick(name, 0)
        self._here.sort(key=lambda name: name not in ticked)
        rig.choose("Start").look()
        self._answer_the_call()

    def _winner_stays(self):
        rng = self._rng
        for _ in range(rng.randint(3, 10)):
            happenings = self._arrive, self._leave, self._swap, self._jump_in, self._interrupt
            for happening in rng.choices(happenings, k=rng.randrange(4)):
                happening()
                self._answer_the_call()
            if winner := self._play_a_match():
                self._streak = self._streak + 1 if winner == self._holder else 1
                self._holder = winner
                self._best_streaks[winner] = max(self._best_streaks[winner], self._streak)
                (loser,) = set(self._chairs) - {winner}
                self._here.remove(loser)
                self._here.append(loser)
            self._answer_the_call()
        self._rig.tap(LEFT).choose("End the party").agree()

    def _knock_out(self):
        rng, was_played = self._rng, False
        while len(self._here) > 1:
            self._answer_the_call()
            if rng.random() < 0.5:
                rng.choice((self._leave, self._swap, self._interrupt))()
            elif winner := self._play_a_match():
                (loser,) = set(self._chairs) - {winner}
                self._here.remove(loser)
                was_played = True
        self._crowns[self._here[0]] += was_played
        if rng.random() < 0.3:
            self._restart()
        assert self._rig.shows("The winner is") and self._rig.shows(self._here[0])
        self._rig.wait(2.1).tap(OK).tap(OK, seat=1)
        self.tally["crowns"] += 1

    def _one_more(self):
        """Those still in the chairs deal again, without a look at the names."""
        self._chairs = list(self._sat)
        self._rig.look().both_ready()
        self._play_a_hand(in_a_party=False)
        if self._rig.wait(1).tap(LEFT).sees == "question":
            self._rig.agree()
        else:
            self._rig.tap(LEFT, seat=1)
        assert self._rig.sights == ("home", "home")

    def _both_at_the_call(self):
        """Whoever is at home comes by their own press. That press also says Ready, too soon."""
        rig = self._rig
        for seat in (0, 1):
            if rig.look().sight(seat) == "home":
                rig.tap(OK, seat=seat)
            if rig.shows("Waiting...", seat):
                self._take_back_ready(seat)
        return rig.look()

    def _take_back_ready(self, seat):
        self._rig.look().tap(LEFT, seat=seat).tap(BACK, seat=seat)

    def _answer_the_call(self):
        """Each goes to the panel that shows their name. It must be their turn."""
        rig = self._both_at_the_call()
        self._chairs = [str(rig.screen(seat).names[0]) for seat in (0, 1)]
        for seat, name in enumerate(self._chairs):
            assert name in self._here, f"{name} is called, but is not here"
            assert rig.shows(f"{name} sits here", seat) or rig.shows(f"{name} won", seat)
        if not self._is_knock_out:
            queue = [*map(str, rig.screen().queue)]
            assert queue == [name for name in self._here if name not in self._chairs]
            waited = [name for name in self._here if name != self._holder]
            assert waited[0] in self._chairs, f"it is the turn of {waited[0]}"
            assert rig.shows(f"Streak {self._streak}") == bool(self._streak)
        self._check()

    def _arrive(self):
        if away := [name for name in NAMES if name not in self._here]:
            name, seat = self._rng.choice(away), self._open("Who is in?")
            self._pick(name, seat)
            self._close(seat)
            self._here.append(name)
            self.tally["arrivals"] += 1

    def _leave(self):
        if self._is_knock_out or len(self._here) > 2:
            name, seat = self._rng.choice(self._here), self._open("Who is in?")
            if not isinstance(self._rig.choose(name, seat=seat).screen(seat), ListScreen):
                self._rig.agree(seat)
            self._close(seat)
            self._gone(name)

    def _gone(self, name):
        self._here.remove(name)
        self._sat = [None if each == name else each for each in self._sat]
        if name == self._holder:
            self._holder, self._streak = None, 0
        self.tally["departures"] += 1

    def _swap(self):
        self._chairs.reverse()
        if self._is_knock_out or self._rng.random() < 0.5:
            self._open("Swap places")
        else:
            seat = self._open("Name")
            self._pick(self._chairs[seat], seat)
        self._sat = list(self._chairs)
        self._expect_the_chairs()
        self.tally["swaps"] += 1

    def _jump_in(self):
        """Someone takes a challenger's chair out of turn, and says so."""
        name = self._rng.choice([each for each in NAMES if each not in self._chairs])
        seat = self._rng.choice([at for at in (0, 1) if self._chairs[at] != self._holder])
        self._rig.tap(RIGHT, seat=seat).choose("Name", seat=seat)
        self._pick(name, seat)
        ahead = [name, self._chairs[1 - seat], self._chairs[seat]]
        self._here = ahead + [each for each in self._here if each not in ahead]
        self._sat = [None if each == name else each for each in self._sat]
        self._chairs[seat] = self._sat[seat] = name
        self._expect_the_chairs()
        self.tally["turns jumped"] += 1

    def _interrupt(self):
        if self._rng.random() < 0.5:
            self._restart()
        else:
            for seat in self._rng.sample((0, 1), self._rng.randint(1, 2)):
                self._rig.look().tap(LEFT, seat=seat).choose("Later", seat=seat)
            self.tally["put aside"] += 1
        self._expect_the_chairs()

    def _restart(self):
        """The plug is pulled, so nothing is saved on the way out."""
        self._rig.bench.board.close()
        self._rig = Rig(self._folder, seed=self._rng.getrandbits(32)).to_home()
        self.tally["restarts"] += 1

    def _expect_the_chairs(self):
        rig = self._both_at_the_call()
        assert [str(rig.screen(seat).names[0]) for seat in (0, 1)] == self._chairs

    def _play_a_match(self):
        """Its winner, or None if someone walked out of it."""
        wins = Counter()
        self._rig.both_ready()
        self._sat = list(self._chairs)
        if self._rng.random() < 0.1 and (self._is_knock_out or len(self._here) > 2):
            name = self._rng.choice(self._chairs)
            self._rig.wait(4).pause().tap(LEFT).choose(f"{name} leaves").agree()
            self._gone(name)
            return None
        while True:
            winner = self._play_a_hand(in_a_party=True)
            wins[winner] += 1
            is_won = winner and wins[winner] == self._first_to
            if self._rng.random() < 0.15:
                self._restart()
                if not is_won:
                    self._expect_the_chairs()
                    self._rig.both_ready()
            else:
                self._rig.wait(1).both_ready()
            if is_won:
                self.tally["matches"] += 1
                return winner

    def _play_a_hand(self, in_a_party):
        """The name in the chair whose panel says that it won."""
        rng = self._rng
        cut_at = rng.randrange(100) if in_a_party else None
        for look in range(LONGEST_HAND):
            seat = rng.randrange(2)
            screen = self._rig.screen(seat)
            if not isinstance(screen, TableScreen) or screen.view.table.result:
                break
            if look == cut_at:
                self._restart()
                self._expect_the_chairs()
                self._rig.both_ready()
            elif screen.view.phase is not Phase.PLAY:
                self._rig.wait(1)
            else:
                self._rig.tap(*_fit(screen.view.table), seat=seat).wait(0.05)
        rig = self._rig
        rig.wait_until(lambda: all(isinstance(rig.screen(seat), ResultScreen) for seat in (0, 1)))
        won = [str(rig.screen(seat).headline) == "You win" for seat in (0, 1)]
        winner = self._chairs[won.index(True)] if any(won) else None
        self._hands.update(self._chairs)
        self._wins[winner] += 1
        result = rig.store.saved.recent[0].result
        saved = [rig.standings.name(seat.person) for seat in result.seats]
        assert [name and str(name) for name in saved] == self._chairs, "a result went astray"
        self.tally["hands"] += 1
        return winner

    def _check(self):
        for name, person in self._rig.people.items():
            kept = person.hands, person.wins, person.best_streak, person.knock_outs
            accounts = self._hands, self._wins, self._best_streaks, self._crowns
            assert kept == tuple(each[str(name)] for each in accounts), f"{name} has {kept}"

    def _rows(self, seat):
        return {str(row.label): str(row.value) for row in self._rig.screen(seat).rows}

    def _open(self, row):
        seat = self._rng.randrange(2)
        self._rig.tap(RIGHT, seat=seat).choose(row, seat=seat)
        return seat

    def _close(self, seat):
        while isinstance(self._rig.look().screen(seat), ListScreen):
            self._rig.tap(BACK, seat=seat)

    def _pick(self, name, seat):
        if name in self._rows(seat):
            self._rig.choose(name, seat=seat)
        else:
            self._rig.choose("New name", seat=seat).spell(name, seat).tap(DONE, seat=seat)
            self.tally["new names"] += 1


def _fit(table):
    """The button of a card that is one higher or lower than a pile, if there is one."""
    for place, slot in enumerate(table.slots):
        if slot.up and any(fits(slot.up[0], top, False) for top in table.tops if top):
            return (place,)
    return ()
