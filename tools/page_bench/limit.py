"""The limit for a table's speed: a bare page that moves one card, timed as the table is."""

from contextlib import contextmanager
from statistics import median, quantiles

from rig.web.browser import DEVICES

SLOWDOWN = 4
TIMES_THE_LIMIT = 2
SLOWEST_LIMIT = 2  # frames, at the median. A slower bare page would let anything pass

# A task that is queued in a frame's callback runs once that frame has been laid out and painted.
PAINTED = """
window.afterThisFrame = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
};
window.painted = () => new Promise((then) => requestAnimationFrame(() => afterThisFrame(then)));
"""
BARE_CARD = 100, 450  # a point that is on the card in both of its places
_BARE = """<meta name="viewport" content="width=device-width, initial-scale=1">
<body class="seat" style="margin: 0; background: #14603f; touch-action: none">
<div class="table-pile"></div>
<div class="table-slot" aria-label="8 of hearts" style="position: absolute; top: 380px; left: 50px;
    width: 100px; height: 140px; border-radius: 9px; background: #fff; font-size: 50px">8</div>
<script>
    const [pile, card] = document.querySelectorAll("div");
    function move() {
        card.style.translate = card.style.translate ? "" : "0 -50px";
        pile.ariaLabel = card.ariaLabel;
    }
    card.onpointerdown = window.tell = move;
</script>"""
_FRAME = """async () => {
    const times = [];
    while (times.length < 30) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((at, place) => at - times[place]);
}"""


def frame_of(page):
    """Measure how long a frame lasts, in milliseconds."""
    return median(page.evaluate(_FRAME))


def slow_down(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


@contextmanager
def bare_page(browser):
    """Open the bare page. A touch on its card moves it, and so does `tell`."""
    with browser.new_context(**DEVICES["phone"]) as context:
        page = context.new_page()
        page.set_content(_BARE)
        yield page


def _figures(times, frame):
    frames = [time / frame for time in times]
    return median(frames), quantiles(frames, n=20, method="inclusive")[-1]


def report(name, times, limit, frame):
    """Print some times beside the bare page's, and say whether they meet the target."""
    is_met = median(limit) <= SLOWEST_LIMIT * frame
    if not is_met:
        print("The bare page was slow, so this machine is too busy to give a verdict.")
    pairs = zip(_figures(times, frame), _figures(limit, frame), strict=True)
    for measure, (found, bare) in zip(("median", "95th percentile"), pairs, strict=True):
        print(
            f"{name:23} {measure:15} {found:.2f} frames of {frame:.1f} ms, bare page {bare:.2f}: "
            f"{found / bare:.2f} times (target: {TIMES_THE_LIMIT} or less)"
        )
        is_met &= found / bare <= TIMES_THE_LIMIT
    return is_met
