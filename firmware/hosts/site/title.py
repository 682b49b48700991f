"""The site's title, for one person holding the device."""

from firmware.app.context import Context
from firmware.app.dialogs import Notice
from firmware.app.effects import Choice
from firmware.app.phrases import game_title
from firmware.app.scene import Effects, Open
from firmware.app.screens import CARDS, LEFT, Action, TitleScreen
from firmware.app.settings import GAME
from firmware.hosts.site.backups import BrowserBackups
from firmware.hosts.site.device import Device
from firmware.hosts.site.scores import (
    ADD_A_BACKUP,
    YOUR_SCORES,
    is_new_install,
    scores_menu,
    warning,
)
from firmware.modes.lobby.language import LANGUAGE_LABEL
from firmware.modes.lobby.title import Title
from firmware.modes.play.dealer import Dealer
from firmware.modes.ready.ready import get_ready
from firmware.modes.sprint.lobby import open_sprint
from firmware.words import _
from game.contest.seats import Seat
from game.sprint.deals import DEALS
from hal.events import MenuKey


class SiteTitle(Title):
    """Offers one player or two, and says in a line how safe the scores are."""

    def __init__(
        self, device: Device, backups: BrowserBackups, context: Context, dealer: Dealer
    ) -> None:
        super().__init__(context, dealer)
        self._device = device
        self._backups = backups
        self.opening: Effects = ()  # what it does when it is next in front

    def screen(self, seat: int) -> TitleScreen:
        context, is_unfinished = self._context, self._context.saved.checkpoint is not None
        heading, line = game_title(context.settings[GAME]), warning(self._device)
        scores = [Action("scores", YOUR_SCORES)]
        if self._device.has_storage and is_new_install(context, self._device):
            line = _("Played in the browser before? Download a backup there, and add it here.")
            scores.append(Action("add", ADD_A_BACKUP))
        actions = (
            *[Action("resume", _("Resume"), CARDS)] * is_unfinished,
            Action("solo", _("Play the computer"), CARDS),
            Action("friend", _("Two players")),
            Action("learn", _("How to play")),
            Action("menu", _("Menu"), LEFT),
            Action("language", LANGUAGE_LABEL),
            *scores,
            Action("", keys=(MenuKey.ESCAPE,)),
        )
        return TitleScreen(_("Match unfinished") if is_unfinished else heading, line, None, actions)

    def advance(self, now: float) -> Effects:
        opening, self.opening = self.opening, ()
        return opening

    def to_the_deal(self, number: str) -> Effects:
        """`number` is as a link has it."""
        if deal := next((each for each in DEALS if str(each) == number.lstrip("0")), None):
            return open_sprint(self._context, self._dealer, 0, deal)
        body = _("This link names no deal. Deals go from 1 to {last}.", last=DEALS[-1])
        return [Open(Notice(_("Sprint"), body))]

    def on_solo(self, choice: Choice) -> Effects:
        """Asked from the far half too, which is then put away."""
        return super().on_solo(choice._replace(seat=0))

    def on_friend(self, choice: Choice) -> Effects:
        return get_ready(self._context, self._dealer, 0, Seat())

    def on_scores(self, choice: Choice) -> Effects:
        return [Open(scores_menu(self._context, self._device, self._backups))]

    def on_add(self, choice: Choice) -> Effects:
        self._device.ask("pick")
        return ()
