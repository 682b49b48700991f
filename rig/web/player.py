"""Plays on a page in any browser, knowing only what a screen reader is told and where it is."""

import re
import time
from itertools import permutations
from typing import NamedTuple

_RANKS = {"Joker": 0, "Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
_LOOK = """seat => {
    const root = document.querySelectorAll(".seat .stage")[seat];
    const buttons = [...root?.querySelectorAll("button") ?? []].filter((each) => each.offsetWidth);
    return [root?.innerText ?? "", buttons.map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return [
            button.getAttribute("aria-label") ?? button.innerText,
            button.getAttribute("aria-description") ?? "",
            button.closest("[role=group]")?.getAttribute("aria-label") ?? "",
            [Math.round(x + width / 2), Math.round(y + height / 2)],
            button.hasAttribute("aria-disabled"),
        ];
    })];
}"""


class Control(NamedTuple):
    name: str
    about: str
    group: str
    centre: tuple
    is_disabled: bool

    @property
    def rank(self):
        if card := re.search(r"(\w+) of \w+$|(Joker)$", self.name):
            word = card[1] or card[2]
            return _RANKS[word] if word in _RANKS else int(word)
        return None


def fits(card, pile):
    if None in (card.rank, pile.rank) or pile.about == "Closed":
        return False
    return not (card.rank and pile.rank) or (card.rank - pile.rank) % 13 in (1, 12)


class Touchscreen:
    """A Playwright page of Chromium's. other_browsers.py has its like for Firefox and WebKit."""

    def __init__(self, page):
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._fingers = []

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def touch(self, *points):
        """These fingers come down together, beside any that are down already."""
        self._fingers += points
        self._send("touchStart")

    def slide(self, point):
        """The finger that came down last moves there."""
        self._fingers[-1] = point
        self._send("touchMove")

    def lift(self):
        self._fingers = []
        self._send("touchEnd")

    def tap(self, *points):
        self.touch(*points)
        self.lift()

    def _send(self, change):
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(self._fingers)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": change, "touchPoints": fingers})


class Player:
    """`seat` is which of the document's seats. It plays two cards at once wherever it can."""

    def __init__(self, screen, seat=0):
        self.screen, self._seat = screen, seat
        self.doubles = self.slaps = 0
        self.look()

    def look(self):
        self.text, controls = self.screen.run(_LOOK, self._seat)
        self.controls = [Control(*each) for each in controls]
        self.hand = [each for each in self.controls if each.group == "Your cards"]
        self.piles = [each for each in self.controls if re.match("(Left|Right) pile", each.name)]
        return self

    def sees(self, pattern):
        return re.search(pattern, self.look().text)

    def tap(self, *controls):
        self.screen.tap(*(each.centre for each in controls))

    def choose(self, pattern):
        """Taps the button of that name, if there is one and it is live."""
        live = [each for each in self.look().controls if not each.is_disabled]
        if found := [each for each in live if re.match(pattern, each.name)]:
            self.tap(found[0])
        return bool(found)

    def play(self):
        """Makes a move, if this is a table and it has one."""
        hand, piles = self.look().hand, self.piles
        sizes = [re.search(r"(\d+) cards?$|empty$", pile.name) for pile in piles]
        if "Slap the smaller" in self.text:
            time.sleep(0.15)  # any quicker is a false start
            self.tap(piles[int(sizes[1][1] or 0) < int(sizes[0][1] or 0)])
            self.slaps += 1
        elif "Tap a pile" in self.text:
            self.tap(piles[0])
        elif pair := _pair(hand, piles):
            self.tap(*pair)
            self.doubles += 1
        elif card := next((each for each in hand for pile in piles if fits(each, pile)), None):
            self.tap(card)
        else:
            gaps = [each for each in hand if each.name == "Empty slot"]
            covering = [each for each in hand if "covers" in each.about]
            if gaps and covering:
                self.tap(gaps[0], covering[0])


def _pair(hand, piles):
    """A card for each pile, neither of which could take the other's."""
    for cards in permutations(hand, 2):
        if [fits(card, pile) for card in cards for pile in piles] == [True, False, False, True]:
            return cards
    return None
