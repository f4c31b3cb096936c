"""Reviews and comparisons by weights, objectives and familiar words, against brute force."""

import math
import random

import pytest
from reviews.best_play import careless_tree, least, lost_after, small_game, weighted_total_after

from wordsieve import Game, compare, review, score, solve

NYT = Game.load("nyt")


def weights_for(game, seed):
    rng = random.Random(seed)
    return {word: rng.choice([1, 2, 5, 40]) for word in game.answers}


@pytest.mark.parametrize("seed", range(15))
def test_cost_bits_and_luck_go_by_weight(seed):
    game, rng = small_game(seed), random.Random(seed)
    weights, guess, answer = (
        weights_for(game, seed),
        rng.choice(game.guesses),
        rng.choice(game.answers),
    )
    turn = review(game, [guess], answer=answer, weights=weights).turns[0]
    pairs, whole = tuple(weights.items()), sum(weights.values())
    total = weighted_total_after(guess, pairs, game.guesses)
    best = least(weighted_total_after, pairs, game.guesses)
    assert (turn.total, turn.best_total) == (total, best)
    assert turn.cost == pytest.approx((total - best) / whole)

    alike = {w: [v for v in weights if score(guess, v) == score(guess, w)] for w in weights}
    bits = {w: math.log2(whole / sum(weights[v] for v in alike[w])) for w in weights}
    assert turn.bits == pytest.approx(sum(weights[w] * bits[w] for w in weights) / whole)
    assert turn.bits_got == pytest.approx(bits[answer])
    left = {w: 0 if w == guess else len(alike[w]) for w in weights}
    worse = sum(
        weights[w] * ((left[w] > left[answer]) + (left[w] == left[answer]) / 2) for w in weights
    )
    assert turn.luck == pytest.approx(100 * worse / whole)


@pytest.mark.parametrize("seed", range(15))
def test_under_wins_the_best_guess_wins_the_most_weight(seed):
    game = small_game(seed, max_guesses=2)
    weights, guess = weights_for(game, seed), random.Random(seed).choice(game.guesses)
    result = review(game, [guess], answer=game.answers[0], weights=weights, objective="wins")
    turn, pairs, whole = result.turns[0], tuple(weights.items()), sum(weights.values())
    fewest, lost = (
        least(lost_after, pairs, game.guesses, 2),
        lost_after(guess, pairs, game.guesses, 2),
    )
    assert lost_after(turn.best_guess, pairs, game.guesses, 2) == fewest
    assert turn.skill <= 100 * (whole - lost) / (whole - fewest)
    assert ("% of games" in turn.skill_reason, result.objective) == (lost > fewest, "wins")
    assert fewest in (0, lost) or f"against {(whole - fewest) / whole:.1%} for" in turn.skill_reason
    assert turn.risk == pytest.approx((lost - fewest) / whole)
    assert turn.regret == pytest.approx(turn.cost + 2 * turn.risk)


def test_under_worst_a_longer_worst_case_is_a_mistake_at_the_same_mean():
    game = Game.from_words(["bumpy", "dumpy", "jumpy"], ["abode"])
    assert review(game, ["bumpy"]).turns[0].grade == "best"
    turn = review(game, ["bumpy"], objective="worst").turns[0]
    assert (turn.best_guess, turn.cost, turn.grade, turn.skill) == ("abode", 0, "mistake", 66.6)
    assert turn.skill_reason.startswith("It can take 3 guesses from here, against 2 for abode")


def test_the_best_familiar_word_stands_beside_an_obscure_best_one():
    position = NYT.start().after("adieu:BBGYB")
    result = review(position, ["stare"], answer="tribe", time_limit=None)
    turn = result.turns[0]
    assert (turn.best_guess, turn.familiar_guess) == ("crwth", "prong")
    assert turn.familiar_cost == pytest.approx(2 / 52)
    assert "2.615 for crwth and 2.654 for the more familiar prong" in turn.skill_reason
    assert result.verdict.endswith("and the more familiar prong 0.27.")
    turn = review(position, ["prong"], answer="tribe", time_limit=None).turns[0]
    assert turn.skill_reason.endswith("for crwth, but no familiar word does better.")


def test_with_familiar_words_any_guess_is_graded_against_a_familiar_one():
    result = review(NYT.start().after("adieu:BBGYB"), "soare tribe", familiar=True, time_limit=None)
    assert all(turn.best_guess in NYT.familiar for turn in result.turns)
    assert {turn.familiar_guess for turn in result.turns} == {None}
    assert set(result.solver.guesses) <= set(NYT.familiar)
    assert "keep to familiar words" in result.notes[0]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("objective", ["total", "wins"])
def test_each_loss_is_by_the_objective_and_the_weights(objective, seed):
    game = small_game(seed, max_guesses=3 if objective == "wins" else None)
    weights = weights_for(game, seed)
    tree, played = careless_tree(game, seed)

    def costs(at, guess):
        pairs = tuple((word, weights[word]) for word in at.candidates)
        cost, *left = (
            (lost_after, at.guesses_left) if objective == "wins" else (weighted_total_after,)
        )
        return cost(guess, pairs, game.guesses, *left), least(cost, pairs, game.guesses, *left)

    result = compare(tree, weights=weights, objective=objective)
    expected = {
        at.clues: mine - best for at, guess in played[1:] for mine, best in [costs(at, guess)]
    }
    assert {x.clues: x.loss for x in result.losses} == {k: v for k, v in expected.items() if v}
    cost = costs(*played[0])[0]
    assert result.optimum == (result.weight - cost if objective == "wins" else cost)
    assert (result.proven, result.limit_lifted) == (True, False)


@pytest.mark.parametrize("objective", ["total", "wins", "worst"])
def test_a_best_tree_loses_nothing_by_the_objective_and_weights_that_it_carries(objective):
    game = Game.load("sparse-100", max_guesses=2 if objective == "wins" else 6)
    result = compare(solve(game, objective=objective, weights=weights_for(game, 1)).tree)
    assert (result.objective, result.excess, result.proven) == (objective, 0, True)
    assert result.weight > result.answers
    assert result.best_worst == (result.worst if objective == "worst" else None)


def test_a_tree_is_shown_a_smaller_worst_case():
    game = Game.from_words(["bumpy", "dumpy", "jumpy", "lumpy"], ["abode"])
    result = compare(solve(game, opener="lumpy,bumpy").tree, objective="worst")
    assert (result.worst, result.best_worst, result.excess) == (4, 3, 0)
