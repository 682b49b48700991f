"""The letters behind the buttons: one press opens a group, and a second picks its letter."""

from string import ascii_uppercase
from typing import NamedTuple

GROUP = 6  # letters: one for each card button, and one for RIGHT
MORE = "…"  # the key that leads to the other letters

# Five groups hold 29 letters and MORE, so a language has three of its own beside A to Z.
_LATIN_EXTRAS = {"es": "ÑÍ ", "fr": "É -", "de": "ÄÖÜ"}
_CYRILLIC = "АБВГДЕЄЖЗИІЙКЛМНОПРСТУФХЧШЬЮЯ"
_RARER = "ÁÀÂÄÇÉÈÊËÍÎÏÑÓÔÖÚÙÛÜß", "ҐЇЦЩ'ЁЪЫЭ", "123 -'4567890."


class Key(NamedTuple):
    """Describes what a button offers: a letter, or else the keys that it opens."""

    face: str
    opens: tuple["Key", ...] = ()
    alphabet: str = ""  # the one that it turns to, which then stays


class LetterKeys:
    """Knows what each button offers now. After a letter, they offer the alphabet's groups again."""

    def __init__(self, language: str) -> None:
        self._latin = ascii_uppercase + _LATIN_EXTRAS.get(language, " -'")
        self._turn_to(_CYRILLIC if language == "uk" else self._latin)

    @property
    def keys(self) -> tuple[Key, ...]:
        return self._opened[-1]

    @property
    def is_open(self) -> bool:
        """Say whether a letter is half picked."""
        return len(self._opened) > 1

    def press(self, place: int) -> str:
        """Return the letter that this key gives, or nothing if it only leads on."""
        key = self.keys[place]
        if key.alphabet:
            self._turn_to(key.alphabet)
        elif key.opens:
            self._opened.append(key.opens)
        else:
            self.close()
            return key.face
        return ""

    def close(self) -> None:
        del self._opened[1:]

    def _turn_to(self, alphabet: str) -> None:
        other = self._latin if alphabet == _CYRILLIC else _CYRILLIC
        rarer = (Key(letters[:GROUP], _groups(*map(Key, letters))) for letters in _RARER)
        more = Key(MORE, (Key(other[:GROUP], alphabet=other), *rarer))
        self._opened = [_groups(*map(Key, alphabet), more)]


def _groups(*keys: Key) -> tuple[Key, ...]:
    groups = (keys[start : start + GROUP] for start in range(0, len(keys), GROUP))
    return tuple(Key("".join(key.face for key in group), group) for group in groups)
