"""Objectives, weights, fixed openings and familiar words: known results, and their notes."""

import math
from dataclasses import replace

import pytest

from wordsieve import BadOption, Game, IllegalGuess, assess, play, rank, solve, suggest, verify
from wordsieve.solver import openings
from wordsieve.solver.job import Clock

FAMILY = ["bight", "fight", "light", "might", "night"]
long = pytest.mark.long


def proven(game, **options):
    solution = solve(game, time_limit=None, **options)
    verdict = verify(solution.tree)
    assert (solution.proven, verdict.valid) == (True, True)
    assert (verdict.total, verdict.wins) == (solution.total, solution.wins)
    return solution


@pytest.mark.parametrize(
    ("mode", "limit", "opener", "wins"),
    [
        ("normal", 3, "slate", 1387),
        ("normal", 4, "tenor", 2298),
        pytest.param("normal", 4, "raced", 2298, marks=long),
        pytest.param("normal", 4, "salet", 2294, marks=long),
        ("hard", 4, "salet", 2204),
        pytest.param("hard", 4, "tenor", 2199, marks=long),
        pytest.param("normal", 3, None, 1388, marks=long),
    ],
)
def test_the_known_most_wins(mode, limit, opener, wins):
    game = Game.load("original", mode=mode, max_guesses=limit)
    solution = proven(game, objective="wins", opener=opener)
    assert (solution.wins, solution.over_limit, solution.feasible) == (wins, 2315 - wins, True)


@long
def test_the_known_best_openers_for_wins_within_three():
    ranking = rank(Game.load("original", max_guesses=3), objective="wins", top=2)
    assert [(row.guess, row.wins) for row in ranking] == [("trace", 1388), ("slate", 1387)]
    assert (ranking.proven, ranking.to_dict()["wins"]) == (True, 1388)


@pytest.mark.parametrize(
    ("mode", "opener", "best", "total"),
    [
        pytest.param("normal", "salet", "salet", 7920, marks=long),
        ("hard", "palet", "palet", 8206),
        pytest.param("normal", None, "salet", 7920, marks=long),
        pytest.param("hard", None, "palet", 8206, marks=long),
    ],
)
def test_the_known_smallest_worst_cases(mode, opener, best, total):
    solution = proven(Game.load("original", mode=mode), objective="worst", opener=opener)
    assert (solution.worst, solution.opener, solution.total) == (5, best, total)


@pytest.mark.parametrize(
    ("name", "opening", "total"),
    [
        ("original", "parse,clint", 8325),
        ("original", ["CRANE", "spilt"], 8336),
        ("original", "stare, doily", 8619),
        pytest.param("nyt", "parse,clint", 8302, marks=long),
    ],
)
def test_the_known_totals_of_fixed_openings(name, opening, total):
    solution = proven(Game.load(name), opener=opening)
    tree = solution.tree
    assert solution.total == total
    assert {tree.nodes[n].guess for n in tree.nodes[0].branches.values()} == {solution.opening[1]}


@long
def test_clint_is_the_best_word_to_follow_parse():
    best = rank(Game.load("nyt"), opener="parse", top=1)[0]
    assert (best.guess, best.total) == ("clint", 8302)


@pytest.mark.parametrize("weight", [1, 7])
@pytest.mark.parametrize("strategy", ["optimal", "adaptive", "entropy"])
def test_even_weights_give_the_unweighted_tree(strategy, weight):
    game, options = Game.load("old-english-312"), {"strategy": strategy}
    plain, even = (
        solve(game, **options),
        solve(game, weights=dict.fromkeys(game.answers, weight), **options),
    )
    assert even.tree.nodes == plain.tree.nodes
    assert (even.total, even.mean) == (weight * plain.total, plain.mean)


@pytest.mark.parametrize("strategy", ["optimal", "adaptive", "entropy"])
def test_a_heavy_word_is_tried_first_and_bits_go_by_weight(strategy):
    game, weights = Game.from_words(FAMILY), {**dict.fromkeys(FAMILY, 1), "might": 4}
    assert suggest(game, strategy=strategy)[0].guess == "bight"  # It must leave nothing warm.
    best = suggest(game, weights=weights, strategy=strategy)[0]
    assert (best.guess, best.bits, best.largest_group) == ("might", 1.0, 4)


def test_past_answers_stay_candidates_at_a_tenth():
    solution = proven(Game.from_words(FAMILY), past=FAMILY[:4])
    assert (solution.opener, solution.total, solution.mean) == ("night", 10 + 14, 24 / 14)
    assert solution.distribution == (1, 1, 1, 1, 1)


def test_a_call_passes_on_the_notes_about_its_weights():
    game, options = Game.from_words(FAMILY), {"weights": {"night": 5, "fight": 2}}
    results = solve(game, **options), suggest(game, **options), rank(game, **options)
    for result in (*results, play(game, "light", **options)):
        assert "bight, light, might" in result.notes[0]


def test_shipped_openings_answer_only_their_own_question():
    game = Game.load("nyt")
    assert openings.tree(game, objective="wins").opener == "tarse"
    assert openings.tree(game, familiar=True).opener in game.familiar
    assert openings.tree(game, objective="worst") is None
    assert openings.tree(game.with_weights(past=["crane"])) is None
    assert not suggest(game, past=["crane"], time_limit=0).proven


def test_the_best_familiar_word_stands_beneath_unfamiliar_ones():
    advice = suggest(Game.load("nyt"), top=3, time_limit=0)
    assert [s.familiar for s in advice] == [False] * 3
    assert (advice.best_familiar.guess, advice.best_familiar.total) == ("slate", 7899)
    assert suggest(Game.load("nyt"), time_limit=0).best_familiar is None


def test_familiar_play_still_finds_a_word_that_is_on_no_answer_list():
    game = Game.load("nyt")
    played = play(game, "zoeae", familiar=True)
    assert (played.guesses[-1], played.guesses[0] in game.familiar) == ("zoeae", True)


def test_a_guess_that_can_lose_a_sure_win_says_so():
    position = Game.load("nyt", mode="hard").start().after("crane:BBYGB").after("tians:YBYGB")
    advice = suggest(position, top=50, time_limit=None)
    daunt = next(s for s in advice if s.guess == "daunt")
    assert (advice.assured, daunt.total, daunt.proven) == (True, None, True)
    assert 0 < daunt.wins == daunt.chance * advice.candidates < advice.candidates
    assert replace(assess(position, "daunt"), regret=None) == daunt


@pytest.mark.parametrize("call", [solve, rank])
def test_where_no_tree_keeps_to_the_limit_it_points_to_wins(call):
    result = call(Game.from_words(FAMILY, max_guesses=3))
    assert (result.feasible, "objective='wins'" in result.notes[-1]) == (False, True)


@pytest.mark.parametrize("objective", ["wins", "worst"])
def test_a_stopped_search_claims_nothing(objective):
    game = Game.load("original", max_guesses=4)  # It takes seconds to show that there is no tree.
    solution = solve(game, objective=objective, time_limit=0.2)
    assert (solution.proven, solution.feasible, verify(solution.tree).valid) == (False, None, True)
    assert solution.lower_bound < solution.total
    advice = suggest(game, objective=objective, time_limit=0.2)
    assert (len(advice), advice.proven, advice.assured) == (5, False, None)
    ranking = rank(game, objective=objective, time_limit=0.2)
    assert (ranking.proven, ranking.feasible, len(ranking)) == (False, None, 0)
    assert ranking.unsettled > len(game.guesses) / 2


def test_a_tree_that_loses_nothing_is_not_called_proven_when_the_time_ran_out():
    solution = solve(Game.load("spanish", max_guesses=20), objective="wins", time_limit=0)
    assert (solution.proven, solution.lower_bound < solution.total) == (False, True)
    assert "no tree wins more, but a shorter may exist" in solution.notes[0]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"objective": "best"}, BadOption, "total, wins, worst"),
        ({"opener": "crane,crane"}, BadOption, "crane twice"),
        ({"opener": "crane,"}, IllegalGuess, "''"),
        ({"opener": "crane,spilt"}, IllegalGuess, "spilt cannot be played whatever.* after crane:"),
        ({"familiar": True, "strategy": min}, BadOption, "chooses its own words"),
    ],
)
@pytest.mark.parametrize(
    "call", [solve, rank, lambda game, **options: play(game, "moist", **options)]
)
def test_what_cannot_be_asked_is_refused(call, options, error, message):
    with pytest.raises(error, match=message):
        call(Game.load("original", mode="hard"), **options)


def test_ranking_says_when_the_mode_lets_no_word_follow():
    with pytest.raises(BadOption, match="no word can follow crane"):
        rank(Game.load("original", mode="hard"), opener="crane")


def test_a_word_that_was_assessed_does_not_become_familiar_advice():
    game = Game.from_words(["fight", "light", "might"], ["flame"], max_guesses=2)
    assert assess(game, "flame", familiar=True).total == 6
    assert "flame" not in [row.guess for row in suggest(game, familiar=True)]


def test_a_warm_search_is_not_reused_for_other_familiar_words():
    words = ["fight", "light", "might", "flame"]
    narrow = Game.from_words(words[:3], words, max_guesses=2)
    wide = Game.from_words(words, max_guesses=2, exclude=["flame"])
    assert narrow.answers == wide.answers
    assert [suggest(game, familiar=True).assured for game in (narrow, wide)] == [False, True]


def test_with_past_answers_the_first_suggestion_solves_the_shipped_openers(monkeypatch):
    monkeypatch.setattr(openings, "promising", lambda *_, **__: ["slate", "tarse"])
    monkeypatch.setattr(Clock, "allow", lambda *_: math.inf)
    game = Game.load("nyt").with_weights(past=["crane", "moist"])
    advice = suggest(game, top=2)
    assert [(s.guess, s.proven) for s in advice] == [("tarse", True), ("slate", True)]
    assert advice[0].total == solve(game, opener="tarse", time_limit=None).total
    assert (advice.proven, advice.notes[-1].kind) == (False, "untried")
