"""Text, in capitals. A font is called with a string and gives a sprite."""

from collections.abc import Callable
from functools import cache, lru_cache

from firmware.panel.sprite import Sheet, Sprite, moved

LETTER_GAP = 1
# Each of the first is drawn as the one below it. The letters are Cyrillic above and Latin below.
_DRAWN_AS = str.maketrans(
    "АВЕІКМНОРСТХ’‘ʼ‚„“”–—−×º\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}",  # noqa: RUF001
    "ABEIKMHOPCTX''''\"\"\"---*°  ",
)
_ACCENTS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0306": "breve",
    "\u0308": "diaeresis",
}

Art = Callable[[str], Sprite | None]  # by its name in a sheet


class Font:
    """Sets text in one size.

    An accent stands over a short form of its letter, so that the two are no taller than other
    letters. Only in the small font does it need `rise` more rows.
    """

    def __init__(self, art: Art, height: int, smaller: "Font | None", rise: int = 0) -> None:
        self.height, self.smaller = height, smaller
        self._art, self._rise = art, rise
        self._glyph = cache(self._find)
        self._typeset = lru_cache(maxsize=64)(self._set)
        self.width = lru_cache(maxsize=256)(self._width)

    def __call__(self, words: object) -> Sprite:
        return self._typeset(str(words))

    def _width(self, words: str) -> int:
        return max(0, sum(each.width + LETTER_GAP for each in self._glyphs(words)) - LETTER_GAP)

    def lacks(self, words: str) -> set[str]:
        """Return the characters that would be printed as question marks."""
        return {letter for letter in _capitals(words) if not self._glyph(letter)}

    def _set(self, words: str) -> Sprite:
        glyphs = self._glyphs(words)
        height = max((glyph.height for glyph in glyphs), default=self.height)
        bits = x = 0
        for glyph in glyphs:
            bits |= moved(glyph.bits, x, height - glyph.height)
            x += glyph.width + LETTER_GAP
        return Sprite(bits, max(0, x - LETTER_GAP), height)

    def _glyphs(self, words: str) -> list[Sprite]:
        return [self._glyph(letter) or self("?") for letter in _capitals(words)]

    def _find(self, letter: str) -> Sprite | None:
        letter = letter.translate(_DRAWN_AS)
        return self._art("space" if letter == " " else letter) or self._accented(letter)

    def _accented(self, letter: str) -> Sprite | None:
        from unicodedata import normalize  # the logo does not wait for it

        parts = normalize("NFD", letter)
        name, body = _ACCENTS.get(parts[1:]), self._art("short-" + parts[0].translate(_DRAWN_AS))
        if not (name and body and (accent := self._art(name))):
            return None
        if accent.width > body.width:
            accent = self._art(f"narrow-{name}") or accent
        width, height = max(body.width, accent.width), self.height + self._rise
        bits = moved(accent.bits, (width - accent.width) // 2, 0)
        bits |= moved(body.bits, (width - body.width) // 2, height - body.height)
        return Sprite(bits, width, height)


def _capitals(words: str) -> str:
    return words.replace("ß", "ẞ").upper()  # which would make it two letters


def _drawn(*files: str) -> Art:
    sheet = Sheet(*files)
    return lambda letter: sheet.sprite(letter) if letter in sheet else None


def _derived(name: str, derive: Callable[[Sprite], Sprite]) -> Art:
    """Make a heavier font from the text font. Glyphs that would fill in have their own art."""
    own = _drawn(name, f"{name}-more")
    return lambda letter: own(letter) or ((plain := _text(letter)) and derive(plain))


_text = _drawn("text", "text-more")
# The small font, with still shorter letters under its accents, for where no row is to spare.
cramped = Font(_drawn("small", "cramped", "small-more"), 5, None)
small = Font(_drawn("small", "small-more"), 5, cramped, rise=1)
text = Font(_text, 7, small)
bold = Font(_derived("bold", Sprite.emboldened), 7, text)
large = Font(_derived("large", lambda glyph: glyph.doubled().emboldened()), 14, bold)
