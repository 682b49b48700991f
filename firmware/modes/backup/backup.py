"""The Backups menu, and what the box says of a backup that it finds at the start."""

from collections.abc import Callable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm
from firmware.app.effects import BackUp, BackupCommand, Choice, FindBackup, Restore, UndoRestore
from firmware.app.menu import Item, Menu
from firmware.app.scene import Back, CloseMenus, Effects, Open, Scene
from firmware.app.screens import LEFT, RIGHT, Action, DialogScreen
from firmware.modes.backup import questions
from firmware.modes.backup.notices import after_backing_up, in_words, notice
from firmware.modes.backup.removed import bring_back_items, reset_item
from firmware.storage.backups.news import ANSWERED, Answers, BackupNews, Outcome
from firmware.storage.saves import SaveSettings
from firmware.words import Text, _

BACKUPS = _("Backups")
Then = Callable[[BackupNews, float], Effects]


class Keeper:
    """Supplies the menu rows that keep the scores safe. This default uses a folder of backups."""

    def items(self, context: Context) -> list[Item]:
        """Return the rows that make a backup, and add one."""
        return _folder_items(context)

    def warning(self, context: Context) -> Item | None:
        """Return a row that says why the scores are at risk and leads to a fix, or None if safe."""
        return None


def backups_menu(context: Context, keeper: Keeper) -> Menu:
    return Menu(BACKUPS, lambda seat: [*keeper.items(context), *_undo_items(context), reset_item()])


def _folder_items(context: Context) -> list[Item]:
    def back_up(choice: Choice, over: str | None = None) -> Effects:
        def then(news: BackupNews, now: float) -> Effects:
            asked = choice._replace(at=now)
            if news.outcome is Outcome.IN_THE_WAY:
                body = _("The old backup has scores that are not here. Add them first?")
                add = Open(AskToRestore(context, news, and_back_up=True))
                return [Open(Confirm(_("Not backed up"), body, asked, [add]))]
            if news.outcome is not Outcome.REPLACEABLE:
                return [Open(after_backing_up(news))]
            body = _("{reason} It will be lost.", reason=news.reason or "")
            return [Open(Confirm(_("Overwrite it?"), body, asked, back_up(asked, news.mark)))]

        return _ask_host(context, _("Backing up"), BackUp(over), then)

    def restore(choice: Choice) -> Effects:
        def then(news: BackupNews, now: float) -> Effects:
            is_found = news.outcome is Outcome.FOUND
            return [Open(AskToRestore(context, news) if is_found else notice(news))]

        return _ask_host(context, _("Looking"), FindBackup(), then)

    return [
        Item(_("Back up"), _("Scores, names and settings"), choose=back_up),
        Item(_("Restore"), _("Adds a backup. Asks first"), choose=restore),
    ]


def _undo_items(context: Context) -> list[Item]:
    """Return a row for each kind of thing that can be undone now."""

    def told(news: BackupNews, now: float) -> Effects:
        return CloseMenus(), Open(notice(news, _("Not undone")))

    def undo(choice: Choice) -> Effects:
        def confirm(news: BackupNews, now: float) -> Effects:
            if news.outcome is not Outcome.UNDOABLE:
                return told(news, now)
            body = _("Takes back {what}. What was played here stays.", what=in_words(news.holds))
            if_yes = _ask_host(context, _("Undoing"), UndoRestore(), told)
            return [Open(Confirm(_("Undo restore?"), body, choice._replace(at=now), if_yes))]

        return _ask_host(context, _("Looking"), UndoRestore(is_preview=True), confirm)

    items = bring_back_items(context)
    if context.saved.can_undo_restore:
        items.insert(0, Item(_("Undo restore"), _("Takes back what it added"), choose=undo))
    return items


def tell_at_start(context: Context, news: BackupNews) -> Effects:
    """Offer a backup that was found at the start, or say what came of it.

    A file that cannot be read is reported at each start until someone at the box has seen that.
    """
    answered = SaveSettings({ANSWERED: f"{context.saved.settings.get(ANSWERED, '')} {news.mark}"})
    if news.outcome is Outcome.FOUND:
        return [Open(AskToRestore(context, news, answered))] if context.has.one_table else ()
    is_answered = news.outcome is Outcome.REFUSED and context.has.one_table
    return [Open(notice(news, then=[answered] if is_answered else []))]


class AwaitingBackup(Scene):
    """Waits for the host's answer. It is deaf, so that nothing is played or saved meanwhile."""

    def __init__(self, context: Context, title: Text, then: Then) -> None:
        self._context = context
        self._title = title
        self._then = then
        self._old_news = context.backup_news

    def screen(self, seat: int) -> DialogScreen:
        return DialogScreen(self._title, _("Please wait..."))

    def advance(self, now: float) -> Effects:
        news = self._context.backup_news
        return () if news is None or news is self._old_news else (Back(), *self._then(news, now))


class AskToRestore(Scene):
    """Offers a backup. Card buttons, which people press to get past a start, answer nothing."""

    def __init__(
        self,
        context: Context,
        found: BackupNews,
        if_not: SaveSettings | None = None,
        and_back_up: bool = False,
    ) -> None:
        """`if_not` is saved to remember a No, which must then be confirmed just as a Yes is."""
        self._context = context
        self._found = found
        self._if_not = if_not
        self._and_back_up = and_back_up

    def screen(self, seat: int) -> DialogScreen:
        places = {"file": self._found.name, "what": in_words(self._found.holds)}
        body = _("{file} adds {what}. Yours are kept.", **places)
        if self._found.may_overlap:
            body = _("{file} adds up to {what}.", **places)
        actions = Action("leave", _("Leave it"), LEFT), Action("restore", _("Restore"), RIGHT)
        return DialogScreen(_("Restore backup?"), body, actions)

    def on_restore(self, choice: Choice) -> Effects:
        body = _("To go back later, choose Undo restore in Backups.")
        return [Open(Confirm(_("Add its scores?"), body, choice, self._restore(Answers())))]

    def on_leave(self, choice: Choice) -> Effects:
        if self._found.others:
            following = self._found.others[0]._replace(others=self._found.others[1:])
            return Back(), Open(AskToRestore(self._context, following))
        if self._if_not is None:
            return (Back(),)
        body = _("To have it later, choose Restore in Backups.")
        return [Open(Confirm(_("Leave the backup?"), body, choice, (Back(), self._if_not)))]

    def _restore(self, answers: Answers) -> Effects:
        command = Restore(self._found.mark, answers)
        return _ask_host(self._context, _("Restoring"), command, partial(self._then, answers))

    def _then(self, answers: Answers, news: BackupNews, now: float) -> Effects:
        if news.outcome is Outcome.FOUND:
            return questions.ask(self._context, news, answers, self._restore)
        if news.outcome is not Outcome.RESTORED:
            return Back(), Open(notice(news))
        return self._restored(news)

    def _restored(self, news: BackupNews) -> Effects:
        back_up = _ask_host(
            self._context,
            _("Backing up"),
            BackUp(),
            lambda news, at: [Open(after_backing_up(news))],
        )
        effects = Back(), CloseMenus(), Open(notice(news))  # the menus were of the old scores
        return (*effects, *back_up) if self._and_back_up else effects


def _ask_host(context: Context, title: Text, command: BackupCommand, then: Then) -> Effects:
    return Open(AwaitingBackup(context, title, then)), command
