"""What is said when there is no game to show: trouble with a link, and the QR codes."""

from html import escape

import segno

from firmware.hosts.server.address import Links
from firmware.languages import speaking
from firmware.words import Text, _

_DOCUMENT = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Speedbox: {title}</title>
<link rel="icon" href="/page/icon.svg">
<link rel="stylesheet" href="/page/notice.css">
<main>
<p class="brand"><img src="/page/icon.svg" alt="">Speedbox</p>
<h1>{title}</h1>
{body}
</main>
</html>
"""
_LAPSED = (
    _("This link does not work"),
    _("Ask whoever runs Speedbox for a new link, or scan their QR code again."),
)


def link_states(language: str, by_name: str | None = None) -> dict[str, dict[str, str]]:
    """Word each kind of trouble with a connection. A page gets these while it can still ask."""
    other_way = _("This browser cannot reach the game. Try the other address.")
    no_way = _("This browser cannot reach the game. Try another browser.")
    states: dict[str, tuple[Text, ...]] = {
        "lost": (
            _("Reconnecting…"),
            _("Check that this device is on the same network, and that Speedbox is running."),
        ),
        "stopped": (
            _("Speedbox has stopped"),
            _("Keep this open. It comes back by itself when Speedbox starts again."),
        ),
        "taken": (
            _("This link is open somewhere else"),
            _("Each player needs their own link."),
            _("Play here"),
        ),
        "lapsed": _LAPSED,
        "no-socket": (
            _("The game cannot connect"),
            *((other_way, _("Open the other address"), by_name) if by_name else (no_way,)),
        ),
    }
    with speaking(language):
        return {
            state: dict(zip(("title", "text", "action", "href"), map(str, words), strict=False))
            for state, words in states.items()
        }


def no_seat(language: str) -> bytes:
    title, advice = _LAPSED
    why = _("A link stops working after a day unused, or if part of it is missing.")
    with speaking(language):
        body = f'{_tag("p", advice)}<p class="aside">{_text(why)}</p>'
        return _document(language, title, body)


def codes(links: Links, language: str) -> bytes:
    with speaking(language):
        if links.addresses:
            title = _("Scan one code with each phone")
            advice = _("The phones must be on the same Wi-Fi as this computer.")
        else:
            title = _("These links open only on this computer")
            advice = _("For phones, join a Wi-Fi and start again with {flag}.", flag="--lan")
        seats = (_seat(n, link, bool(links.addresses)) for n, link in enumerate(links.seats, 1))
        body = f'{_tag("p", advice)}<div class="seats">{"".join(seats)}</div>'
        return _document(language, title, body)


def _seat(number: int, link: str, has_code: bool) -> str:
    name = _("Player {number}", number=number)
    code = ""
    if has_code:
        code = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title=str(name))
    anchor = f'<a href="{escape(link)}" target="_blank" rel="noreferrer">{escape(link)}</a>'
    return f"<section>{_tag('h2', name)}{code}{anchor}</section>"


def _document(language: str, title: Text, body: str) -> bytes:
    return _DOCUMENT.format(language=language, title=_text(title), body=body).encode()


def _tag(name: str, words: Text) -> str:
    return f"<{name}>{_text(words)}</{name}>"


def _text(words: Text) -> str:
    return escape(str(words))
