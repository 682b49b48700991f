"""A panel's words for what can be done at the table, or what has happened there."""

from firmware.words import _
from game.play.view import Advice

# These take both margins, in place of the names and the counts.
CAPTIONS = {
    # Translators: in a caption, an empty line parts the left of the piles from the right.
    Advice.DEALING: _("Play\n1 up\n\nor 1\ndown"),
    Advice.FLIPPING: _("No\nmoves\n\nFlip\ntime"),
    Advice.MIXING: _("No\nmoves\n\nMix\npiles"),
    Advice.MIXING_A_TIE: _("A tie\nso far\n\nMix\npiles"),
    Advice.RESUMING: _("Get\nready\n\nPlay\non"),
    Advice.ONE_PILE: _("Too few\ncards\n\nfor two\npiles"),
    Advice.PICK_A_PILE: _("Your\nflip\n\nPick\n◀ ▶"),
    Advice.THEY_PICK: _("Their\nflip\n\nWait"),
    Advice.PLAYED_FOR_YOU: _("Time\nis up\n\nPlayed\nfor you"),
    Advice.MOVED_FOR_YOU: _("Time\nis up\n\nMoved\nfor you"),
    Advice.PICKED_FOR_YOU: _("Time\nis up\n\nPicked\nfor you"),
    # Translators: the dots under a card count the cards that it covers.
    Advice.FILL_GAP: _("Fill\nthe\ngap\n\nPress a\ncard with\ndots"),
    Advice.STACK: _("Stack\ntwo\nequals\n\nPress\none of\nthem"),
}
# In play, these take only a corner, so that the counts and the other seat's cards stay in sight.
NOTES = {
    Advice.PLAY: _("1 up or\n1 down"),
    Advice.WAIT: _("No play\nfor now"),
    Advice.PLAYED_FOR_YOU: _("Played\nfor you"),
    Advice.MOVED_FOR_YOU: _("Moved\nfor you"),
    Advice.MIXED: _("Piles\nmixed"),
    Advice.ONE_PILE: _("Only\none pile"),
}
