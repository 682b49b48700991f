"""Service's items for backups, and what the box says of a backup that it finds at the start."""

from collections.abc import Callable
from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Confirm
from firmware.app.effects import BackUp, BackupCommand, Choice, FindBackup, Restore, UndoRestore
from firmware.app.menu import Item, Menu
from firmware.app.scene import Back, Effects, Home, Open, Scene
from firmware.app.screens import LEFT, RIGHT, Action, DialogScreen
from firmware.modes.backup.notices import after_backing_up, in_words, notice
from firmware.storage.backups.news import ANSWERED, RESTORES, BackupNews, Outcome
from firmware.storage.saves import SaveSettings
from firmware.words import Text, _

Sequel = Callable[[], Effects]
Then = Callable[[BackupNews, float], Effects]


def backup_items(context: Context, after_restoring: Sequel) -> list[Item]:
    def back_up(choice: Choice, over: str | None = None) -> Effects:
        def then(news: BackupNews, now: float) -> Effects:
            asked = choice._replace(at=now)
            if news.outcome is Outcome.IN_THE_WAY:
                body = _("The old backup has scores that this box lacks. Add them first?")
                add = Open(AskToRestore(context, news, lambda: (), and_back_up=True))
                return [Open(Confirm(_("Not backed up"), body, asked, [add]))]
            if news.outcome is not Outcome.REPLACEABLE:
                return [Open(after_backing_up(news))]
            body = _(
                "The old backup can bring back {what}. The new one cannot.", what=in_words(news)
            )
            body = _("{reason} It will be lost.", reason=news.reason) if news.reason else body
            return [Open(Confirm(_("Overwrite it?"), body, asked, back_up(asked, news.mark)))]

        return _ask_host(context, _("Backing up"), BackUp(over), then)

    def restore(choice: Choice) -> Effects:
        def then(news: BackupNews, now: float) -> Effects:
            is_found = news.outcome is Outcome.FOUND
            return [
                Open(AskToRestore(context, news, after_restoring) if is_found else notice(news))
            ]

        return _ask_host(context, _("Looking"), FindBackup(), then)

    return [
        Item(_("Back up"), _("Scores, names and settings"), choose=back_up),
        Item(_("Restore"), _("Adds a backup. Asks first"), choose=restore),
        *undo_items(context),
    ]


def undo_items(context: Context) -> list[Item]:
    """None, unless there is a restore to undo."""

    def undo(choice: Choice) -> Effects:
        def then(news: BackupNews, now: float) -> Effects:
            return Home(), Open(notice(news, _("Not undone")))

        body = _("What the last restore added goes. What was played here stays.")
        if_yes = _ask_host(context, _("Undoing"), UndoRestore(), then)
        return [Open(Confirm(_("Undo restore?"), body, choice, if_yes))]

    item = Item(_("Undo restore"), _("Takes back what it added"), choose=undo)
    return [item] if context.saved.settings.get(RESTORES) else []


def tell_at_start(context: Context, news: BackupNews, after_restoring: Sequel) -> Effects:
    """A refusal is shown at each start until someone at the box has seen it."""
    answered = SaveSettings({ANSWERED: f"{context.saved.settings.get(ANSWERED, '')} {news.mark}"})
    if news.outcome is Outcome.FOUND:
        return (
            () if context.remote else [Open(AskToRestore(context, news, after_restoring, answered))]
        )
    is_answered = news.outcome is Outcome.REFUSED and not context.remote
    return [Open(notice(news, then=[answered] * is_answered))]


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
        after_restoring: Sequel,
        if_not: SaveSettings | None = None,
        and_back_up: bool = False,
    ) -> None:
        """`if_not` keeps a No for good, which then needs confirming as a Yes does."""
        self._context = context
        self._found = found
        self._after_restoring = after_restoring
        self._if_not = if_not
        self._and_back_up = and_back_up

    def screen(self, seat: int) -> DialogScreen:
        places = {"file": self._found.name, "what": in_words(self._found)}
        body = _("{file} adds {what}. Yours are kept.", **places)
        if self._found.may_overlap:
            body = _("{file} adds up to {what}. Yours are kept.", **places)
        actions = Action("leave", _("Leave it"), LEFT), Action("restore", _("Restore"), RIGHT)
        return DialogScreen(_("Restore backup?"), body, actions)

    def on_restore(self, choice: Choice) -> Effects:
        def answer(is_copy: bool, choice: Choice) -> Effects:
            return Back(), *self._restore(is_copy)

        items = [
            Item(
                _("This box, or a copy"),
                _("Old totals: the larger stand"),
                choose=partial(answer, True),
            ),
            Item(_("Another box"), _("Old totals are added up"), choose=partial(answer, False)),
        ]
        whose = Open(Menu(_("It comes from"), lambda seat: items))
        if_yes = [whose] if self._found.may_overlap else self._restore(None)
        body = _("To go back later, choose Undo restore in Service.")
        return [Open(Confirm(_("Add its scores?"), body, choice, if_yes))]

    def on_leave(self, choice: Choice) -> Effects:
        if self._found.others:
            following = self._found.others[0]._replace(others=self._found.others[1:])
            return Back(), Open(AskToRestore(self._context, following, self._after_restoring))
        if self._if_not is None:
            return (Back(),)
        body = _("To have it later, choose Restore in Service.")
        return [Open(Confirm(_("Leave the backup?"), body, choice, (Back(), self._if_not)))]

    def _restore(self, is_copy: bool | None) -> Effects:
        command = Restore(self._found.mark, is_copy)
        return Back(), *_ask_host(self._context, _("Restoring"), command, self._then)

    def _then(self, news: BackupNews, now: float) -> Effects:
        if news.outcome is not Outcome.RESTORED:
            return [Open(notice(news))]
        back_up = _ask_host(
            self._context,
            _("Backing up"),
            BackUp(),
            lambda news, at: [Open(after_backing_up(news))],
        )
        # The scenes below are of the old scores.
        effects = Home(), *self._after_restoring(), Open(notice(news))
        return (*effects, *back_up) if self._and_back_up else effects


def _ask_host(context: Context, title: Text, command: BackupCommand, then: Then) -> Effects:
    return Open(AwaitingBackup(context, title, then)), command
