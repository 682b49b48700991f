from firmware.storage.scores import HandResult
from firmware.storage.store import Store

_USUAL = HandResult(
    "speed", ("human", "human"), 0, "out", 40.0, (0, 5), (3, 4), 0.05, True, False, "a record\n"
)


def hand(**differences):
    return _USUAL._replace(**differences)


def opened(directory):
    return Store(directory, threaded=False)


def saved(directory, *hands):
    store = opened(directory)
    for one in hands:
        store.save_hand(one)
    return store


def files_in(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}
