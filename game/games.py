"""The games on offer. A new one needs its class and a place in this list."""

from random import Random

from game.rules import Rules
from game.speed import Speed, SpeedClassic
from game.spit import Spit, SpitRounds
from game.table import HeadStart, Table, shuffled

GAMES: dict[str, type[Table]] = {
    game.name: game for game in (Speed, Spit, SpeedClassic, SpitRounds)
}


def deal(game: str, rules: Rules, head_start: HeadStart, rng: Random) -> Table:
    return GAMES[game](shuffled(GAMES[game].full_deck(rules), rng), rules, head_start)
