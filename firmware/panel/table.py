"""The table: the cards, and what stands in the margins beside the piles."""

from functools import cache, lru_cache

from firmware.app.phrases import margin
from firmware.app.screens import LEFT, LessonStep, RunClock, Seating, TableScreen
from firmware.panel.advice import CAPTIONS, NOTES
from firmware.panel.boxes import FLUSH_LEFT, FLUSH_RIGHT, Box, line, width_of, write
from firmware.panel.captions import MARGIN_WIDTH, SIDE_X, captions
from firmware.panel.cards import SUIT_Y, rank_name
from firmware.panel.fonts import bold, large, small, text
from firmware.panel.legend import legend
from firmware.panel.parts import cached_words, pips
from firmware.panel.piles import (
    BAR_STEPS,
    PILE_X,
    SHOWN_FOR,
    SLOT_Y,
    THUMP_FOR,
    aim,
    bar_steps,
    draw_cards_ahead,
    is_showing,
    piles,
    slot_row,
)
from firmware.panel.slap import draw_slap, sized_piles, slap_call
from firmware.panel.sprite import CHEQUER, Sprite, block, icon, moved, rounded
from firmware.words import Text, _, joined, ngettext
from game.play.advice import what_to_say
from game.play.verdicts import NEVER, SHORTEST_RUN, Call
from game.play.view import BEATS, Advice, Phase, SeatView
from game.tables.layout import SlotView
from hal.frame import HEIGHT, WIDTH, Frame

RUN_SHOWN_FOR = 1.2
TICK = 0.1  # of a sprint's clock
_NAMES = tuple(
    Box(x, 0, MARGIN_WIDTH, 6, middle)
    for x, middle in zip((0, WIDTH - MARGIN_WIDTH), SIDE_X, strict=True)
)
_NOTE = Box(0, 19, MARGIN_WIDTH, 11, SIDE_X[0], gap=1, headroom=0)
LESSON_SHIFT = 7 - PILE_X[0]
LESSON_EXIT = Box(67, 24, 61, 5, headroom=0)  # clear of the lock's bar
_LESSON = Box(67, 0, 61, 23, gap=1, drop=0)
_SUITS = block(0, SLOT_Y + SUIT_Y, WIDTH, HEIGHT - SLOT_Y - SUIT_Y)
_NEED_THE_MARGINS = frozenset((Advice.FILL_GAP, Advice.STACK))


def draw_table(screen: TableScreen) -> Frame:
    if screen.is_still:
        return draw_table(screen._replace(is_still=False)) & ~_SUITS | legend(screen.actions)
    view, seating, run, lesson = screen.view, screen.seating, screen.run, screen.lesson
    table, phase, numbers = view.table, view.phase, seating.numbers
    if lesson:
        return _lesson(screen, lesson)
    if phase is Phase.SLAP or phase is Phase.TAKEN:
        return draw_slap(view, seating)
    frame = slot_row(view, numbers)
    if phase is Phase.COUNTDOWN:
        return frame | _countdown(view, seating)
    frame |= piles(view, numbers)
    if phase is Phase.CHOOSE:
        aimed = view.aim if view.choosing else None
        return frame | aim(aimed) | captions(_caption(view), aimed)
    if view.advice in _NEED_THE_MARGINS and phase is Phase.PLAY:
        return frame | captions(_caption(view), None)
    if table.result and table.result.reason != "out":
        return frame | captions(_("No\nmoves\n\nDead\nend"), None)
    aimed = view.aim if all(table.piles_in_use) else None
    if run:
        return frame | aim(aimed) | _run(view, seating, run)
    if table.game == "sprint":  # in a replay, with no clock and no opponent
        own = Seating((seating.names[0], ""))
        return frame | _margins(own, None, seating.note, 0) | _cards_left(0, table.left[0])
    frame |= _margins(seating, aimed, _note_for(view, seating.note), table.round)
    if not table.their_slots:
        return frame | _cards_left(0, table.left[0]) | _cards_left(1, table.left[1])
    for side in (0, 1):
        frame |= _stacks_and_speed_cards(side, table.laid_out(side), table.stocks[side])
    return frame | _their_tops(table.their_slots, numbers)


def next_change(screen: TableScreen) -> float:
    """Return the seconds until an effect, a lock's bar or a clock changes the picture."""
    view = screen.view
    now, verdict, their_play = view.now, view.verdict, view.their_play
    soonest = NEVER
    if verdict:
        if now < (ends_at := verdict.at + SHOWN_FOR.get(verdict.call, -NEVER)):
            soonest = ends_at
        elif verdict.run >= SHORTEST_RUN and now < verdict.at + RUN_SHOWN_FOR:
            soonest = verdict.at + RUN_SHOWN_FOR
    if their_play and now < their_play.at + THUMP_FOR:
        soonest = min(soonest, their_play.at + THUMP_FOR)
    if now < view.locked_until and view.locked_at > -NEVER:
        step = (view.locked_until - view.locked_at) / BAR_STEPS
        soonest = min(soonest, view.locked_until - max(0, bar_steps(view) - 1) * step)
    if screen.run and view.phase is Phase.PLAY:
        return min(soonest - now, TICK - screen.run.seconds % TICK)
    return soonest - now


def time_between(earlier: object, later: object) -> float:
    """Return the seconds between two tables that differ only in their time, or else NEVER."""
    if not (isinstance(earlier, TableScreen) and isinstance(later, TableScreen)):
        return NEVER
    old, new = earlier.view, later.view  # each is a table, a time and the rest
    is_same = old.table == new.table and old[2:] == new[2:] and earlier[1:] == later[1:]
    return new.now - old.now if is_same else NEVER


@cached_words
def _margins(seating: Seating, aimed: int | None, note: Text, round_number: int) -> Frame:
    return _match_score(seating) | aim(aimed) | (_note(note) if note else _round(round_number))


@cached_words
def _match_score(seating: Seating) -> Frame:
    frame = 0
    for name, wins, box, x in zip(seating.names, seating.wins, _NAMES, SIDE_X, strict=True):
        frame |= write(name, small, box) | pips(wins, seating.first_to, x, 15)
    return frame


@cache
def _cards_left(side: int, count: int) -> Frame:
    return bold(count).centred(7, SIDE_X[side])


@lru_cache(maxsize=64)
def _stacks_and_speed_cards(side: int, in_stacks: int, speed_cards: int) -> Frame:
    stacks, rest = bold(in_stacks), small(f"+{speed_cards}")
    x = SIDE_X[side] - (stacks.width + rest.width + 2) // 2
    return stacks.at(x, 7) | rest.at(x + stacks.width + 1, 9)


def _round(number: int) -> Frame:
    box = _NOTE._replace(middle=FLUSH_LEFT)
    return write(_("Round {number}", number=number), small, box) if number else 0


@lru_cache(maxsize=4)
def _their_tops(slots: tuple[SlotView, ...], numbers: bool) -> Frame:
    frame = 0
    for index, slot in enumerate(slots):
        frame |= _their_top(index, slot.up[0].rank if slot.up else None, numbers)
    return frame


@cache
def _their_top(index: int, rank: int | None, numbers: bool) -> Frame:
    x = 93 + index * 7
    if rank is None:
        return block(x, 27, 5, 1) & CHEQUER
    name = rank_name(rank, numbers)
    sprite = icon(f"narrow-{name}") if name.isdigit() and rank >= 10 else small(name)
    return sprite.centred(21, x + 3) | block(x, 27, 5, 1)


def _note_for(view: SeatView, otherwise: Text, counts_runs: bool = True) -> Text:
    verdict = view.verdict
    if verdict and verdict.call is not Call.PLAYED and is_showing(verdict, view.now):
        if verdict.call is Call.MISSED:
            # Translators: a card that does not fit was played. It is not a fault of the program.
            return _("Miss!")
        return _("Beaten\nby {margin}", margin=margin(verdict.margin))
    if view.now < view.locked_until:
        return _("Wait")
    if view.table.barred is not None and what_to_say(view) is Advice.PILE_CLOSED:
        return _("Left\nonly") if view.table.barred else _("Right\nonly")
    if verdict and verdict.run >= SHORTEST_RUN and view.now < verdict.at + RUN_SHOWN_FOR:
        # A play counts once it has landed, so that the play's own frame is no larger.
        run = verdict.run - is_showing(verdict, view.now)
        if run >= SHORTEST_RUN and counts_runs:
            return ngettext("{n} in\na row", "{n} in\na row", run)
    if otherwise or view.advice is None:
        return otherwise
    return NOTES.get(view.advice, "")


def _caption(view: SeatView) -> Text:
    advice = what_to_say(view)
    return CAPTIONS[advice] if advice else ""


@cached_words
def _note(note: Text) -> Frame:
    return write(note, text, _NOTE)


def _countdown(view: SeatView, seating: Seating) -> Frame:
    if view.beat == BEATS - 1:
        return block(0, 2, WIDTH, 24) ^ icon("logo").centred(7)
    if view.beat == 1:  # nobody is racing, and the deal is already on the panels
        draw_cards_ahead(seating.numbers)
    caption, is_dealing = _caption(view), what_to_say(view) is Advice.DEALING
    if is_dealing and view.table.round > 1:
        caption = _("Round\n{number}\n\nNew\ndeal", number=view.table.round)
    elif is_dealing and seating.match_point:
        caption = _("Match\npoint\n\nMatch\npoint")
    return captions(caption, None) | (
        _count(view.beat) if view.beat else piles(view, seating.numbers)
    )


@cache
def _count(number: int) -> Frame:
    for count in range(53):  # the countdown is the time to fill this cache too
        _cards_left(number % 2, count)
    # Round, so that it is not taken for a card.
    disc = Sprite.plot(28, 28, lambda x, y: (x - 13.5) ** 2 + (y - 13.5) ** 2 < 196)
    return disc.centred(0) ^ large(number).centred(7)


def _run(view: SeatView, seating: Seating, run: RunClock) -> Frame:
    """Draw a sprint's margins: the clock stands where the opponent would."""
    (name, other), left = seating.names, run.their_cards
    race: Text = ""
    if left is not None:  # it shares a corner with the run, and matters more
        # Translators: cards that remain.
        race = joined(
            "\n", other, ngettext("{n} left", "{n} left", left) if left else _("finished")
        )
    frame = _match_score(Seating((name, ""))) | _cards_left(0, view.table.left[0])
    frame |= _note(_note_for(view, race, left is None))
    # The clock keeps to the right, so that its digits stay in their places.
    frame |= bold(_tenths(run.seconds)).ending_at(WIDTH - 2, 1)
    return frame if run.lead is None else frame | _lead(_tenths(abs(run.lead), 10), run.lead > 0)


def _tenths(time: float, whole_from: int = 100) -> str:
    tenths = int(time * 10)
    return f"{tenths // 10}.{tenths % 10}" if time < whole_from else str(tenths // 10)


@cached_words
def _lead(by: str, is_ahead: bool) -> Frame:
    """Draw the gap to the ghost. A lead is inverted, to be told from a lag at a glance."""
    level = _("Tie")
    word = level if by == "0.0" else _("Ahead") if is_ahead else _("Behind")
    ink = write(word, small, Box(95, 13, 31, 5, SIDE_X[1]))
    left = max(94, min(99, 124 - width_of(word, small)))
    ink |= icon("ghost").at(101, 19) | text(by).ending_at(WIDTH - 3, 19)
    return ink ^ rounded(left, 11, 127 - left, 17) if is_ahead and by != "0.0" else ink


def _lesson(screen: TableScreen, lesson: LessonStep) -> Frame:
    """Draw a lesson's table. The piles move over to make room for the words."""
    view, progress = screen.view, f"{lesson.step + 1}/{lesson.steps}"
    numbers = screen.seating.numbers
    if view.phase is Phase.PLAY:
        frame = slot_row(view, numbers)
        frame |= moved(piles(view, numbers) | aim(view.aim), LESSON_SHIFT, 0)
        if lesson.done:
            return frame | write(_("Yes!"), bold, _LESSON._replace(y=10, height=7))
        way_out = [joined(" ", "◀", each.label) for each in screen.actions if each.buttons == LEFT]
        frame |= write(joined("   ", *way_out, progress), small, LESSON_EXIT)
        return frame | write(lesson.words, text, _LESSON)
    frame = legend(screen.actions) | write(progress, small, Box(104, 57, 24, 5, FLUSH_RIGHT))
    frame |= sized_piles(view) if view.heights else piles(view, numbers)
    if view.taken is not None:
        return frame | line(_("Yes!") if lesson.done else _("That's the big one"), bold, 40)
    if view.now < view.locked_until:
        return frame | line(_("Too early!"), bold, 40)
    if view.heights:
        return frame | slap_call(31, 22)
    return frame | write(lesson.words, text, Box(0, 31, WIDTH, 22))
