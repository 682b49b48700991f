"""The kinds of scene that a soak must reach, so that it cannot pass by missing one."""

import firmware.modes.start  # noqa: F401 (it imports every mode)
from firmware.app.scene import Scene

_ONLY_SUBCLASSED = {"Shared", "Waiting", "MatchScene", "RaceScene", "Celebration"}
_OF_HARDWARE = {"Logo", "Demo", "ButtonTest", "WiringCheck", "ShuttingDown"}
_OF_A_BACKUP_FOLDER = {"AwaitingBackup", "AskToRestore"}
_FROM_THE_OTHER_SCREEN = {"Invite"}
_OF_A_DISTANT_TABLE = {"Doorway", "_Ready"}  # tests/site/test_friends.py presses at random there


def _kinds(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith(("firmware.app.", "firmware.modes.")):
            yield kind.__name__
        yield from _kinds(kind)


ON_A_BOX = frozenset(_kinds(Scene)) - _ONLY_SUBCLASSED - _OF_A_DISTANT_TABLE
ON_TWO_PHONES = ON_A_BOX - _OF_HARDWARE - _OF_A_BACKUP_FOLDER
ON_ONE_SCREEN = ON_TWO_PHONES - _FROM_THE_OTHER_SCREEN - {"HomeScene"} | {"HomeWithFriends"}


def kind_of(scene):
    return type(scene).__name__
