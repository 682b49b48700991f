"""The words for each outcome of a backup or a restore."""

from firmware.app.dialogs import Notice
from firmware.app.name_forms import forms_of
from firmware.app.phrases import counted
from firmware.app.scene import Effects
from firmware.storage.backups.news import BACKUP_NAME, BackupNews, Outcome
from firmware.storage.saves import Counts
from firmware.words import Text, _, joined, ngettext

_NAMES_SHOWN = 5


def in_words(counts: Counts) -> Text:
    hands, sprints, names = counts
    more = f"+{len(names) - _NAMES_SHOWN}" if len(names) > _NAMES_SHOWN else ""
    shown = forms_of(names[:_NAMES_SHOWN]).values()
    results, people = counted(hands, sprints), joined(", ", *shown, more)
    if results and people:
        return _("{results}, and {names}", results=results, names=people)
    return results or people or _("some small changes")


def after_backing_up(news: BackupNews) -> Notice:
    if news.outcome is not Outcome.WRITTEN:
        body = _("{reason} Your scores are unchanged.", reason=news.reason or "")
        return Notice(_("Not backed up"), body)
    hands, sprints, names = news.holds
    people = ngettext("{n} name", "{n} names", len(names)) if names else ""
    what = joined(", ", counted(hands, sprints), people) or _("No hands yet")
    places = {"what": what, "file": BACKUP_NAME}
    body = _("{what}. Copy {file} from the state folder, which speedbox doctor names.", **places)
    if news.on_card:
        body = _("{what}. Copy {file} off the SD card before you erase it.", **places)
    return Notice(_("Backed up"), body)


def notice(news: BackupNews, if_failed: Text = "", then: Effects = ()) -> Notice:
    title, body = (
        if_failed or _("Not restored"),
        _("{reason} Nothing was changed.", reason=news.reason or ""),
    )
    match news.outcome:
        case Outcome.RESTORED:
            title, body = _("Scores restored"), _("Added {what}.", what=in_words(news.holds))
        case Outcome.UNDONE:
            # Translators: the restore was taken back.
            title, body = _("Restore undone"), _("Took back {what}.", what=in_words(news.holds))
        case Outcome.REFUSED:
            title = _("Backup refused")
        case Outcome.NOTHING_NEW:
            title, body = _("Nothing new"), _("Everything in the backups is here already.")
        case Outcome.ABSENT if news.on_card:
            title = _("No backup")
            body = _("Copy {file} onto the SD card's boot partition first.", file=BACKUP_NAME)
        case Outcome.ABSENT:
            title = _("No backup")
            body = _("Copy {file} into the state folder first.", file=BACKUP_NAME)
    return Notice(title, body, then)
