"""What a player would say of a screen: what it is, and which words are on it."""

from firmware.app import screens
from firmware.words import Message, Name

_KINDS = {
    screens.LogoScreen: "logo",
    screens.HomeScreen: "home",
    screens.ListScreen: "list",
    screens.CourseScreen: "map",
    screens.ResultScreen: "result",
    screens.EntryScreen: "entry",
    screens.DealScreen: "deal",
    screens.PatternScreen: "pattern",
    screens.CheckScreen: "check",
}
_UNPRINTED = {"key", "does", "marked", "emblem", "view", "picture", "game", "marks"}


def sight(screen):
    """Say in a word what a screen is."""
    can = {action.name for action in screen.actions}
    match screen:
        case screens.TableScreen(lesson=lesson, run=run):
            in_play = "sprint" if run else "table"
            if can & {"answer", "next"}:
                return "review"
            return "lesson" if lesson else in_play if "pause" in can else "playback"
        case screens.PosterScreen(headline) | screens.DialogScreen(headline) if (
            str(headline) == "Paused"
        ):
            return "pause"
        case screens.DialogScreen() if "join" in can:
            return "invite"
        case screens.DialogScreen():
            labels = {str(action.label) for action in screen.actions}
            return "question" if labels & {"No", "Cancel", "Restore"} else "notice"
        case screens.PosterScreen() if "pause" in can:
            return "sprint"  # this runner has finished, and the other has not
        case screens.PosterScreen(stars=int()):
            return "result"
        case screens.PosterScreen():
            return "result" if not can or can & {"watch", "fresh", "alone"} else "poster"
        case screens.VersusScreen(title=title, wins=wins):
            return "ready" if wins is None else "offer" if title else "trophy"
        case screens.ChartScreen():
            return "result" if "fresh" in can else "chart"
    return _KINDS.get(type(screen))


def sight_of_both(pair):
    """That of the first seat that is not at home."""
    return next((each for each in map(sight, pair) if each != "home"), "home")


def words_on(part):
    """Each message, name and label of a screen. A list shows only its cursor's note."""
    if isinstance(part, Message | Name | str):
        yield " ".join(str(part).split())
    elif isinstance(part, screens.Action):
        yield str(part.label)
    elif isinstance(part, screens.ListScreen):
        rows = [(row.label, row.value) for row in part.rows]
        yield from words_on((part.title, *rows, part.rows[part.cursor].note, part.actions))
    elif isinstance(part, tuple):
        for place, each in enumerate(part):
            if not hasattr(part, "_fields") or part._fields[place] not in _UNPRINTED:
                yield from words_on(each)


def says(screen, words):
    """Whatever their case, as the panel has only capitals."""
    return any(words.lower() in each.lower() for each in words_on(screen))
