"""How safe the scores are in this browser, and the ways to keep them."""

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, Menu
from firmware.app.scene import Effects, Open, Scene
from firmware.hosts.site.backups import BrowserBackups
from firmware.hosts.site.device import Device
from firmware.modes.backup.backup import AskToRestore, undo_items
from firmware.modes.backup.notices import after_backing_up, notice
from firmware.storage.backups.news import BackupNews, Outcome
from firmware.storage.saves import Counts
from firmware.words import Text, _

YOUR_SCORES, ADD_A_BACKUP = _("Your scores"), _("Add a backup")
_INSTALL = _("Install Speedbox")


def is_new_install(context: Context, device: Device) -> bool:
    """An installed copy may have storage apart from the browser's."""
    return device.is_installed and not any(Counts.of(context.standings))


def warning(device: Device) -> Text:
    """Empty if the scores are safe."""
    if not device.has_storage:
        return _("This browser refuses storage, so nothing is kept.")
    return "" if device.is_promised else _("This browser does not promise to keep your scores.")


def scores_menu(context: Context, device: Device, backups: BrowserBackups) -> Menu:
    def download(choice: Choice) -> Effects:
        news, content = backups.make()
        if not content:
            return [Open(after_backing_up(news))]
        device.download = content
        device.ask("download", name=news.name)
        body = _(
            "Look for {file} in your downloads. Any other Speedbox can add it to its scores.",
            file=news.name,
        )
        return [Open(Notice(_("Backed up"), body))]

    def add(choice: Choice) -> Effects:
        device.ask("pick")
        return ()

    def install(choice: Choice) -> Effects:
        if device.can_install:
            device.ask("install")
            return ()
        how = _(
            "In the browser's menu or under Share, choose Install or Add to Home Screen."
            " The installed copy may start empty, so download a backup first."
        )
        return [Open(Notice(_INSTALL, how))]

    def items(seat: int) -> list[Item]:
        safety = warning(device) or _("This browser has promised to keep your scores.")
        offline = _("Speedbox is ready to play with no network.") if device.works_offline else ""
        installing = Item(_INSTALL, _("On a home screen, scores are safer"), choose=install)
        return [
            Item(safety, offline, key="safety"),
            *[installing] * (device.has_storage and not device.is_installed),
            Item(_("Download a backup"), _("Scores, names and settings"), choose=download),
            Item(ADD_A_BACKUP, _("From a file. Your scores here are kept"), choose=add),
            *undo_items(context),
        ]

    return Menu(YOUR_SCORES, items)


def after_adding(context: Context, news: BackupNews) -> Scene:
    if news.outcome is Outcome.FOUND:
        return AskToRestore(context, news, lambda: ())
    if news.outcome is Outcome.NOTHING_NEW:
        body = _("Every result and name in {file} is here already.", file=news.name)
        return Notice(_("Nothing new"), body)
    return notice(news)
