"""Two browsers brought together by a link, as two people would do it."""

from rig.web.player import Player

from .visit import PATIENCE, Visit, until

DISTANT = 3  # as `Player` counts seats


def give_name(visit, name):
    """From the screen that asks for one."""
    visit.page.get_by_role("textbox", name="name").fill(name)
    return visit.choose("Done")


def invitation(host):
    """Go from home to the invitation, and return its link."""
    host.choose("Invite a friend")
    return host.page.get_by_role("textbox", name="Invitation link").input_value()


def join(context, link, name=None):
    """Open the link in a browser that has no name yet, and take the seat."""
    friend = Visit(context, link).choose("Join")
    return give_name(friend, name) if name else friend.choose("Skip")


def deal(*visits, by="Ready"):
    """Return a player for each, once the piles are turned."""
    for visit in visits:
        visit.choose(by, within="#distant")
    return [visit.dealt(DISTANT) for visit in visits]


def finish_the_hand(*players):
    """Play until the first one's figures are up. A busy machine can fall silent and pause it."""

    def move():
        for player in players:
            player.play()
            if "Paused" in player.text:
                player.choose("Resume")
        return not players[0].piles and players[0].sees(r"\b(Saved|Not saved)\b")

    try:
        return until(move, 2 * PATIENCE)[1]
    except AssertionError as error:
        raise AssertionError([player.text for player in players]) from error


def meet(hosts_context, friends_context, address, names=("Ann", "Bob")):
    """Return two visits that are at the ready screen of one table."""
    host = Visit(hosts_context, address)
    link = invitation(host)
    give_name(host.choose("Your name"), names[0])
    friend = join(friends_context, link, names[1])
    until(lambda: Player(host.screen, DISTANT).sees(names[1]))
    return host, friend
