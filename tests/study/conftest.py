"""One small report, which the tests share and never change; and one that release 1.0 saved."""

import random
from pathlib import Path

import pytest

import wordsieve
from wordsieve.study.isolation import run_here


@pytest.fixture(scope="session")
def game():
    words = random.Random(0).sample(wordsieve.Game.load("ing-7").answers, 300)
    return wordsieve.Game.from_words(words, label="=<b>$x$|*y*.txt", max_guesses=6)


@pytest.fixture(scope="session")
def middle():
    """A user's own strategy. It is a closure, which no other process could import."""

    def middle(position):
        return position.candidates[len(position.candidates) // 2]

    return middle


@pytest.fixture(scope="session")
def tree(game):
    return wordsieve.solve(game.start(), strategy="entropy", opener=game.answers[0]).tree


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("study") / "new" / "folder"


@pytest.fixture(scope="session")
def study(game, middle, tree, folder, tmp_path_factory):
    tree.save(file := tmp_path_factory.mktemp("trees") / "mine.paths", "paths")
    strategies = [middle, "random", "frequency", "minimax", "entropy", "adaptive", "optimal"]
    return wordsieve.report(
        game, folder, strategies=strategies, trees=file, seeds=2, threads=1, time_limit=None
    )


@pytest.fixture(scope="session")
def saved():
    """From `wordsieve report --list original --list old-english-312 --time-limit 1 --threads 1`."""
    return Path(__file__).with_name("saved") / "results-1.0.json"


@pytest.fixture
def in_this_process(monkeypatch):
    """Saves starting a process for each run, in a test that is not about those processes."""
    monkeypatch.setattr("wordsieve.study.report.run_alone", run_here)
