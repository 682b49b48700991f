"""The owner of a hand. It takes inputs in any order, and plays them in that of their stamps.

A press is stamped when its button goes down, but may arrive after one that was made later. Waiting
for stragglers would delay every press, so each is played at once, and a late one corrects the past:

1. The timeline keeps copies of the hand from the last second, each with the inputs that followed.
2. A late input takes the hand back to the last copy from before its stamp.
3. That copy's inputs are played again with the late one in its place, and the hand runs on to now.

A hand is deterministic, computer players included, so it ends as if all had arrived on time. Equal
stamps are ordered by the referee's toss. A verdict that comes out the same is not told twice.
"""

from typing import NamedTuple

from game.play.hand import Hand, Input, Pause
from game.play.verdicts import Press, Verdict

# An input may be this late. A later one is played as early as the snapshots allow.
LATEST = 1.0
# This bounds the work of playing inputs and the computer's moves again.
SNAPSHOT_EVERY = 0.5


class _Snapshot(NamedTuple):
    hand: Hand
    inputs: list[Input]  # those that came after it, in order, up to the next snapshot


class Timeline:
    """Keeps a hand fair when inputs arrive late, by playing the last second again."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand  # as of now. A late input replaces it, so don't keep or change it
        self._past = [_Snapshot(hand.copy(), [])]
        self._told = 0  # how many of the hand's verdicts `take_verdicts` has been through
        self._told_before_rewind: tuple[Verdict, ...] = ()
        self._is_answering = False

    def put(self, given: Input) -> Verdict | None:
        """Apply an input, and return the verdict on a press.

        After an input that arrives late, all that followed its stamp is worked out again.
        """
        if given.at <= self.hand.now:
            return self._put_late(given)
        self._is_answering = isinstance(given, Press) and given.down
        return self._apply(given)

    def advance(self, now: float) -> None:
        self.hand.advance(now)
        if not self._is_answering:  # a copy can wait until the press has had its picture
            self._keep_if_due()
        self._is_answering = False

    def take_verdicts(self) -> list[Verdict]:
        """Return the verdicts that are new since the last call, revised ones included."""
        verdicts = self.hand.verdicts
        news = list(verdicts[self._told :])
        if self._told_before_rewind:
            news = [each for each in news if each not in self._told_before_rewind]
        self._told, self._told_before_rewind = len(verdicts), ()
        return news

    def _apply(self, given: Input) -> Verdict | None:
        self._past[-1].inputs.append(given)
        return self.hand.apply(given)

    def _keep_if_due(self) -> None:
        past, now = self._past, self.hand.now
        if now >= past[-1].hand.now + SNAPSHOT_EVERY:
            past.append(_Snapshot(self.hand.copy(), []))
            while past[1].hand.now < now - LATEST:
                del past[0]

    def _put_late(self, given: Input) -> Verdict | None:
        now = self.hand.now
        given = given._replace(at=max(given.at, self._past[0].hand.now))
        inputs = self._rewind_to_before(given.at)
        place = len(inputs)
        while place and self._comes_before(given, inputs[place - 1]):
            place -= 1
        inputs.insert(place, given)
        verdicts = []
        for each in inputs:
            verdicts.append(self._apply(each))
            self._keep_if_due()
        self.hand.advance(now)
        return verdicts[place]

    def _rewind_to_before(self, at: float) -> list[Input]:
        """Go back to a snapshot from before that time, and return the undone inputs in order."""
        then, undone = self._past.pop()
        while self._past and at <= then.now:
            then, earlier = self._past.pop()
            undone = earlier + undone
        self._past.append(_Snapshot(then, []))
        standing = min(self._told, len(then.verdicts))
        self._told_before_rewind += self.hand.verdicts[standing : self._told]
        self._told, self.hand = standing, then.copy()
        return undone

    def _comes_before(self, given: Input, other: Input) -> bool:
        if given.at != other.at:
            return given.at < other.at
        return self._tie_rank(given) < self._tie_rank(other)

    def _tie_rank(self, given: Input) -> tuple[int, ...]:
        """Return the order within one instant, in which the order of arrival has no say."""
        if isinstance(given, Press):
            return 0, given.seat != self.hand.referee.toss(given.at), not given.down, given.key
        return (1 if isinstance(given, Pause) else 2,)
