"""What the site says outside the seats. The build prints it into the page, in every language."""

from firmware.languages import LANGUAGES, speaking
from firmware.words import _

WORDS = {
    "loading": _("Loading the game"),
    "notLoaded": _("Speedbox could not load"),
    "checkNetwork": _("Check your connection, and try again."),
    "oldBrowser": _("This browser cannot run it. Update the browser, or try another."),
    "slow": _("Nothing is arriving. Check your connection."),
    "stopped": _("Speedbox has stopped"),
    "startAgain": _("Start it again to play on from the last save."),
    "retry": _("Try again"),
    "otherTab": _("Speedbox is open in another tab"),
    "oneAtATime": _(
        "It runs in one tab at a time. Your match and scores move with you, but a sprint ends."
    ),
    "playHere": _("Play here"),
    "shareDeal": _("Share deal {deal}", deal="{deal}"),
    "sameCards": _("Whoever opens this link gets the same cards."),
    "shareTime": _("Share your time"),
    "raceYou": _("This link has your name and time. Whoever opens it can race you."),
    "dare": _("Can you beat my time? Speedbox is a quick card game, and it plays in your browser."),
    "link": _("Link"),
    "copy": _("Copy the link"),
    "copied": _("Copied"),
    "send": _("Send it"),
    "invitationLink": _("Invitation link"),
    "code": _("The link as a QR code"),
    "friendsLink": _("Your friend's link"),
    "close": _("Close"),
}


def words_by_language() -> dict[str, dict[str, str]]:
    def worded(language: str) -> dict[str, str]:
        with speaking(language):
            return {key: str(message) for key, message in WORDS.items()}

    return {language: worded(language) for language in LANGUAGES}
