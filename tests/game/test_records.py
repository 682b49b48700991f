"""Reading records: any text gives a record or a refusal with its line."""

from random import Random

import pytest

from game import MatchSetup, RecordError, Rules, format_record, parse_record, simulate
from game.tables.games import GAMES
from rig.box import CASES
from tests.fuzzing import FUZZ_SCALE

OPENING = (CASES / "speed-opening.speed").read_text()


@pytest.mark.parametrize(
    "respell",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("10H", "TH").replace("10D", "td"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", " \t").replace("\n", "  # note\n\n"),
    ],
)
def test_spelling_makes_no_difference(respell):
    assert parse_record(respell(OPENING)) == parse_record(OPENING)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("speedbox-record 1", "hello", 1, "expected 'speedbox-record 1'"),
        ("record 1", "record 2", 1, "a newer Speedbox"),
        ("game speed", "game snap", 3, "'snap' is not a game"),
        ("game speed", "game", 3, "write it as 'game NAME'"),
        ("game speed", "rule doubles on", 3, "expected 'game NAME'"),
        ("game speed", "game speed\nrule triples on", 4, "'triples' is not a rule"),
        ("game speed", "game speed\nrule doubles yes", 4, "choose from off, on"),
        ("game speed", "game speed\nrule doubles on\nrule doubles off", 5, "already on"),
        ("game speed", "game speed\nrule jokers on", 5, "missing: JK1 JK2"),
        ("game speed", "game speed\nhead-start 1 99", 4, "'99' is not a head start"),
        ("deck 5H 6H", "deck 5H 5H", 4, "twice: 5H; missing: 6H"),
        ("deck 5H", "deck 1H", 4, "'1h' is not a card"),
        ("500 play 1 1 A", "500 play 3 1 A", 5, "'3' is not a seat"),
        ("500 play 1 1 A", "500 play 1 6 A", 5, "'6' is not a slot"),
        ("500 play 1 1 A", "500 play 1 1 C", 5, "'c' is not a pile"),
        ("500 play 1 1 A", "500 play 1 1", 5, "write it as 'TIME play SEAT SLOT PILE'"),
        ("500 play 1 1 A", "500 jump", 5, "'jump' is not a kind of move"),
        ("500 play 1 1 A", "500 play 1 1 B", 5, "8H does not play on QD"),
        ("500 play 1 1 A", "500 move 1 1 2", 5, "8H cannot move"),
        ("500 play 1 1 A", "500 slap 1 A", 5, "a seat can still move"),
        ("500 play", "nan play", 5, "'nan' is not a time"),
        ("500 play", "-5 play", 5, "'-5' is not a time"),
        ("1000 play", "499.9 play", 6, "earlier than the move before"),
        ("1000 play 2 1 B", "rule doubles on", 6, "'rule' is not a time"),
    ],
)
def test_a_broken_line_is_named(old, new, line, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        parse_record(OPENING.replace(old, new, 1))
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("spit-lone-flip", "25000 flip B", "25000 flip", "flips alone"),
        ("spit-lone-flip", "1000 flip", "1000 flip A", "only a lone flip"),
        ("speed-out", "19000 flip", "19000 flip A", "only a lone flip"),
    ],
)
def test_a_flip_names_a_pile_only_if_it_is_lone(name, old, new, cause):
    with pytest.raises(RecordError, match=cause):
        parse_record((CASES / f"{name}.speed").read_text().replace(old, new, 1))


@pytest.mark.parametrize("text", ["", "# nothing\n", "speedbox-record 1\ngame speed\n"])
def test_a_record_without_a_deck_ends_early(text):
    with pytest.raises(RecordError, match="ends early"):
        parse_record(text)


def test_a_deck_can_be_dealt_in_another_game():
    summary = next(simulate(MatchSetup("speed", ("cpu5", "cpu5"), Rules(jokers=True)), 1, 1))
    assert len(summary.record.dealt_as("speed-classic", Rules()).deck) == 54
    assert summary.record.dealt_as("spit", Rules()).deck == tuple(
        card for card in summary.record.deck if card.rank
    )


def test_mutated_records_are_read_or_refused():
    rng = Random(1)
    rules = Rules("reshuffle", stacking=True, jokers=True)
    setups = [MatchSetup(game, ("cpu5", "cpu1"), GAMES[game].applicable(rules)) for game in GAMES]
    samples = [format_record(next(simulate(setup, 1, 1)).record) for setup in setups]
    junk = ["", "/", "\n", "0", "9" * 5000, "1e9", "٣", "\x00", "#", "jk1", "deal", "head-start"]
    outcomes = set()
    for _ in range(1500 * FUZZ_SCALE):
        lines = [line.split() for line in rng.choice(samples).splitlines()[:150]]
        for _ in range(rng.randint(1, 3)):
            line, other = rng.choice(lines), rng.choice(lines)
            start = rng.randrange(len(line) + 1)
            words = rng.choice([[], [rng.choice(junk)], other[-1:], other[1:]])
            line[start : start + rng.choice((0, 1, 99))] = words
        text = "\n".join(map(" ".join, lines))
        try:
            record = parse_record(text)
        except RecordError as error:
            assert 1 <= error.line <= text.count("\n") + 1 and len(str(error)) < 250
            outcomes.add("refused")
        else:
            assert len(set(record.ending().cards())) == len(record.deck)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
