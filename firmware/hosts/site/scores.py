"""How safe the scores are in this browser, and the ways to keep them."""

from functools import partial

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.menu import Item, link
from firmware.app.scene import Effects, Open, Scene
from firmware.hosts.site.backups import BrowserBackups
from firmware.hosts.site.device import Device
from firmware.modes.backup.backup import BACKUPS, AskToRestore, Keeper, backups_menu
from firmware.modes.backup.notices import after_backing_up, notice
from firmware.storage.backups.news import BackupNews, Outcome
from firmware.words import Text, _

_INSTALL = _("Install Speedbox")


class BrowserKeeper(Keeper):
    """Keeps the scores by downloading them, and by installing the site."""

    def __init__(self, device: Device, backups: BrowserBackups) -> None:
        self._device = device
        self._backups = backups

    def items(self, context: Context) -> list[Item]:
        return _items(self._device, self._backups)

    def warning(self, context: Context) -> Item | None:
        """Warn that the scores may be lost, but only once there is something to lose."""
        if has_scores(context):
            danger = _danger(self._device)
            return link(BACKUPS, danger, partial(backups_menu, context, self)) if danger else None
        if self._device.is_installed:  # its storage may be apart from the browser's
            advice = _("Played in the browser before? Download a backup there, and add it here.")
            return _add_item(self._device)._replace(note=advice)
        return None


def has_scores(context: Context) -> bool:
    totals = context.standings.totals
    return bool(totals.scores or totals.sprints)


def _danger(device: Device) -> Text:
    """Say why the browser may lose the scores. The text is empty if they are safe."""
    if not device.has_storage:
        return _("This browser refuses storage, so nothing is kept.")
    return "" if device.is_promised else _("This browser does not promise to keep your scores.")


def _offline(device: Device) -> Text:
    if device.works_offline:
        return _("Speedbox is ready to play with no network.")
    return (
        _("From this address, Speedbox needs a network to start.") if device.needs_network else ""
    )


def _items(device: Device, backups: BrowserBackups) -> list[Item]:
    def download(choice: Choice) -> Effects:
        news, content = backups.make()
        if not content:
            return [Open(after_backing_up(news))]
        device.download = content
        device.ask("download", name=news.name)
        if device.uses_share_sheet:  # which can be closed with nothing saved
            how = _("Choose Save to Files, or you will have no copy of {file}.", file=news.name)
            return [Open(Notice(_("Save your backup"), how))]
        body = _(
            "Look for {file} in your downloads. Any other Speedbox can add it to its scores.",
            file=news.name,
        )
        return [Open(Notice(_("Backed up"), body))]

    def install(choice: Choice) -> Effects:
        if device.can_install:
            device.ask("install")
            return ()
        how = _(
            "In the browser's menu or under Share, choose Install or Add to Home Screen."
            " The installed copy may start empty, so download a backup first."
        )
        return [Open(Notice(_INSTALL, how))]

    safety = _danger(device) or _("This browser has promised to keep your scores.")
    items = [Item(safety, _offline(device), key="safety")]
    if device.has_storage and not device.is_installed:
        items.append(Item(_INSTALL, _("On a home screen, scores are safer"), choose=install))
    return [
        *items,
        Item(_("Download a backup"), _("Scores, names and settings"), choose=download),
        _add_item(device),
    ]


def _add_item(device: Device) -> Item:
    def add(choice: Choice) -> Effects:
        device.ask("pick")
        return ()

    return Item(_("Add a backup"), _("From a file. Your scores here are kept"), choose=add)


def after_adding(context: Context, news: BackupNews) -> Scene:
    if news.outcome is Outcome.FOUND:
        return AskToRestore(context, news)
    if news.outcome is Outcome.NOTHING_NEW:
        body = _("Every result and name in {file} is here already.", file=news.name)
        return Notice(_("Nothing new"), body)
    return notice(news)
