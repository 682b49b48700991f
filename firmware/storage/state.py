"""The saved state in memory, and the changes that are waiting for the disk."""

import os
from dataclasses import dataclass, field

from firmware.storage.scores import GameScores, HandResult, scores_of

Settings = dict[str, str | int | bool]

KEPT_HANDS = 100
KEPT_RECORD_BYTES = 1 << 20


@dataclass
class Totals:
    settings: Settings = field(default_factory=dict)
    scores: dict[str, GameScores] = field(default_factory=dict)


@dataclass
class Changes:
    """Any number of saves in bounded memory: old hands drop out, and their scores stay.

    Scores are amounts to add, so two programs can share a database.
    """

    reset: bool = False  # applies before the rest
    settings: Settings | None = None
    scores: dict[str, GameScores] = field(default_factory=dict)
    hands: list[HandResult] = field(default_factory=list)
    # A commit can report an error and still land. This tells a retry that it did.
    token: bytes = field(default_factory=lambda: os.urandom(16))

    def add_hand(self, hand: HandResult) -> None:
        self.scores[hand.game] = self.scores.get(hand.game, GameScores()) + scores_of(hand)
        if len(hand.record.encode()) <= KEPT_RECORD_BYTES:  # `replay` refuses a larger one
            self.hands.append(hand)
        sizes = [len(kept.record.encode()) for kept in reversed(self.hands)]
        del self.hands[: len(sizes) - hands_to_keep(sizes)]

    def reset_scores(self) -> None:
        self.reset = True
        self.scores.clear()
        self.hands.clear()

    def applied_to(self, scores: GameScores, game: str) -> GameScores:
        return (GameScores() if self.reset else scores) + self.scores.get(game, GameScores())


def hands_to_keep(sizes_from_newest: list[int]) -> int:
    total = 0
    for count, size in enumerate(sizes_from_newest):
        total += size
        if count == KEPT_HANDS or total > KEPT_RECORD_BYTES:
            return count
    return len(sizes_from_newest)
