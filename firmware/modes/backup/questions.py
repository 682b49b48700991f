"""What only a person can decide about a restore. Back, at any question, restores nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from firmware.app.context import Context
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.scene import Back, Effects, Open
from firmware.storage.backups.news import Answers, BackupNews, Namesake
from firmware.words import _
from game.contest.seats import Id

Restore = Callable[[Answers], Effects]


def ask(context: Context, found: BackupNews, answers: Answers, restore: Restore) -> Effects:
    """Ask the next question that the file raises, and then try `restore` again."""
    if found.may_overlap and answers.is_copy is None:
        return _whose_totals(restore)
    return _who(
        context, found.namesakes, frozenset(), lambda apart: restore(answers._replace(apart=apart))
    )


def _whose_totals(restore: Restore) -> Effects:
    def answer(is_copy: bool, choice: Choice) -> Effects:
        return Back(), *restore(Answers(is_copy))

    items = [
        Item(
            _("This Speedbox, or a copy"),
            _("The larger old totals are kept"),
            choose=partial(answer, True),
        ),
        Item(_("Another Speedbox"), _("Old totals are added up"), choose=partial(answer, False)),
    ]
    return [Open(Menu(_("It comes from"), lambda seat: items))]


def _who(
    context: Context,
    namesakes: Sequence[Namesake],
    apart: frozenset[Id],
    then: Callable[[frozenset[Id]], Effects],
) -> Effects:
    """Ask about each namesake in turn."""
    if not namesakes:
        return then(apart)
    first, *others = namesakes

    def answer(now_apart: frozenset[Id], choice: Choice) -> Effects:
        return Back(), *_who(context, others, now_apart, then)

    new_name = _("Will be {name}", name=context.forms(first.name_if_apart))
    items = [
        Item(_("Same person"), _("Their scores are joined"), choose=partial(answer, apart)),
        Item(_("Someone else"), new_name, choose=partial(answer, apart | {first.theirs})),
    ]
    # Translators: a backup has someone with the same name as someone here.
    title = _("Same {name}?", name=context.forms(first.name))
    return [Open(Menu(title, lambda seat: items))]
