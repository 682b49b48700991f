"""Works out which pin each button is on, and what is faulty, from a round of answers.

`answers[place]` is the push that came when that button was asked for. It is empty if none did.
"""

from collections.abc import Collection, Sequence

from firmware.app.wiring import PLACES, Fault, FaultKind
from firmware.modes.check.pushes import Push
from hal.events import Button

IN_ORDER = tuple(Push({place}) for place in PLACES)


def order_of(answers: Sequence[Push]) -> list[int]:
    """Return, for each button, the place that the box now takes it for. No place is given twice.

    Where the answers leave a choice, a button keeps the place that it has.
    """
    order: dict[int, int] = {}

    def give(place: int, candidates: Collection[int]) -> None:
        free = [each for each in sorted(candidates) if each not in order.values()]
        if free and place not in order:
            order[place] = free[0]

    for place in PLACES:
        give(place, answers[place] & {place})
    for place in PLACES:
        give(place, answers[place])
    for place in PLACES:
        give(place, {place})
    for place in PLACES:
        give(place, PLACES)
    return [order[place] for place in PLACES]


def faults_of(answers: Sequence[Push], shorted: Push, header: Sequence[int]) -> list[Fault]:
    """List the wiring faults that a round of answers shows.

    `header` has the header pin of each place, as the box takes them now.
    """
    order = order_of(answers)

    def fault(kind: FaultKind, places: Sequence[int]) -> Fault:
        return Fault(kind, ", ".join(str(header[order[each]]) for each in places), tuple(places))

    faults = [fault("shorted", [place]) for place in PLACES if order[place] in shorted]
    for seat in (PLACES[: len(Button)], PLACES[len(Button) :]):
        dead = [place for place in seat if not answers[place] and order[place] not in shorted]
        if any(answers[place] for place in seat):
            faults += (fault("dead", [place]) for place in dead)
        elif dead:
            faults.append(fault("ground", dead))
    for place in PLACES:
        together = sorted({place, *map(order.index, answers[place])})
        if len(together) > 1:
            faults.append(fault("joined", together))
    return list(dict.fromkeys(faults))
