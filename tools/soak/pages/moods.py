"""What visitors want. A mood is the names of the buttons that it favours, the dearest first.

One name is no button's: with "put aside", a visitor leaves every pause.
"""

from rig.people import FAMILY

_PARTY = "yes", *FAMILY, "start", "Party", "menu"
_LEAVERS = tuple(f"leave {name}" for name in FAMILY)

CURIOUS = ()
JOINING = "yes", "ready", "join", "resume", "done"
FRIENDLY = "yes", "ready", "join", "friend", "resume"
SOLITARY = "yes", "ready", "cpu5", "solo"
SPRINTING = "ready", "sprint"
RACING = "two", "ready", "join", "sprint"
LEARNING = "yes", "play", "learn"
NAMING = *FAMILY, "New name", "done", "name"
RENAMING = "done", "Rename", *FAMILY, "Players", "menu"
CORRECTING = "yes", "strike", "History", "scores"
WATCHING = "Watch", "History", "scores"
REVIEWING = "answer", "moment 1", "review", *SPRINTING
CLIMBING = "yes", "next_challenge", "jokers1", "play", "solo"
DASHING = "dash1", "play", "solo"
COMPARING = "Sprint", *FAMILY, "scores"
QUEUEING = "Winner stays on", *_PARTY, "Who is in?", "names"
COMPETING = "Knock-out", *_PARTY, *JOINING
FORFEITING = "Knock-out", *_PARTY, *_LEAVERS, "quit"
QUARRELLING = "Knock-out", *_PARTY, "End the party", "quit"
FIDGETING = "Winner stays on", *_PARTY, "pause", "put aside", *JOINING
RESTLESS = "pause", "put aside", *JOINING
PUTTING_OFF = "pause", "put aside", "yes", "ready", "resume", "friend"

# The moods of the two visitors, by a kind of scene to which they are likely to lead.
PAIRS = {
    "Menu": (CURIOUS, CURIOUS),
    "LivePlay": (FRIENDLY, FRIENDLY),
    "HandResults": (COMPETING, JOINING),
    "Trophy": (SOLITARY, CURIOUS),
    "Invite": (SPRINTING, FRIENDLY),
    "SprintResults": (RACING, RACING),
    "SprintPaused": (("pause", *RACING), RACING),
    "Lesson": (LEARNING, CURIOUS),
    "NameEntry": (RENAMING, NAMING),
    "_PersonMenu": (RENAMING, CURIOUS),
    "Confirm": (CORRECTING, JOINING),
    "Watch": (WATCHING, CURIOUS),
    "_Overview": (REVIEWING, CURIOUS),
    "SecondTry": (REVIEWING, CURIOUS),
    "ChallengeResults": (CLIMBING, CURIOUS),
    "ChallengeSprintResults": (DASHING, CURIOUS),
    "ReadOnlyScene": (COMPARING, CURIOUS),
    "CallToSeats": (QUEUEING, ("names", "resume")),
    "Crowning": (FORFEITING, JOINING),
    "Request": (QUARRELLING, ("resume",)),
    "Recall": (FIDGETING, RESTLESS),
    "Offer": (PUTTING_OFF, PUTTING_OFF),
}
ALL = list(dict.fromkeys(mood for pair in PAIRS.values() for mood in pair))
