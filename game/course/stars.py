"""The stars that a result earns, and the challenge that comes next.

A result is held against every challenge, wherever it was played. So what someone has already done
counts, and nobody has to prove a thing twice.
"""

from collections.abc import Collection, Iterable, Mapping

from game.contest.result import HandResult
from game.course.challenges import ANY, COURSE, MOST_STARS, Challenge, Goal
from game.sprint.history import Ghost

Stars = Mapping[str, int]  # by challenge, of those that have any


def best_of(*all_stars: Stars) -> Stars:
    best: dict[str, int] = {}
    for stars in all_stars:
        best |= {key: count for key, count in stars.items() if count > best.get(key, 0)}
    return best


def for_hand(hand: HandResult, seat: int) -> Stars:
    """Return what the person in that seat earned. Only the computer's levels give any."""
    level = hand.level_against(seat)
    open_to = (each for each in COURSE if each.game == hand.game and 0 < each.level <= level)
    return best_of({each.key: _hand_stars(each, hand, seat) for each in open_to})


def _hand_stars(challenge: Challenge, hand: HandResult, seat: int) -> int:
    has_won = hand.winner == seat
    is_its_way = hand.way == challenge.way
    # A family's own house rules do not stop a level from counting as beaten.
    beats_level = has_won and challenge.pars[0] is ANY and (is_its_way or not challenge.way)
    if hand.was_helped(seat):
        beats_its_level = beats_level and hand.level_against(seat) == challenge.level
        return int(beats_its_level or (has_won and hand.challenge == challenge.key))
    figure = figure_of(challenge.goal, hand, seat)
    return challenge.stars_for(figure) if is_its_way and figure is not None else int(beats_level)


def figure_of(goal: Goal, hand: HandResult, seat: int) -> float | None:
    """Return the hand's figure for a goal, or None if it has none."""
    if goal is Goal.RUN:
        return hand.best_runs[seat]
    if hand.winner != seat:
        return None
    return {
        Goal.MARGIN: hand.left[1 - seat] - hand.left[seat],
        Goal.TIME: hand.seconds if hand.reason == "out" else None,
        Goal.MISSES: hand.misses,
        Goal.COMEBACK: hand.comeback,
    }[goal]


def for_sprint(run: Ghost) -> Stars:
    """Work out the stars that a sprint earns.

    Deals differ, so a time on another than the challenge's own earns one star at most.
    """
    earned = {}
    for each in COURSE:
        if each.goal is Goal.SPRINT and run.is_whole:
            most = MOST_STARS if run.deal == each.deal else 1
            earned[each.key] = min(most, each.stars_for(run.time / 1000))
    return best_of(earned)


def for_lesson(lesson: str, mistakes: int) -> Stars:
    lessons = (each for each in COURSE if each.goal is Goal.LESSON)
    return {each.key: each.stars_for(mistakes) for each in lessons if each.key == lesson}


def for_totals(levels_beaten: Mapping[str, int], runs: Iterable[Ghost]) -> Stars:
    """Return what an early release's totals earn. Of hands, they kept each game's top level."""
    beaten = {
        each.key: 1
        for each in COURSE
        if each.pars[0] is ANY
        and not each.way
        and 0 < each.level <= levels_beaten.get(each.game, 0)
    }
    return best_of(beaten, *map(for_sprint, runs))


def next_challenge(
    stars: Stars, after: Challenge | None = None, known_games: Collection[str] = ()
) -> Challenge | None:
    """Choose the first with no star, or else with the fewest. None if no star is left to earn.

    With `after`, it looks onwards from that one and goes round. A lesson waits until the end if
    its game is known, or has been won against the computer.
    """
    known = {*known_games, *(each.game for each in COURSE if each.level and each.key in stars)}
    order = COURSE
    if after:
        place = COURSE.index(after)
        order = COURSE[place + 1 :] + COURSE[:place]

    def need(challenge: Challenge) -> tuple[bool, int]:
        is_needless = challenge.goal is Goal.LESSON and challenge.game in known
        return is_needless, stars.get(challenge.key, 0)

    unfinished = (each for each in order if stars.get(each.key, 0) < MOST_STARS)
    return min(unfinished, key=need, default=None)
