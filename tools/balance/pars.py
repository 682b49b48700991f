"""`python -m tools.balance.pars`: the figures from which the course's pars are set.

Each part of the course has a reader for each star. A par is the figure that its reader reaches in
about two tries of five, or in half of its wins if it wins less often. The course rounds these, and
spreads them where luck brings two together.
"""

from game.course.challenges import CHAPTERS, Goal
from tools.balance.tries import tries

SEED = 2  # not that of the trials, which check these pars
TRIES = 60
SHARE = 0.4
READERS = ((3.3, 2.2, 1.5), (2.4, 1.6, 1.1), (1.4, 1, 0.75), (1.1, 0.75, 0.55), (0.7, 0.5, 0.35))


def par(challenge, seconds):
    figures = (each.figure for each in tries(challenge, f"reader:{seconds}", TRIES, SEED))
    reached = [figure for figure in figures if figure is not None]
    best_first = sorted(reached, reverse=challenge.goal.wants_more)
    place = min(int(SHARE * TRIES), len(best_first) // 2)
    return f"{best_first[place]:.0f}" if best_first else "-"


def main():
    for challenges, readers in zip(CHAPTERS.values(), READERS, strict=True):
        for each in challenges:
            if each.goal not in (Goal.LESSON, Goal.MISSES):  # a reader makes no mistakes
                figures = "".join(f"{par(each, seconds):>5}" for seconds in readers)
                print(f"{each.key:10} {each.goal.value:10} {figures}   now {each.pars}", flush=True)


if __name__ == "__main__":
    main()
