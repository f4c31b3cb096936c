"""Patterns, clues and modes."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import example, given, strategies as st

from wordsieve.errors import BadClue, IllegalGuess, WordsieveError
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.rules import contradiction, culprits, violation


def after(clues, **options):
    position = Game.load(**options).start()
    for clue in clues.split():
        position = position.after(clue)
    return position


def strings(alphabet, length):
    return list(map("".join, product(alphabet, repeat=length)))


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [("error", "elder", "GBBBG"), ("speed", "abide", "BBYBY"), ("speed", "erase", "YBYYB")],
)
def test_repeated_letters_are_marked_greens_first_then_left_to_right(guess, answer, pattern):
    assert score(guess, answer) == pattern


def test_words_of_different_lengths_have_no_pattern():
    with pytest.raises(BadClue, match="one length"):
        score("crane", "cat")
    assert not Clue("crane", "GBYBB").fits("cat")


def test_a_grey_repeat_still_bars_its_place():
    position = after("trace:YBBBB hoist:BBYBG limit:BYBBG")
    assert "input" in position.candidates
    assert "unfit" not in position.candidates + position.unlisted


def test_hard_mode_needs_every_revealed_copy():
    with pytest.raises(IllegalGuess, match="after cacti:GGYYB, a guess must use 'c' twice"):
        after("cacti:GGYYB", mode="hard").check_guess("caput")


def test_hard_mode_lets_a_yellow_stay_and_a_grey_return_but_ultra_does_not():
    assert after("tarse:BGBBY", mode="hard").check_guess("PAGLE") == "pagle"
    with pytest.raises(IllegalGuess, match=r"clue 2 .* letter 5 cannot be 'e'"):
        after("tarse:BGBBY pagle:BGBBY", mode="ultra")


def test_four_greens_leave_no_place_for_a_yellow():
    with pytest.raises(BadClue, match=r"clue 1 \(rigor:YGGGG\).*no word can give.*rigor:BGGGG"):
        after("rigor:YGGGG")
    assert after("rigor:BGGGG").candidates == ("vigor",)


@pytest.mark.parametrize(
    "text",
    [
        "CRANE:bybbg",
        " crane : 01002 ",
        "crane:.y-_G",
        "crane=B Y B B G",
        "crane BYBBG",
        "crane:⬛🟨⬛⬛🟩",
        "crane ⬜\ufe0f🟦⬜\ufe0f⬜\ufe0f🟧",
        "crane⬛🟨⬛⬛🟩",
        "crane:.Y—G",
        "crane::black_large_square::large_yellow_square:..:green_square:",
        "crane :white_large_square::blue_square:..:large_orange_square:",
    ],
)
def test_a_clue_is_read_as_people_type_or_paste_it(text):
    assert Game.load().start().after(text).clues == (Clue("crane", "BYBBG"),)


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ("crane", "clue 1 .*a word, a colon and its colours"),
        ("crane:", "clue 1 .*colours are missing"),
        ("crane:BBBBB slot:BBBB", "clue 2 .*'slot' has 4 letters; the words of nyt have 5"),
        ("crane:BYBB", "clue 1 .*5 letters but the pattern has 4"),
        ("crane:BYRBG", "clue 1 .*'R' is not a colour"),
        ("cr4ne:BYBBG", "clue 1 .*letters only"),
        ("speed:BBBYB", "clue 1 .*a yellow 'e' cannot follow a grey one"),
        ("crane:GBBBB moist:GBBBB", "clue 2 .*clue 1 .*letter 1 cannot be both 'c' and 'm'"),
        ("crane:BBYBB moist:BBBBB fudgy:BBBBB black:BBBBB", r"clue 4 \S+ contradicts clue 1 \S+:"),
        ("crane:YYYBB moist:BYYBY", "clue 2 .*clue 1 .*no place is left"),
        ("crane:GGGGG crane:GGGGG", "clue 2 .*after the game was won"),
    ],
)
def test_a_wrong_clue_is_named_with_its_fault(clues, message):
    with pytest.raises(BadClue, match=message):
        after(clues)


@pytest.mark.parametrize("length", [2, 3, 4, 5])
def test_a_pattern_is_refused_exactly_when_no_string_gives_it(length):
    answers = strings("abcz", length)
    for guess in (word for word in strings("abc", length) if word[0] == "a"):
        given_by_some = {score(guess, answer) for answer in answers}
        accepted = {p for p in strings("BYG", length) if not contradiction([Clue(guess, p)])}
        assert accepted == given_by_some, guess


def clues_with_their_answers(length):
    fitting = {}
    for guess, answer in product(strings("abc", length), strings("abcz", length)):
        fitting.setdefault(Clue(guess, score(guess, answer)), set()).add(answer)
    return fitting


@pytest.mark.long
def test_two_clues_contradict_exactly_when_no_string_fits_both():
    fitting = clues_with_their_answers(3)
    for first, second in product([clue for clue in fitting if clue.word[0] == "a"], fitting):
        shared = fitting[first] & fitting[second]
        assert bool(contradiction([first, second])) == (not shared), (first, second)


FITTING = clues_with_their_answers(4)
TINY = Game.from_words(strings("abcz", 4))


@st.composite
def nearly_true_clues(draw):
    """True clues of one answer, and perhaps one of another, so that faults are subtle."""
    answer, other = (draw(st.sampled_from(TINY.answers)) for _ in range(2))
    words = draw(st.lists(st.sampled_from(strings("abc", 4)), min_size=1, max_size=4))
    return [Clue(w, score(w, other if i == 1 else answer)) for i, w in enumerate(words)]


@given(nearly_true_clues())
@example([Clue("aaaa", "GGGB"), Clue("aaaa", "GGGG")])
def test_several_clues_agree_with_brute_force(clues):
    def fitting(some):
        return set(TINY.answers).intersection(*(FITTING[clue] for clue in some))

    assert bool(contradiction(clues)) == (not fitting(clues))
    assert set(Position(TINY, tuple(clues)).candidates) == fitting(clues)
    if not fitting(clues):
        blamed = [clues[index] for index in culprits(clues)]
        assert not fitting(blamed)
        assert all(fitting(blamed[:i] + blamed[i + 1 :]) for i in range(len(blamed)))


def keeps_hard_mode(clue, word):
    marked = list(zip(clue.word, clue.pattern, word, strict=True))
    revealed = Counter(letter for letter, colour, _ in marked if colour != "B")
    return all(a == b for a, colour, b in marked if colour == "G") and revealed <= Counter(word)


@pytest.mark.parametrize(("mode", "rule"), [("hard", keeps_hard_mode), ("ultra", Clue.fits)])
@given(clues=nearly_true_clues())
def test_a_mode_allows_exactly_what_its_rule_says(mode, rule, clues):
    expected = tuple(word for word in TINY.guesses if all(rule(clue, word) for clue in clues))
    assert Position(TINY.with_rules(mode=mode), tuple(clues)).allowed == expected
    assert tuple(word for word in TINY.guesses if not violation(mode, clues, word)) == expected


@given(st.text() | st.from_regex(r"\w{5}[: ][BYG012.\x1b]{4,6}", fullmatch=True))
def test_any_text_gives_a_position_or_one_plain_line(text):
    try:
        assert len(Game.load("sparse-100").start().after(text).clues) == 1
    except WordsieveError as error:
        assert str(error).isprintable()
