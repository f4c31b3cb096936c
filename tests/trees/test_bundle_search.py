"""The plain-Python search that a bundle carries agrees with the rules and the exact search."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest
from trees.samples import chain

from wordsieve import Game, score, solve
from wordsieve.method.patterns import Patterns
from wordsieve.method.search import plan
from wordsieve.method.templates import TEMPLATES

STANDARD = TEMPLATES["standard"].parameters(100)
UNPRUNED = replace(STANDARD, by_letters=(10**6,), by_gain=(10**6,), threshold=(0,), alpha=1)


def turns_by_answer(game, parameters):
    answers = tuple(map(tuple, game.answers))
    guesses = plan(answers, [*map(tuple, game.guesses)], parameters, lambda done, total: None)
    turns, positions = [], [(answers, 1)]
    for words, turn in positions:
        groups = defaultdict(list)
        for word in words:
            groups[score("".join(guesses[words]), "".join(word))].append(word)
        turns += [turn] * len(groups.pop("G" * game.length, ()))
        positions += [(tuple(group), turn + 1) for group in groups.values()]
    return turns


@pytest.mark.parametrize("length", [2, 5, 6, 10, 11, 20])
def test_lanes_give_the_patterns_of_the_rule(length):
    rng = random.Random(length)
    words = [tuple(rng.choices("aabc", k=length)) for _ in range(30)] + [("a",) * length]
    for guess in [*words, ("z",) * length]:
        colours = [score("".join(guess), "".join(word))[::-1] for word in words]
        expected = [int(text.translate(str.maketrans("BYG", "012")), 3) for text in colours]
        assert list(Patterns(words).of(guess)) == expected


@pytest.mark.parametrize("ending", ["ch", "ll", "ty", "er"])
def test_with_nothing_pruned_it_finds_the_optimum(ending):
    rng, words = random.Random(0), Game.load("original").answers
    family = rng.sample([word for word in words if word.endswith(ending)], 24)
    game = Game.from_words(family, rng.sample(words, 6))
    assert sum(turns_by_answer(game, UNPRUNED)) == solve(game.start()).total


def test_a_tree_may_be_far_deeper_than_the_limit():
    game = chain(30).game()
    assert sorted(turns_by_answer(game, STANDARD)) == [*range(1, 31)]
