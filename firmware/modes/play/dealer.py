"""Where hands come from."""

from collections.abc import Callable, Sequence
from random import Random

from firmware.app import sounds
from firmware.app.context import Context
from firmware.app.effects import Choice, RestartPanels, Tell
from firmware.app.scene import Effects, Enter, Home, Sound
from firmware.app.settings import NO_HURRY
from firmware.modes.play.live import LivePlay
from firmware.modes.play.one_match import ask_to_quit, make_room
from firmware.modes.play.results import HandResults
from game.contest.checkpoint import Checkpoint
from game.contest.match import Match
from game.contest.seats import Id
from game.course.challenges import CHALLENGES
from game.ledger.scores import GUESTS, GameScores
from game.play.hand import Hand, Resume
from game.records.record import Record

NEWCOMERS_HANDS = 3  # of a game, after which a person knows it


class Dealer:
    """Starts each hand, with the one generator that `--seed` makes repeatable."""

    def __init__(
        self,
        context: Context,
        seed: int | None,
        first_deck: Record | None,
        carry_on_with_party: Callable[[Context, "Dealer", Checkpoint], Effects],
        quit_party: Callable[[Context, "Dealer", Match, Choice], Effects],
        challenge_results: type[HandResults],
    ) -> None:
        self._context = context
        self._rng = Random(seed)
        self._first_deck = first_deck
        self._carry_on_with_party = carry_on_with_party
        self._quit_party = quit_party
        self._challenge_results = challenge_results

    def begin_party(self, match: Match, choice: Choice) -> Effects:
        def call(at: float) -> Effects:
            calling = self._carry_on_with_party(self._context, self, Checkpoint(match))
            # Whoever starts it is shown their name next, and so needs no news of it.
            return Home(), *calling, Tell(choice.seat, "")

        return make_room(self._context, choice, call)

    def deal(self, match: Match, now: float) -> Effects:
        """Go to the match's next hand. If it is a party's and is won, call the next two."""
        if match.winner is not None:
            return self._carry_on_with_party(self._context, self, Checkpoint(match))
        deck, self._first_deck = self._first_deck, None
        table = deck.dealt_as(match.game, match.rules) if deck else None
        match = self._tuned(match)
        return self._go_to(match, match.start_hand(self._rng, now, table), None)

    def resume(self, checkpoint: Checkpoint, now: float) -> Effects:
        """Go on with a saved match: its hand in play, or else a new deal."""
        checkpoint = checkpoint._replace(match=self._tuned(checkpoint.match))
        hand = checkpoint.paused_hand(self._rng, now)
        if hand is None:
            return self.deal(checkpoint.match, now)
        hand.apply(Resume(now))
        return self._go_to(checkpoint.match, hand, checkpoint.hand_id)

    def quit(self, match: Match, choice: Choice) -> Effects:
        """Ask whether to end the match, or in a party open its menu of ways out."""
        if match.party:
            return self._quit_party(self._context, self, match, choice)
        return ask_to_quit(self._context, choice)

    def shuffled(self, people: Sequence[Id]) -> list[Id]:
        return self._rng.sample(people, len(people))

    def choose(self, numbers: Sequence[int]) -> int:
        return self._rng.choice(numbers)

    def _tuned(self, match: Match) -> Match:
        """Fit a match to the people who are now in its seats."""
        first, second = (
            seat.is_person and self._context.preferences(seat.person, index)[NO_HURRY]
            for index, seat in enumerate(match.seats)
        )
        newcomers = self._is_newcomer(match, 0), self._is_newcomer(match, 1)
        match = match._replace(no_hurry=(first, second), newcomers=newcomers)
        return match.with_rival_tuned(lambda person: self._context.standings.person(person).pace)

    def _is_newcomer(self, match: Match, seat: int) -> bool:
        """Say whether a seat's player has played only a few hands of this game.

        Guests cannot be told apart, so they count as one person.
        """
        scores = self._context.standings.totals.scores.get(match.game, GameScores())
        won, lost = scores.by_player.get(match.seats[seat].person or GUESTS, (0, 0))
        return won + lost < NEWCOMERS_HANDS

    def _go_to(self, match: Match, hand: Hand, hand_id: Id | None) -> Effects:
        hand_id = hand_id or self._context.new_id()
        results = self._challenge_results if match.challenge in CHALLENGES else HandResults
        scene = LivePlay(self._context, match, hand, hand_id, self.deal, self.quit, results)
        fanfare = Sound(sounds.MATCH_POINT if match.is_match_point else ())
        return Enter(scene), RestartPanels(), fanfare
