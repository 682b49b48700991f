"""A seat's menu: rows that lead on, switch something, or only tell."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from firmware.app.effects import Choice
from firmware.app.scene import Back, Effects, Open, Scene
from firmware.app.screens import (
    CARD_1,
    CARD_2,
    CARD_3,
    CARD_4,
    CARD_5,
    LEFT,
    RIGHT,
    Action,
    Actions,
    Does,
    ListScreen,
    Row,
)
from firmware.app.settings import Option, Setting, Settings
from firmware.words import Message, Text, _
from hal.events import MenuKey

T = TypeVar("T")

MOST_TO_STEP_THROUGH = 3  # on a page, more values than this are a list
BACK = Action("back", _("Back"), CARD_1, (MenuKey.ESCAPE,))
UP_AND_DOWN = Action("up", "▲", CARD_3, (MenuKey.UP,)), Action("down", "▼", CARD_4, (MenuKey.DOWN,))
_CHOOSE = Action("choose", _("OK"), CARD_5), Action("choose", buttons=RIGHT)
_STEP = (
    Action("next", _("Next"), CARD_5),
    Action("next", buttons=RIGHT),
    # Translators: short for "previous". It stands for any value, so use a form that has no gender.
    Action("previous", _("Prev"), CARD_2),
)
# A page can act on any row, and the buttons only on the cursor's.
_ANY_ROW = Action("back", buttons=LEFT), Action("choose"), Action("next"), Action("previous")


class Item(NamedTuple):
    """Describes a menu's row, and what choosing it does."""

    label: Text
    note: Text = ""
    value: Text = ""
    choose: Callable[[Choice], Effects] | None = None
    key: str = ""  # where the label does not tell it from the others, or can change
    options: Sequence["Item"] = ()  # its values, of which one `is_on`. Choosing one sets it
    does: Does = ""  # if it is not plain from `choose` and `options`
    is_on: bool = False
    picture: str = ""
    heading: Text = ""
    shortcut: "Item | None" = None  # on a panel, a spare button for what is most wanted behind it

    @property
    def row(self) -> Row:
        label, does = self.label, self.does
        if not does and self.options:
            does = "step" if len(self.options) <= MOST_TO_STEP_THROUGH else "list"
        elif not does and self.choose:
            does = "choose"
        key = self.key or (label.source if isinstance(label, Message) else str(label))
        return Row(key, label, self.value, self.note, does, self.is_on, self.picture, self.heading)

    def step(self, steps: int, choice: Choice) -> Effects:
        """Choose the option that many on from the present one, going round."""
        place = next((at for at, option in enumerate(self.options) if option.is_on), 0)
        option = self.options[(place + steps) % len(self.options)]
        return option.choose(choice) if option.choose else ()


class Menu(Scene):
    """Shows a list with a cursor, which stays on its row when other rows come and go."""

    def __init__(self, title: Text, items: Callable[[int], Sequence[Item]], key: str = "") -> None:
        """`items` returns the current rows for a seat. The menu opens on the row with `key`."""
        self._title = title
        self._list_items = items
        self._key, self._place = key, 0

    def screen(self, seat: int) -> ListScreen:
        items = self._items(seat)
        rows = tuple(item.row for item in items)
        cursor = self._cursor([row.key for row in rows])
        actions = BACK, *UP_AND_DOWN, *_verbs(items[cursor]), *_ANY_ROW
        return ListScreen(self._title, rows, cursor, actions)

    def act(self, choice: Choice) -> Effects | None:
        if choice.action == "back":
            return self.on_back(choice)
        items = self._items(choice.seat)
        keys = [item.row.key for item in items]
        if choice.value not in ("", *keys):
            return None
        place = keys.index(choice.value) if choice.value else self._cursor(keys)
        self._place = (place + {"down": 1, "up": -1}.get(choice.action, 0)) % len(keys)
        self._key, item = keys[self._place], items[self._place]
        if choice.action == "shortcut" and item.shortcut and item.shortcut.choose:
            return item.shortcut.choose(choice)
        if choice.action == "choose" and item.row.does == "list":
            return [Open(options_menu(item))]
        if item.options and choice.action in ("choose", "next", "previous"):
            return item.step(-1 if choice.action == "previous" else 1, choice)
        return item.choose(choice) if item.choose and choice.action == "choose" else ()

    def _items(self, seat: int) -> Sequence[Item]:
        """Return the rows, or a placeholder, since the other seat can empty an open list."""
        return self._list_items(seat) or [Item(_("Nothing here"))]

    def _cursor(self, keys: Sequence[str]) -> int:
        return keys.index(self._key) if self._key in keys else min(self._place, len(keys) - 1)


def _verbs(item: Item) -> Actions:
    if item.options:
        return _STEP
    if item.shortcut:
        return *_CHOOSE, Action("shortcut", item.shortcut.label, CARD_2)
    return _CHOOSE if item.choose else ()


def options_menu(item: Item) -> Menu:
    """Make a menu of a row's values. Choosing one closes it."""

    def pick(option: Item, choice: Choice) -> Effects:
        return Back(), *(option.choose(choice) if option.choose else ())

    options = [option._replace(choose=partial(pick, option)) for option in item.options]
    chosen = next((option.key for option in options if option.is_on), "")
    return Menu(item.label, lambda seat: options, chosen)


def link(
    label: Text,
    note: Text,
    scene: Callable[[], Scene],
    value: Text = "",
    key: str = "",
    picture: str = "",
) -> Item:
    """Make a row that opens a scene."""
    return Item(label, note, value, lambda choice: [Open(scene())], key, picture=picture)


def choice_item(
    label: Text,
    options: Sequence[Option[T]],
    chosen: Option[T],
    change: Callable[[Option[T], Choice], Effects],
) -> Item:
    """Make a row that shows which of some options is chosen, and calls `change` with another."""
    items = [
        Item(
            option.shown,
            option.note,
            choose=partial(change, option),
            key=f"={option.stored}",
            does="option",
            is_on=option == chosen,
        )
        for option in options
    ]
    item = Item(label, chosen.note, chosen.shown, options=items)
    if isinstance(chosen.value, bool):
        return item._replace(does="switch", is_on=chosen.value)
    return item


def setting_item(settings: Settings, setting: Setting[T]) -> Item:
    """Make a row that shows a setting, and changes it."""

    def change(option: Option[T], choice: Choice) -> Effects:
        return [settings.set_to(setting, option.value)]

    return choice_item(setting.label, setting.options, settings.chosen(setting), change)
