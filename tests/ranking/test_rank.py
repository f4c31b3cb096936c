"""The table itself, against a search in plain Python and against `solve`."""

import math
import random
from functools import cache

import pytest

import wordsieve
from wordsieve import BadClue, BadOption, Game, IllegalGuess, Interrupted, rank, solve

FAMILY = ["bight", "fight", "light", "might", "night"]


@cache
def total_after(position, guess):
    groups = [pattern for pattern in position.split(guess) if pattern.strip("G")]
    return len(position.candidates) + sum(best_total(position.after(guess, p)) for p in groups)


def best_total(position):
    if position.guesses_left <= 0:
        return math.inf
    if len(position.candidates) == 1:
        return 1
    return min(total_after(position, guess) for guess in useful(position))


def useful(position):
    return [g for g in position.allowed if len(position.split(g)) > 1 or g in position.candidates]


def plain_table(position):
    def place(guess):
        total = total_after(position, guess)
        largest = max(map(len, position.split(guess).values()))
        tie = (largest, guess not in position.candidates) if total < math.inf else ()
        return total, tie, guess

    places = sorted(map(place, useful(position)))
    return [(guess, total if total < math.inf else None) for total, _, guess in places]


def rows(ranking):
    return [(row.guess, row.total) for row in ranking]


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 6))]
)
def test_every_length_of_table_equals_the_plain_search(mode, seed):
    chance = random.Random(seed)
    words = sorted({"".join(chance.choices("abcdef", k=3)) for _ in range(18)})
    limit = 3 + seed % 2
    position = Game.from_words(
        chance.sample(words, 12), words, mode=mode, max_guesses=limit
    ).start()
    expected = plain_table(position)
    for top in range(1, len(words) + 2):
        ranking = rank(position, top=top, threads=1 + top % 3)
        assert rows(ranking) == expected[:top]
        assert ranking.proven


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_a_short_table_is_the_head_of_the_whole_one(medical, medical_table, threads):
    ranking = rank(medical, top=25, threads=threads)
    assert ranking.openers == medical_table.openers[:25]
    assert (ranking[0].total, ranking[0].mean) == (2131, 2131 / 846)
    assert (ranking.considered, ranking.unsettled) == (846, 0)


def test_named_openers_have_their_published_totals_or_no_tree():
    position = Game.load("original", mode="hard").start()
    ranking = rank(position, openers=["slate", "SALET", "salet"])
    assert rows(ranking) == [("salet", 8122), ("slate", None)]
    assert (ranking.feasible, ranking.proven) == (True, True)


def test_an_opener_that_tells_nothing_is_ranked_only_if_named():
    position = Game.from_words(FAMILY, ["zzzzz"]).start()
    assert "zzzzz" not in dict(rows(rank(position)))
    assert rows(rank(position, openers=["zzzzz", "night"])) == [("night", 15), ("zzzzz", 20)]


def test_second_guesses_are_ranked_after_a_clue():
    position = Game.load("original").start().after("crane:BBBBB")
    assert rows(rank(position, top=1)) == [("sloth", 735)]


@pytest.mark.parametrize("limit", [1, 2])
def test_no_opener_has_a_tree_when_guesses_are_too_few_or_spent(limit):
    position = Game.from_words(FAMILY, max_guesses=limit).start().after("bight:BGGGG")
    ranking = rank(position, top=2)
    assert rows(ranking) == [("fight", None), ("light", None)]
    assert (ranking.feasible, ranking.proven) == (False, True)


@pytest.mark.parametrize("strategy", ["adaptive", "entropy", "minimax", "frequency", "random"])
def test_a_quick_strategy_gives_the_totals_of_solve(sparse, strategy):
    ranking = rank(sparse, top=None, strategy=strategy, seed=7)
    totals = {w: solve(sparse, opener=w, strategy=strategy, seed=7).total for w in sparse.allowed}
    assert dict(rows(ranking)) == totals
    assert [row.total for row in ranking] == sorted(totals.values())
    assert (ranking.proven, ranking.notes) == (False, ())


def test_a_quick_strategy_says_how_it_chose_among_many_openers(medical):
    ranking = rank(medical, strategy="entropy")
    assert ranking.considered == 50
    assert "of 846 openers, the 50 that give the most information" in ranking.notes[0]


def test_a_one_step_strategy_counts_the_answers_over_the_limit():
    ranking = rank(Game.from_words(FAMILY, max_guesses=3).start(), strategy="entropy")
    assert [(row.total, row.over_limit) for row in ranking] == [(15, 2)] * 5


def test_the_time_limit_gives_a_table_that_is_not_proven(medical):
    ranking = rank(medical, time_limit=0)
    assert (ranking.proven, ranking.feasible, ranking.unsettled) == (False, None, 846)
    assert "time limit" in ranking.notes[0]


def test_ctrl_c_gives_true_totals_so_far(medical, medical_table, monkeypatch):
    # Or the whole job could end between two looks at its findings.
    monkeypatch.setattr("wordsieve.solver.ranking.table._REST", 0)

    def interrupt(progress):
        if progress.best:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        rank(medical, top=None, threads=1, progress=interrupt)
    ranking = caught.value.result
    assert set(ranking) < set(medical_table)
    assert len(ranking) == 846 - ranking.unsettled > 0
    assert not ranking.proven


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"top": 0}, BadOption, "1 or more"),
        ({"top": 2.5}, BadOption, "1 or more"),
        ({"openers": []}, BadOption, "empty"),
        ({"openers": "snare"}, BadOption, "list of words"),
        ({"openers": ["zzzzz"]}, IllegalGuess, "zzzzz"),
        ({"strategy": "adaptive", "tuning": {"alpha": "high"}}, BadOption, "alpha"),
    ],
)
def test_bad_options_are_refused_before_a_checkpoint_is_made(
    sparse, tmp_path, options, error, message
):
    with pytest.raises(error, match=message):
        rank(sparse, checkpoint=tmp_path / "new", **options)
    assert not (tmp_path / "new").exists()


def test_a_won_game_is_refused(sparse):
    with pytest.raises(BadClue, match="already won"):
        wordsieve.rank(sparse.after("snare:GGGGG"))


@pytest.mark.parametrize("objective", ["total", "wins", "worst"])
@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_no_opener_wins_once_the_guesses_have_run_out(objective, strategy):
    position = Game.from_words(FAMILY, max_guesses=1).start().after("bight:BGGGG")
    rows = rank(position, objective=objective, strategy=strategy)
    assert len(rows) == 4
    assert not any(row.wins or row.chance for row in rows)
