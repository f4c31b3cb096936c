"""Comparing a tree with best play."""

import pytest
from reviews.best_play import best_total, careless_tree, small_game, total_after

from wordsieve.errors import BadTree
from wordsieve.game import Game
from wordsieve.solver.compare import compare
from wordsieve.solver.solve import solve
from wordsieve.trees.tree import Tree


@pytest.mark.parametrize("seed", range(25))
def test_each_loss_is_counted_where_it_arises(seed):
    game = small_game(seed)
    tree, played = careless_tree(game, seed)
    expected = {
        at.clues: total_after(guess, at.candidates, game.guesses)
        - best_total(at.candidates, game.guesses)
        for at, guess in played[1:]
    }
    result = compare(tree)
    assert {x.clues: x.loss for x in result.losses} == {k: v for k, v in expected.items() if v}
    assert [x.loss for x in result.losses] == sorted(filter(None, expected.values()), reverse=True)
    assert (result.optimum, result.proven) == (
        total_after(tree.opener, game.answers, game.guesses),
        True,
    )
    assert result.excess == sum(expected.values())


@pytest.mark.parametrize("mode", ["hard", "ultra"])
@pytest.mark.parametrize("seed", range(5))
def test_best_play_keeps_to_the_trees_mode(mode, seed):
    game = small_game(seed, mode=mode)
    tree, _ = careless_tree(game, seed)
    result = compare(tree)
    assert result.optimum == solve(game.start(), opener=tree.opener).total
    assert result.excess == sum(loss.loss for loss in result.losses)


def test_an_optimal_tree_from_a_later_position_loses_nothing(tmp_path):
    solve(Game.load("original").start().after("crane:BBBBB")).tree.save(tmp_path / "tree.json")
    result = compare(tmp_path / "tree.json")
    assert (result.total, result.optimum, result.losses, result.proven) == (735, 735, (), True)


def test_the_entropy_tree_from_salet_is_26_guesses_from_the_optimum():
    tree = solve(Game.load("original").start(), opener="salet", strategy="entropy").tree
    reports = []
    result = compare(tree, time_limit=None, progress=reports.append)
    assert (result.total, result.optimum, result.to_dict()["excess"]) == (7946, 7920, 26)
    assert result.to_rows()[0] == {
        "clues": "salet:BBBBB",
        "candidates": 221,
        "guess": "cornu",
        "best_guess": "courd",
        "loss": 10,
    }
    done = [report.done for report in reports]
    assert done == sorted(done)
    assert done[-1] == reports[-1].total == 2315


def test_a_tree_over_the_limit_is_compared_with_the_limit_lifted():
    tree, _ = careless_tree(small_game(0, max_guesses=2), 0)
    free = compare(tree, small_game(0))
    assert compare(tree).limit_lifted
    assert not free.limit_lifted
    assert compare(tree).losses == free.losses != ()


def test_a_search_without_proof_never_gives_a_negative_loss():
    tree = solve(Game.load("old-english").start(), strategy="entropy").tree
    result = compare(tree, strategy="random")
    assert not result.proven
    assert result.excess == sum(loss.loss for loss in result.losses) >= 0


def test_an_invalid_tree_is_refused():
    game = small_game(0)
    with pytest.raises(BadTree, match="only a valid tree"):
        compare(Tree.build(game.start(), None, [(-1, "", game.answers[0])]))
