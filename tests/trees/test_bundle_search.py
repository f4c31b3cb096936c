"""The plain-Python search that a bundle carries is the adaptive strategy, by the same rules."""

import random
from collections import defaultdict
from dataclasses import asdict, replace

import pytest
from trees.samples import chain

from wordsieve import Game, inspect, score, solve
from wordsieve.method.clashes import Clashes
from wordsieve.method.patterns import Patterns
from wordsieve.method.search import plan
from wordsieve.method.shortlist import Shortlist
from wordsieve.method.templates import TEMPLATES
from wordsieve.solver.job import Job
from wordsieve.solver.settings import Settings
from wordsieve.solver.strategies.adaptive import funnels, shortlists_for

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


def total_of_adaptives_search(game, parameters):
    """The search alone: the strategy would keep entropy's tree wherever that is better."""
    job = Job.of(game.start(), Settings.of({"tuning": asdict(parameters)}, time_limit=None))
    search = job.engine.search(job.aim, next(shortlists_for(job, job.aim.limit)))
    job.rank(search, 1, job.control("searching"))
    [(_, total)] = job.leaders(search, 1)
    return total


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


@pytest.mark.parametrize("seed", range(5))
def test_the_fewest_clashes_are_those_of_trying_every_guess(seed):
    rng = random.Random(seed)
    guesses = sorted({tuple(rng.choices("aabcd", k=4)) for _ in range(40)})
    clashes = Clashes(guesses)
    for size in range(1, 15):
        words = tuple(sorted(rng.sample(guesses, size)))
        groups = {g: len({score("".join(g), "".join(word)) for word in words}) for g in guesses}
        best = max(guesses, key=lambda guess: (groups[guess], guess in words))
        branches = max(groups[guess] - (guess in words) for guess in guesses)
        assert clashes.fewest(words) == (size - groups[best], best, best in words, branches)


@pytest.mark.parametrize("name", ["sparse-100", "mini-nerdle"])
def test_with_its_template_it_has_the_total_of_adaptive(name):
    game = Game.load(name)
    total = sum(turns_by_answer(game, inspect(game).parameters))
    assert total == solve(game, strategy="adaptive").total


def test_each_adjustment_changes_the_total_just_as_it_changes_adaptives():
    game = Game.from_words(random.Random(1).sample(Game.load("old-english").answers, 250))
    narrow = replace(STANDARD, by_letters=(40,), by_gain=(1,), alpha=1)
    changes = [{}, {"laplace": 2}, {"position_weight": 1}, {"by_letters": (4,)}]
    totals = []
    for parameters in (replace(narrow, **change) for change in changes):
        total = total_of_adaptives_search(game, parameters)
        assert sum(turns_by_answer(game, parameters)) == total
        totals.append(total)
    assert totals[0] not in totals[1:]


def test_alpha_moves_as_many_guesses_across_the_threshold_as_in_adaptive():
    game, kept = Game.load("sparse-100"), set()
    answers, tree = tuple(map(tuple, game.answers)), solve(game).tree
    for alpha in (0.8, 1, 1.2):
        parameters = replace(STANDARD, alpha=alpha, by_gain=(100,))
        levels = next(parameters.searches(100, 100, 0, 6))
        kept.add(count := len(Shortlist(answers, answers, parameters).splits(answers, levels[0])))
        assert count == funnels(tree, asdict(parameters), turns=1)[0].in_sequence[-1]
    assert len(kept) == 3


def test_a_rescue_wins_the_games_that_the_first_search_loses():
    words = Game.load("english-4").answers
    family = [word for word in words if word.endswith("ail")]
    game = Game.from_words(family, random.Random(0).sample(words, 12))
    narrow = replace(STANDARD, by_letters=(1,), by_gain=(1,))
    assert max(turns_by_answer(game, replace(narrow, rescue=False))) > 6
    turns, tuned = (
        turns_by_answer(game, narrow),
        solve(game, strategy="adaptive", tuning=asdict(narrow)),
    )
    assert (max(turns) <= 6, sum(turns)) == (True, tuned.total)


@pytest.mark.long
@pytest.mark.parametrize(
    "name", ["original", "old-english-312", "ing-7", "medical-7", "old-english"]
)
def test_narrowed_it_has_the_total_of_adaptive_with_those_widths(name):
    game = Game.load(name)
    narrowed = inspect(game).parameters.narrowed(len(game.answers))
    total = sum(turns_by_answer(game, narrowed))
    assert total == total_of_adaptives_search(game, narrowed)
    tuned = solve(game, strategy="adaptive", tuning=asdict(narrowed))
    assert tuned.total == min(total, solve(game, strategy="entropy").total)


def test_a_tree_may_be_far_deeper_than_the_limit():
    game = chain(30).game()
    assert sorted(turns_by_answer(game, STANDARD)) == [*range(1, 31)]
