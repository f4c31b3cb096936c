"""Reviews of many games, refused guesses, and the figures that can be summed."""

import json
import os
import random
from dataclasses import replace

import numpy as np
import pytest
from reviews.best_play import small_game

from wordsieve import Game, IllegalGuess, Interrupted, review, review_batch, suggest

ORIGINAL = Game.load("original")
GAME = Game.from_words(ORIGINAL.answers[::10], ORIGINAL.guesses[::25])
WORDS = ["bight", "fight", "light", "might", "night"]
FAMILY = Game.from_words(WORDS, [*WORDS, "flame", "blimp"], max_guesses=4)


def games(count, boards=1):
    rng, rows = random.Random(count), []
    for number in range(count):
        answers = rng.sample(GAME.answers, boards)
        others = [word for word in GAME.guesses if word not in answers]
        guesses = [rng.choice(others[:3]), *rng.sample(others, rng.randrange(3)), *answers]
        rows.append({"id": number, "answer": ",".join(answers), "guesses": guesses})
    return rows


@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        (GAME, 30, {}),
        (GAME.with_rules(mode="hard", max_guesses=4), 12, {}),
        (GAME.with_weights({word: ord(word[1]) % 5 + 1 for word in GAME.answers}), 12, {}),
        (GAME, 8, {"familiar": True}),
        (GAME.with_rules(max_guesses=2), 8, {"strategy": "entropy"}),
        (GAME, 3, {"boards": 2}),
    ],
)
def test_each_game_equals_its_own_review_in_any_order_on_any_threads(game, count, options):
    rows = games(count, options.get("boards", 1))
    alone = [
        review(game, row["guesses"], answer=row["answer"], time_limit=None, **options)
        for row in rows
    ]
    assert [g.review for g in review_batch(game, rows, threads=3, **options)] == alone
    assert [g.review for g in review_batch(game, rows[::-1], threads=1, **options)] == alone[::-1]


@pytest.mark.parametrize("seed", range(int(os.environ.get("WORDSIEVE_GAMES", "80")) // 4))
def test_the_shared_search_grades_as_the_search_of_each_position_does(seed):
    rng = random.Random(seed)
    rules = {"mode": rng.choice(["normal", "hard", "ultra"])}
    game = small_game(seed, max_guesses=rng.choice([None, 3, 4]), **rules)
    if seed % 2:
        game = game.with_weights({word: rng.choice([1, 1, 4]) for word in game.answers})
    options = rng.choice([{}, {}, {"familiar": True}, {"objective": "wins"}])
    rows = []
    for answer in rng.sample(game.answers, 4):
        others = [word for word in game.guesses if word != answer]
        rows.append([*rng.choices(others, k=rng.randint(1, 3)), answer])
    alone = [review(game, row, time_limit=None, **options) for row in rows]
    assert [each.review for each in review_batch(game, rows, **options)] == alone


def test_the_blunder_that_loses_a_game_has_risk_and_regret_though_it_costs_nothing():
    words = ["bumpy", "dumpy", "jumpy"]
    turn = review(Game.from_words(words, [*words, "abode"], max_guesses=2), ["bumpy"]).turns[0]
    assert (turn.cost, turn.risk, turn.regret) == pytest.approx((0, 1 / 3, 2 / 3))


def test_a_refused_guess_is_marked_and_uses_up_its_turn():
    result = review(FAMILY.with_rules(mode="hard"), "bight flame sight nights night")
    problems = [turn.problem for turn in result.turns]
    assert problems == [None, "breaks the mode", "not a word", "wrong length", None]
    assert [turn.pattern for turn in result.turns] == ["BGGGG", "BBBBB", "BGGGG", "", "GGGGG"]
    assert "letter 2 must be 'i'" in result.turns[1].remarks[0]
    assert (result.won, result.lost) == (True, True)
    wasted = result.turns[3]
    assert (wasted.cost, wasted.risk, wasted.regret) == (1, 1, 5)
    assert "would have refused flame, sight and nights" in result.verdict


def test_regret_goes_by_the_games_own_limit_after_a_wasted_turn():
    turn = review(FAMILY, "bight fig fight night").turns[2]
    assert turn.risk
    assert turn.regret == turn.cost + 4 * turn.risk


def test_a_refused_guess_is_never_held_up_as_the_best():
    turn = review(FAMILY.with_rules(mode="hard"), "bight flame night").turns[1]
    assert (turn.problem, turn.best_guess in WORDS, turn.regret) == ("breaks the mode", True, 0)


def test_an_odd_first_turn_needs_no_new_proof_of_the_opener():
    usual = review(FAMILY, "flame night").turns[0]
    late = review(FAMILY, "fig flame night")
    assert (late.turns[0].regret, late.turns[1].best_total) == (1, usual.best_total)
    assert "as if no turn had been wasted" in " ".join(late.notes)
    lucky = review(FAMILY, "flame").turns[0]
    assert (lucky.candidates, lucky.total) == (5, usual.total)
    assert lucky.luck_reason == "It won, though it is no listed answer."


def test_turns_wasted_before_any_clue_claim_nothing_about_the_wins():
    result = review(FAMILY, "fig fig fig fig night")
    assert [(turn.chance, turn.regret) for turn in result.turns[:4]] == [(None, 1)] * 4
    assert "would have refused fig." in result.verdict
    with pytest.raises(IllegalGuess, match="guess 1"):
        review(FAMILY, ["", "night"])


def test_a_table_keeps_the_place_of_a_solved_board():
    rows = review(FAMILY, "fight night", answer="fight,night", boards=2).to_rows()
    assert [row["patterns"] for row in rows] == ["GGGGG/BGGGG", "/GGGGG"]
    assert suggest(Game.from_words(WORDS), boards=2).to_rows()[0]["boards"] == "1 2"


def test_a_file_is_read_in_the_code_page_of_the_games_language(tmp_path):
    game = Game.from_words(["şeker", "çiçek", "yeşil"], language="tr")
    (path := tmp_path / "games.csv").write_text("guesses\nşeker yeşil\n", encoding="cp1254")
    assert review_batch(game, path)[0].review == review(game, "şeker yeşil")


def test_a_sentence_of_words_is_a_game():
    assert review(FAMILY, "Flame, “bight”, night.") == review(FAMILY, ["flame", "bight", "night"])


def test_habits_have_fixed_names():
    game = Game.from_words(["aefg", "aegf", "afeg"], ["abcd", "ebha"])
    turns = review(game, "abcd ebha abcd aefg").turns
    assert [turn.habits for turn in turns[:3]] == [
        (),
        ("reused-grey", "moved-green"),
        ("repeated-guess",),
    ]


def test_a_row_that_cannot_be_read_gets_its_error_and_the_rest_go_on():
    rows = [
        {"Guess 2": "NIGHT", "Guess 1": "flame", "Guess 3": float("nan"), "Secret": "night"},
        {"guesses": [], "cost": "mine"},
        {"guesses": "night bight", "answer": "night"},
        ["fight"],
    ]
    batch = review_batch(FAMILY, rows)
    found = json.loads(json.dumps(batch.to_dict()))["games"]
    assert [(game["row"], "error" in game) for game in found] == list(
        enumerate([False, True, True, False], 1)
    )
    assert [turn["guess"] for turn in found[0]["turns"]] == ["flame", "night"]
    assert (batch.summary.games, batch.summary.won, batch.summary.failed) == (2, 2, 2)
    table = batch.to_rows()
    assert [(row["row"], row["clues"], row["own_cost"]) for row in table[1:3]] == [
        (1, "flame:BBBBB", None),
        (2, None, "mine"),
    ]


def test_rows_may_hold_arrays_pairs_and_names_like_ours():
    rows = [
        {"guesses": np.array(["flame", "night"]), "answer": np.nan, "cost": 1, "own_cost": 2},
        {"guesses": [("flame", "BBBBB"), ["night", list("GGGGG")]]},
    ]
    batch = review_batch(FAMILY, rows)
    assert [game.review.turns for game in batch] == [review(FAMILY, "flame night").turns] * 2
    assert [batch.to_rows()[0][name] for name in ("own_own_cost", "own_cost")] == [1, 2]


def test_the_summary_adds_up_the_games():
    batch = review_batch(GAME, games(20))
    reviews, summary = [game.review for game in batch], batch.summary
    turns = [turn for each in reviews for turn in each.turns]
    assert summary.mean == len(turns) / 20
    assert summary.solver_mean == sum(len(each.solver.guesses) for each in reviews) / 20
    assert summary.regret == pytest.approx(sum(turn.regret for turn in turns) / 20)
    assert summary.by_turn[0] == pytest.approx(sum(r.turns[0].regret for r in reviews) / 20)
    assert sum(summary.by_turn) == pytest.approx(summary.regret)
    greys = [turn.regret for turn in turns if "reused-grey" in turn.habits]
    habit = summary.habits["reused-grey"]
    assert (habit.count, habit.regret) == (len(greys), pytest.approx(sum(greys)))
    assert summary.costliest[0].regret == max(each.regret for each in reviews)
    backwards = review_batch(GAME, games(20)[::-1]).summary
    assert replace(backwards, costliest=summary.costliest) == summary


@pytest.mark.parametrize(
    ("dates", "starts"),
    [
        (["03.01.2026", "04.01.2026"], ["2026-01-03", "2026-01-04"]),
        (["1/3/2026", "7/14/2026"], ["2026-01-01", "2026-07-01"]),
        (["1/3/2026", "14/7/2026"], ["2026-03-01", "2026-07-01"]),
        (["2026-01-06 08:00", "Feb 4, 2026"], ["2026-01-05", "2026-02-02"]),
        (["1/3/2026", "2/4/2026"], []),
    ],
)
def test_the_trend_follows_the_dates_unless_they_are_in_doubt(dates, starts):
    batch = review_batch(FAMILY, [{"Day": "Mon", "Date": d, "guesses": "night"} for d in dates])
    assert [period.start for period in batch.summary.trend] == starts
    assert bool(batch.notes) == (not starts)


def test_an_interrupt_keeps_the_games_that_are_done():
    def stop(progress):
        if progress.done == 3:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        review_batch(FAMILY, [["night"]] * 10, progress=stop)
    assert (len(stopped.value.result), stopped.value.result.summary.games) == (3, 3)
