"""A user's function as a strategy, and the patterns that let it run at NumPy's speed."""

import pickle
import sys

import numpy as np
import pytest

from wordsieve import (
    BadOption,
    Game,
    IllegalGuess,
    assess,
    patterns,
    play_batch,
    rank,
    score,
    solve,
    suggest,
    verify,
)
from wordsieve.solver.strategies.own import load_strategy

FAMILY = Game.from_words(["bight", "fight", "light"], ["zzzzz", "flame"])


def first_word(position):
    return position.candidates[0]


def test_the_documented_strategy_builds_a_valid_tree_for_original(documented):
    solution = solve(Game.load("original"), strategy=documented["smallest_expected_group"])
    verdict = verify(solution.tree)
    assert (verdict.valid, verdict.total) == (True, solution.total)
    assert (solution.opener, solution.tree.strategy) == ("roate", "smallest_expected_group")
    assert 7920 < solution.total < 8100


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
def test_every_call_plays_a_function_alike(mode):
    game = Game.load("sparse-100", mode=mode)
    solution = solve(game, strategy=first_word)
    games = play_batch(game, game.answers, strategy=first_word)
    assert sum(len(played.guesses) for played in games) == solution.total
    assert verify(solution.tree).total == solution.total
    advice = suggest(game, strategy=first_word)
    assert ([s.guess for s in advice], advice.strategy) == ([game.answers[0]], "first_word")
    assert assess(game, "snare", strategy=first_word) == assess(game, "snare", strategy="entropy")
    for row in rank(game, openers=game.answers[:3], strategy=first_word):
        assert row.total == solve(game, opener=row.guess, strategy=first_word).total


def test_a_function_may_waste_an_early_turn():
    solution = solve(FAMILY, strategy=lambda p: first_word(p) if p.clues else "zzzzz")
    assert (solution.total, verify(solution.tree).valid) == (9, True)


@pytest.mark.parametrize(
    ("second_guess", "error", "message"),
    [
        (lambda: 1 / 0, BadOption, r"raised ZeroDivisionError: .*test_own_strategy.py, line \d+"),
        (lambda: None, BadOption, "returned None"),
        (lambda: "qqqqq", IllegalGuess, "chose an illegal word: qqqqq is not on the guess list"),
        (lambda: "bight", BadOption, "makes no progress: bight"),
    ],
)
def test_a_fault_gets_one_line_that_names_the_position(second_guess, error, message):
    def mine(position):
        return second_guess() if position.clues else "bight"

    line = f"^after bight:BGGGG, the strategy mine {message}[^\n]*$"
    with pytest.raises(error, match=line):
        solve(FAMILY, strategy=mine)
    with pytest.raises(error, match=line):
        play_batch(FAMILY, ["light"], strategy=mine)


def test_a_function_cannot_waste_turns_for_ever():
    game = Game.from_words(["aa", "bb"], [letter * 2 for letter in "cdefghijk"])
    with pytest.raises(BadOption, match=r"ff:BB, .* no progress: ee"):
        solve(game, strategy=lambda position: position.allowed[-1 - len(position.clues)])


@pytest.mark.parametrize("option", ["checkpoint", "scheduler"])
def test_checkpoints_and_clusters_refuse_a_function(option, tmp_path):
    with pytest.raises(BadOption, match=f"first_word is your own function.*{option}="):
        rank(FAMILY, strategy=first_word, **{option: str(tmp_path / "unused")})
    assert not list(tmp_path.iterdir())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "my_rule.py").write_text("def last(position):\n    return position.candidates[-1]")
    (tmp_path / "broken.py").write_text("def last(:")


@pytest.mark.parametrize("text", ["my_rule.py:last", "my_rule:last"])
def test_a_function_is_loaded_from_a_file_or_a_module_and_pickles(folder, text):
    solution = solve(FAMILY, strategy=pickle.loads(pickle.dumps(load_strategy(text))))
    assert (solution.strategy, solution.opener) == ("last", "light")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("best", "not a strategy"),
        ("my_rule.py", "FILE.py:NAME"),
        ("my_rule.py:first", "has no function first"),
        ("missing.py:last", "No such file"),
        ("missing:last", "No module"),
        ("broken.py:last", "SyntaxError.*line 1"),
    ],
)
def test_what_cannot_be_loaded_says_why(folder, text, message):
    with pytest.raises(BadOption, match=message):
        load_strategy(text)


def test_only_the_loader_takes_a_files_name(folder):
    with pytest.raises(BadOption, match="not a strategy"):
        solve(FAMILY, strategy="my_rule.py:last")


@pytest.mark.parametrize("name", ["sparse-100", "english-7", "english-11"])
def test_patterns_are_the_scores_in_base_three(name):
    game = Game.from_words(Game.load(name).answers[:60], mode="hard")
    start = game.start()
    for position in (start, start.after(game.answers[0], score(*game.answers[:2]))):
        table = np.asarray(patterns(position))
        assert not table.flags.owndata
        assert table.tolist() == [
            [
                int(score(guess, word)[::-1].translate(str.maketrans("BYG", "012")), 3)
                for word in position.candidates
            ]
            for guess in position.allowed
        ]
