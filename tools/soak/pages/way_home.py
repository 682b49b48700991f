"""Whether a seat can get home by the buttons that its page draws, with the other page gone."""

import gc
import os
import traceback

from tools.soak.coverage import kind_of
from tools.soak.pages.buttons import way_out

MOST_PRESSES = 12
A_LOOK = 1.1  # long enough for a result to show its buttons


def check_the_way_home(device, seat):
    """Try it in a copy of this process, so that the walk can go on from where it is."""
    reader, writer = os.pipe()
    if child := os.fork():
        os.close(writer)
        with os.fdopen(reader) as pipe:
            failure = pipe.read()
        _, status = os.waitpid(child, 0)
        assert not failure and status == 0, failure
        return
    try:
        gc.disable()  # a collection would copy all of the parent's memory
        device.writes_to_disk = False  # the files are the walk's
        _go_home(device, seat)
    except BaseException:
        os.write(writer, traceback.format_exc().encode())
    finally:
        os._exit(0)


def _go_home(device, seat):
    """The device's promises are checked on the way, so neither a result nor a match is lost."""
    stacks, trail = device.app.stacks, []
    if not device.app.context.has.one_screen:
        device.leave(1 - seat)
    for _ in range(MOST_PRESSES):
        if stacks.is_home(seat):
            return
        if seat not in device.pages:  # one screen has gone back to its owner
            seat = 1 - seat
        page = device.pages[seat]
        way = way_out(page)
        trail.append((kind_of(stacks.front(seat)), way))
        if way and not page["deaf"]:
            device.say(seat, way.message(page))
        device.wait(A_LOOK)
    raise AssertionError(f"seat {seat} cannot get home: {trail}")
