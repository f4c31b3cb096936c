"""Seeded games whose answers are not on the list: every count and claim must be true of them."""

import random
import re

import pytest

from wordsieve import Boards, Game, NoWordFits, play, review, review_batch, score, suggest

ORIGINAL = Game.load("original")
GAME = Game.from_words(ORIGINAL.answers[::5], ORIGINAL.guesses[::5], language="en")
STRANGERS = [word for word in GAME.guesses if word not in GAME.answers]
SURE = r"always wins|sure win|only one word|only word|wins with every"


def fitting(words, position):
    return [word for word in words if all(clue.fits(word) for clue in position.clues)]


def played(seed, boards):
    """The answers, and each position of a game by a player who guesses words that fit."""
    rng = random.Random(seed)
    answers = [rng.choice(STRANGERS), *rng.sample(GAME.answers, boards - 1)]
    positions = [Boards.start(GAME, boards)]
    while not (at := positions[-1]).won and at.guesses_left:
        word = rng.choice(rng.choice([words for words in at.candidates if words]))
        positions.append(at.after(word, [score(word, answer) for answer in answers]))
    return answers, positions


@pytest.mark.parametrize(("seed", "boards"), [(n, 1) for n in range(8)] + [(8, 2), (9, 2), (10, 3)])
def test_advice_counts_every_word_and_says_what_it_rests_on(seed, boards):
    answers, positions = played(seed, boards)
    for at in (at for at in positions[1:] if not at.won):
        advice = suggest(at, top=1, time_limit=None)
        each = (lambda value: value) if boards > 1 else (lambda value: (value,))
        others = False
        for board, position in enumerate(at.positions):
            if not position.won:
                remaining, unlisted = each(advice.remaining)[board], each(advice.unlisted)[board]
                assert sorted(remaining + unlisted) == fitting(GAME.guesses, position)
                assert answers[board] in remaining + unlisted
                assert each(advice.candidates)[board] == len(each(advice.chances)[board])
                assert each(advice.widened)[board] != set(remaining).issubset(GAME.answers)
                assert set(each(advice.plausible)[board]) <= set(unlisted)
                others |= bool(unlisted)
        if advice.claim:
            assert advice.claim.startswith("Proven if " if others else "Proven: ")
        if advice.assured and not others:  # Then it is said of the true answer too.
            assert not play(at, answers, time_limit=None).over_limit


@pytest.mark.parametrize(("seed", "boards"), [(n, 1) for n in range(12)] + [(12, 2), (13, 3)])
def test_a_review_says_so_first_and_claims_nothing_false(seed, boards):
    answers, positions = played(seed, boards)
    words = positions[-1].guesses
    result = review(positions[1], words[1:], answer=",".join(answers), time_limit=None)
    assert result.verdict.startswith(f"{answers[0]} is not on the answer list of words")
    counts = [turn.candidates for turn in result.turns[1:]]
    assert [turn.candidates_after for turn in result.turns[:-1]] == counts
    for turn, at in zip(result.turns, positions[1:], strict=False):
        position = at.positions[0]
        text = " ".join([turn.skill_reason, getattr(turn, "luck_reason", ""), *turn.remarks])
        if not position.won and answers[0] not in (*position.candidates, turn.guess):
            assert not re.search(SURE, text)
            assert result.turning_point != len(at.guesses) + 1
        if boards == 1:
            for count, noun in re.findall(r"of ([\d,]+) (word|listed answer)s", text):
                pool = GAME.guesses if noun == "word" else GAME.answers
                assert int(count.replace(",", "")) == len(fitting(pool, position))
            if "only one word fitted" in text:
                assert len(fitting(GAME.guesses, position)) == 1


def test_no_word_is_said_to_always_win_a_game_that_it_would_have_lost():
    start = Game.load("nyt").start().after("crane:BYBBY").after("hover:BGBGG")
    result = review(start, "joker power boxer loser", answer="gofer")
    assert result.turning_point is None
    assert not re.search(SURE, " ".join([result.verdict, *(t.skill_reason for t in result.turns)]))


def test_a_count_of_one_names_what_it_counts():
    start = Game.load("nyt").start().after("slate:YYYBY")
    assert "only one listed answer fitted" in review(start, "easel").turns[0].luck_reason


def test_a_win_on_a_word_that_no_pool_has_is_reviewed():
    game = Game.from_words(["zebra", "crane"], ["zebus"])
    assert review(game, "zebra:GGGGB zebru:GGGGG").turns[1].remaining == ("zebru",)


@pytest.mark.parametrize(
    ("clues", "boards", "cause"),
    [
        ("zebra:GGGGB crane:BYBBY zebru:GGGGG", 1, r"no word .* fits .* before guess 2 \(crane\)"),
        ("zebra:GGGGB cat zebru:GGGGG", 1, r"no word .* fits .* before guess 2 \(cat\)"),
        ("zebra:BYBYY/GGGGB crane:GGGGG/BYBBY zebru:/GGGGG", 2, "board 2: no word .* guess 2"),
        ("zebra:GGGGB/GGGGB zebru:GGGGG/GGGGB zebro:/GGGGG", 2, "too few words .* guess 2"),
    ],
)
def test_a_guess_before_which_no_word_fitted_cannot_be_graded(clues, boards, cause):
    game, guesses = Game.from_words(["zebra", "crane"], ["zebus"]), clues.split()
    with pytest.raises(NoWordFits, match=cause):
        review(game, guesses, boards=boards)
    assert re.search(cause, review_batch(game, [guesses], boards=boards).games[0].error)
