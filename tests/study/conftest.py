"""One small report, which the tests share and never change."""

import random

import pytest

import wordsieve


@pytest.fixture(scope="session")
def game():
    words = random.Random(0).sample(wordsieve.Game.load("ing-7").answers, 300)
    return wordsieve.Game.from_words(words, label="=<b>$x$|*y*.txt", max_guesses=6)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("study") / "new" / "folder"


@pytest.fixture(scope="session")
def study(game, folder):
    return wordsieve.report(game, folder, seeds=2, threads=1, time_limit=None)
