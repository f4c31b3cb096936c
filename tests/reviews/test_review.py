"""Reviews: their grades against brute force, and the ways of telling a game."""

import json
import math
import random

import pytest
from reviews.best_play import best_total, groups, small_game, total_after

from wordsieve.advice.play import play
from wordsieve.errors import BadClue, IllegalGuess, NoWordFits
from wordsieve.game import Clue, Game, score
from wordsieve.reviews.review import review

WORDS = ["bight", "fight", "light", "might", "night"]
FAMILY = Game.from_words(WORDS, [*WORDS, "flame", "sight", "tight"])
MISS, WIN = "⬛🟩🟩🟩🟩\n", "🟩🟩🟩🟩🟩\n"


@pytest.mark.parametrize("seed", range(25))
def test_every_figure_equals_brute_force(seed):
    game, rng = small_game(seed), random.Random(seed)
    answer = rng.choice(game.answers)
    words = [*rng.sample([word for word in game.guesses if word != answer], 2), answer]
    result, candidates = review(game, words), game.answers
    assert [turn.guess for turn in result.turns] == words
    for turn in result.turns:
        count, guess = len(candidates), turn.guess
        total, best = (
            total_after(guess, candidates, game.guesses),
            best_total(candidates, game.guesses),
        )
        assert (turn.candidates, turn.total, turn.best_total, turn.proven) == (
            count,
            total,
            best,
            True,
        )
        assert total_after(turn.best_guess, candidates, game.guesses) == best
        assert turn.cost == pytest.approx((total - best) / count)
        assert 0 <= 100 * best / total - turn.skill + 1e-6 < 0.1
        assert (turn.skill == 100) == (total == best)

        left = {word: len(part) for part in groups(guess, candidates) for word in part}
        mine = left.get(answer, 0)
        sizes = [left.get(word, 0) for word in candidates]
        luckier_than = sum(size > mine for size in sizes) + sizes.count(mine) / 2
        assert (turn.candidates_after, turn.luck) == (
            mine,
            pytest.approx(100 * luckier_than / count),
        )
        assert turn.bits_got == pytest.approx(math.log2(count / (mine or 1)))
        assert turn.bits == pytest.approx(sum(math.log2(count / (s or 1)) for s in sizes) / count)
        candidates = tuple(w for w in candidates if score(guess, w) == turn.pattern)


def test_equally_good_guesses_get_equal_skill():
    position = FAMILY.start().after("flame:BBBBB")
    turns = [review(position, [word], answer="night").turns[0] for word in ("bight", "night")]
    assert [(turn.skill, turn.cost, turn.luck) for turn in turns] == [(100, 0, 25), (100, 0, 75)]
    assert turns[1].skill_reason == "As good as bight, the best."
    assert turns[1].luck_reason == "It won, at 1 chance in 2."


def test_a_near_miss_is_not_rounded_up_to_100():
    result = review(
        Game.load("original").start().after("crane:BBBBB"), ["spilt:BBBBB"], time_limit=None
    )
    turn = result.turns[0]
    assert (turn.best_total, turn.total) == (735, 737)
    assert turn.skill == result.skill == 99.7


def test_a_guess_that_risks_the_game_is_graded_with_the_limit_lifted():
    turn = review(FAMILY.with_rules(max_guesses=3), ["bight"], answer="night").turns[0]
    assert turn.limit_lifted is False  # One flame then tells the other four apart.
    turn = review(FAMILY.with_rules(max_guesses=3), ["sight"], answer="night").turns[0]
    assert (turn.limit_lifted, turn.total) == (True, 5 + turn.best_total)
    assert "gave up a sure win" in turn.skill_reason


def test_a_risky_guess_is_not_best_even_with_an_equal_mean():
    words = ["bumpy", "dumpy", "jumpy"]
    turn = review(Game.from_words(words, [*words, "abode"], max_guesses=2), ["bumpy"]).turns[0]
    assert (turn.best_guess, turn.total, turn.best_total, turn.cost) == ("abode", 6, 6, 0)
    assert turn.skill == 66.6


def test_a_game_may_run_past_the_limit():
    result = review(Game.from_words(WORDS, max_guesses=2), WORDS)
    assert [turn.skill for turn in result.turns] == [100] * 5
    assert result.solver.over_limit


@pytest.mark.parametrize("strategy", ["adaptive", "entropy", "random"])
def test_another_strategy_grades_without_claiming_proof(strategy):
    result = review(Game.load("old-english-312"), ["feran"], strategy=strategy)
    turn = result.turns[0]
    assert turn.total >= turn.best_total >= 906
    assert not turn.proven


def test_the_solver_plays_the_same_answer_from_the_same_start():
    start = FAMILY.start().after("bight:BGGGG")
    result = review(start, "fight night")
    assert (result.answer, result.won, result.clues) == ("night", True, start.clues)
    assert result.solver == play(start, "night")
    assert json.loads(json.dumps(result.to_dict()))["turns"][0]["candidates"] == 4


def test_words_clues_and_a_share_text_tell_the_same_game():
    short = FAMILY.with_rules(max_guesses=2)
    by_answer = review(short, ["BIGHT", "fight"], answer="night")
    by_clues = review(short, ["bight:.gggg", Clue("fight", "BGGGG")])
    by_share = review(FAMILY, ["bight", "fight"], share=f"X/2\n{MISS * 2}")
    assert by_answer.turns == by_clues.turns == by_share.turns
    assert (by_answer.won, by_share.answer, by_share.solver) == (False, None, None)


@pytest.mark.parametrize(
    "text",
    [
        "bight, fight; night",
        "BIGHT\r\nFIGHT\r\nNIGHT\r\n",
        "bight BGGGG fight b g g g g night",
        "bight ⬛🟩🟩🟩🟩\nfight: -gggg,\nnight=GGGGG",
    ],
)
def test_a_game_may_be_one_text_as_people_type_it(text):
    assert review(FAMILY, text) == review(FAMILY, ["bight", "fight", "night"])


def test_a_starred_share_text_grades_by_hard_modes_guesses():
    words, grid = ["tight", "night"], MISS + WIN
    assert review(FAMILY, words, share=f"2/6\n{grid}").turns[1].skill < 100
    hard = review(FAMILY, words, share=f"2/6*\n{grid}")
    assert (hard.mode, hard.turns[1].skill) == ("hard", 100)
    with pytest.raises(IllegalGuess, match="hard mode"):
        review(FAMILY, ["tight", "flame", "night"], share=f"3/6*\n{MISS}⬛⬛⬛⬛⬛\n{WIN}")


def test_an_unlisted_answer_widens_the_pool_and_is_not_called_lucky_too_soon():
    result = review(FAMILY, ["flame", "bight", "night", "sight"])
    assert [turn.widened for turn in result.turns] == [False, False, False, True]
    missed = result.turns[2]
    assert (missed.candidates, missed.candidates_after) == (1, 2)
    assert (missed.bits_got, missed.luck) == (None, 0)
    assert any("no listed answer" in note for note in result.notes)
    assert result.solver.guesses[-1] == "sight"


@pytest.mark.parametrize(
    ("guesses", "given", "error", "cause"),
    [
        ([], {}, BadClue, "nothing to review"),
        (["bight", "cat"], {}, IllegalGuess, "guess 2: 'cat' has 3 letters"),
        (" ,\n", {}, BadClue, "nothing to review"),
        (["bight:BGG"], {}, BadClue, "guess 1"),
        (["bight", "nihgt"], {}, IllegalGuess, r"guess 2 \(nihgt\) is not on the guess list"),
        (["bight"], {"answer": "nihgt"}, IllegalGuess, "the answer, nihgt, is not a word"),
        (["night", "bight"], {"answer": "night"}, BadClue, "after the game was won"),
        (["bight", "fight:BGGGG"], {}, BadClue, r"guess 1 \(bight\) has no colours"),
        (["flame:GBBBB", "night"], {}, BadClue, "GBBBB as given, but flame:BBBBB against the"),
        (["flame", "night"], {"share": MISS + WIN}, BadClue, "share text, but flame:BBBBB"),
        (["night"], {"share": MISS + WIN}, BadClue, "2 rows"),
        (["flame:BBGBB"], {}, NoWordFits, "did you mean"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(guesses, given, error, cause):
    with pytest.raises(error, match=cause):
        review(FAMILY, guesses, **given)


@pytest.mark.parametrize("seed", range(10))
def test_an_unlisted_word_with_its_colours_is_graded_as_if_it_were_legal(seed):
    game = small_game(seed)
    answer = game.answers[0]
    word = next(w for w in ("ace", "fad", "def", "cad", "fee") if not game.is_legal(w))
    result = review(game, [Clue(word, score(word, answer)), answer])
    total = total_after(word, game.answers, game.guesses)
    assert result.turns[0].total == total
    assert result.turns[0].best_total == min(total, best_total(game.answers, game.guesses))
    assert (result.won, result.proven) == (True, True)
    assert f"{word} is not on the guess list" in result.notes[0]


def test_an_unlisted_word_is_graded_in_a_widened_pool_that_it_fits():
    game = FAMILY.with_rules(max_guesses=7)
    result = review(game, [*WORDS, "wight:BGGGG", "sight"])
    assert (result.turns[-2].candidates, result.turns[-2].total) == (2, 5)
    assert result.turns[-2].limit_lifted


def test_a_review_is_plain_rows_and_a_notebook_table_under_its_verdict():
    result = review(FAMILY, "bight sight night")
    rows = result.to_rows()
    assert [(row["guess"], row["grade"]) for row in rows] == [
        (t.guess, t.grade) for t in result.turns
    ]
    assert {type(value) for row in rows for value in row.values()} <= {
        str,
        int,
        float,
        bool,
        type(None),
    }
    assert f"<caption>{result.verdict}</caption>" in result._repr_html_()


def test_a_users_own_strategy_can_be_the_judge():
    result = review(FAMILY, "fight night", strategy=lambda position: position.candidates[-1])
    assert [turn.best_guess for turn in result.turns] == ["night", "night"]
    assert result.solver.guesses == ("night",)
    assert not result.proven


def test_a_win_on_a_word_that_no_list_has_is_graded_if_its_colours_are_given():
    result = review(FAMILY, "bight wight:GGGGG")
    assert (result.won, result.answer, result.solver) == (True, "wight", None)
    assert result.turns[1].remaining == ("fight", "light", "might", "night", "wight")


def test_a_word_that_lacks_only_its_accents_is_offered():
    game = Game.from_words(["camión", "balcón"])
    with pytest.raises(IllegalGuess, match="write it as camión, or if"):
        review(game, "balcón camion")
    assert "write it as camión" in review(game, "camion balcón").turns[0].remarks[0]
    with pytest.raises(IllegalGuess, match=r"write it as camión$"):
        review(game, "balcón", answer="camion")
