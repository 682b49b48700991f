"""What each person chooses for themselves. A guest's choices stay with the seat."""

from firmware.app.context import Context
from firmware.app.menu import Item, setting_item
from firmware.app.settings import NO_HURRY, NUMBERS, OWN_LANGUAGE, PAGE_LANGUAGE
from firmware.modes.people.language import LANGUAGE_LABEL
from firmware.storage.saves import SaveSettings
from game.contest.seats import Id


def preference_items(context: Context, person: Id | None, seat: int = 0) -> list[Item]:
    """Make the rows of a person's own settings.

    On a page, a person's language is under the globe instead.
    """
    own = context.preferences(person, seat)
    items = [setting_item(own, NUMBERS), setting_item(own, NO_HURRY)]
    if not context.has.touch:
        language = setting_item(own, OWN_LANGUAGE)
        items.append(language._replace(label=LANGUAGE_LABEL, key="language"))
    return items


def keep_guest_preferences(context: Context, seat: int, person: Id) -> list[SaveSettings]:
    """Copy what the guest in a seat has chosen to the new name that they are taking."""
    guests, own = context.preferences(None, seat), context.preferences(person)
    saves = [own.set_to(each, guests[each]) for each in (NUMBERS, NO_HURRY) if guests[each]]
    if language := guests[PAGE_LANGUAGE]:
        saves.append(own.set_to(PAGE_LANGUAGE, language))
    return saves
