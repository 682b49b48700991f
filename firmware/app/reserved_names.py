"""The words by which screens call someone who has no name. Nobody may take one as a name.

They are listed here, since a host loads only the catalogues that it speaks. A test compares the
list with all of them.
"""

import re
import unicodedata

from game.contest.names import fold

_LOOK_ALIKES = str.maketrans("АВЕЗІКМНОРСТУХ", "ABE3IKMHOPCTYX")  # noqa: RUF001
_WORDS = (
    "Guest Invitado Invité Gast Гість ゲスト 访客",
    "You Tú Toi Du Ти あなた 你",
    "Someone Alguien Quelqu'un",
    "Rival Espejo Rivale Двійник ライバル 劲敌",
)
_BEFORE_A_NUMBER = (
    "Player Jugador Joueur Spieler Гравець プレイヤー 玩家",
    "CPU Ordi Бот 电脑",
    "Computer Máquina",
)


def look(form: str) -> str:
    """Reduce a name to a key that is equal for names which look alike on a panel."""
    return fold(unicodedata.normalize("NFD", form.upper()).translate(_LOOK_ALIKES)).rstrip(".")


def _any_of(lines: tuple[str, ...]) -> str:
    return "|".join(look(" ".join(lines)).split())


_RESERVED = re.compile(f"{_any_of(_WORDS)}|({_any_of(_BEFORE_A_NUMBER)}) ?[0-9]+")


def reads_as_nameless(name: str) -> bool:
    """Say whether it could be taken for a guest, a numbered player, the reader or the computer."""
    return bool(_RESERVED.fullmatch(look(name)))
