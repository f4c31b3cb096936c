"""Nerdle, Mini Nerdle and Primel."""

import re
from fractions import Fraction
from itertools import product

import pytest

import wordsieve
from wordsieve import Game, IllegalGuess, Tree
from wordsieve.wordlists.generated import RULES, text_of


def is_equation(text):
    """The rule once more, by Python's own arithmetic."""
    match = re.fullmatch(r"([1-9]\d*(?:[-+*/][1-9]\d*)+)=(0|[1-9]\d*)", text)
    exact = match and re.sub(r"\d+", r"F(\g<0>)", match[1])
    return bool(match) and eval(exact, {"F": Fraction}) == int(match[2])


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.long) if name == "nerdle" else name for name in RULES],
)
def test_a_shipped_list_is_what_its_rule_gives(name):
    assert list(Game.load(name).answers) == text_of(name).split()


def test_nerdle_has_the_published_number_of_equations_and_each_is_true():
    words = Game.load("nerdle").answers
    assert len(set(words)) == 17_723
    assert {"3/2*8=12", "1-9+11=3", "12-6-6=0"} <= set(words)
    assert all(map(is_equation, words))


def test_mini_nerdle_is_every_true_equation_of_six_symbols():
    symbols = "0123456789+-*/"
    lefts = ("".join(left) for size in (3, 4) for left in product(symbols, repeat=size))
    sums = (left for left in lefts if re.fullmatch(r"[1-9]\d*[-+*/][1-9]\d*", left))
    texts = (f"{left}={int(eval(left))}" for left in sums)
    found = sorted(text for text in texts if len(text) == 6 and is_equation(text))
    assert len(found) == 206
    assert found == list(Game.load("mini-nerdle").answers)


def test_primel_is_what_a_sieve_leaves():
    composite = {n for factor in range(2, 317) for n in range(factor**2, 100_000, factor)}
    primes = [str(n) for n in range(10_000, 100_000) if n not in composite]
    assert len(primes) == 8_363
    assert primes == list(Game.load("primel").answers)


@pytest.mark.parametrize(
    ("name", "total"),
    [("mini-nerdle", 544), pytest.param("primel", 28_858, marks=pytest.mark.long)],
)
def test_the_best_total_is_proven(name, total):
    solution = wordsieve.solve(Game.load(name), time_limit=None)
    assert (solution.total, solution.proven) == (total, True)
    assert wordsieve.verify(solution.tree).total == total


@pytest.mark.parametrize("form", ["json", "flat", "binary", "selby", "paths"])
@pytest.mark.parametrize("name", ["mini-nerdle", "primel"])
def test_a_tree_of_figures_survives_each_format(name, form, tmp_path):
    game = Game.load(name)
    game = Game.from_words(game.answers[:: len(game.answers) // 100])
    tree = wordsieve.solve(game, strategy="entropy").tree
    tree.save(tmp_path / "tree", form)
    assert Tree.load(tmp_path / "tree", game).dumps("paths") == tree.dumps("paths")


@pytest.mark.parametrize("typed", ["8×9÷6=12", "8x9/6=12", "8X9⁄6＝12", "8·9/6=12"])
def test_operators_are_read_as_people_write_them(typed):
    assert Game.load("nerdle").word(typed) == "8*9/6=12"


@pytest.mark.parametrize("between", [":", "=", " "])
def test_an_equation_keeps_its_signs_in_a_clue(between):
    position = Game.load("mini-nerdle").start().after(f"10–2=8{between}GGBBGB")
    assert str(position.clues[0]) == "10-2=8:GGBBGB"


def test_a_short_equation_is_counted_in_symbols():
    with pytest.raises(IllegalGuess, match="has 5 symbols"):
        Game.load("nerdle").word("1+1=2")
