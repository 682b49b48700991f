"""The buttons that a page draws for a screen, other than a table's cards and piles."""

from typing import NamedTuple

BROWSERS_BACK = {"type": "key", "key": "back"}
NAMES = "ANN", "BOB", "CAT", "DAN", "EVE", "FAY"
# In the order in which someone who wants to leave would try them. None agrees to end a match.
_WAYS_OUT = "later", "Later", "home", "back", "pause", "quit", "done", "map"
_BY_ROW = {"": (), "step": ("next", "previous")}
# These are for a panel's buttons. A page has rows, a text field or a dial in their place.
_NOT_DRAWN = {
    "list": {"up", "down", "choose", "next", "previous"},
    "course": {"previous", "next", "more", "point", "choose"},
    "deal": {"hundreds", "tens", "ones"},
}


class PageButton(NamedTuple):
    """One of a screen's actions, with a row's key or the text that was typed."""

    action: str
    value: str = ""
    is_on: bool = False  # its row is ticked

    @property
    def name(self):
        """A row, or a stop on the course's map, goes by its key."""
        return self.value if self.action in ("choose", "point") else self.action

    def message(self, page):
        return {"type": "choose", "action": self.action, "value": self.value, "tag": page["tag"]}


def way_out(page):
    """The button that leads towards home, if the page draws one."""
    drawn = {button.name: button for button in buttons_on(page)}
    return next((drawn[name] for name in _WAYS_OUT if name in drawn), None)


def buttons_on(page):
    screen, kind = page["screen"], page["screen"]["kind"]
    if kind == "entry":
        claims = [PageButton("claim") for each in screen["actions"] if each["name"] == "claim"]
        return [PageButton("back"), *claims, *(PageButton("done", name) for name in NAMES)]
    names = (action["name"] for action in screen["actions"])
    buttons = [PageButton(name) for name in names if name and name not in _NOT_DRAWN.get(kind, ())]
    for place, stop in enumerate(screen.get("stops", ())):
        buttons.append(PageButton("point", stop["key"], is_on=place == screen["cursor"]))
    for row in screen["rows"] if kind in ("list", "course") else ():
        actions = _BY_ROW.get(row["does"], ["choose"])
        buttons += (PageButton(action, row["key"], row["is_on"]) for action in actions)
    if kind == "deal":
        buttons += PageButton("up"), PageButton("down"), PageButton("number", "7")
    return buttons
