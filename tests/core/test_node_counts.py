"""On one thread the search is the same on every run and machine, so new counts mean a new search.

It is driven directly, since `solve` takes turns by the clock.
"""

import pytest

from wordsieve import Game
from wordsieve.solver import _core


def search(name, mode, limit, opener, ending, threads):
    game = Game.load(name)
    number = {word: place for place, word in enumerate(game.guesses)}
    answers = [number[word] for word in game.answers if word.endswith(ending)]
    words = _core.Words(0, game.length, "".join(game.guesses).encode("utf-16-le"))
    position = _core.Position(words, _core.Mode[mode], answers, range(len(number)))
    found = _core.Search(_core.Root(position, 1 << 28), limit, _core.Objective.total, None, 1 << 26)
    control = _core.Control(threads, 1e9, lambda *_: None)
    found.rank([number[opener]] if opener else found.openers(control), 1, _core.NO_TREE, control)
    nodes, trials, scans, *_ = found.counters()
    return found.leaders(1)[0][1], nodes, trials, scans


@pytest.mark.parametrize(
    ("job", "total_nodes_trials_scans"),
    [
        (("original", "normal", 6, "salet", ""), (7920, 96, 494, 1144)),
        (("original", "hard", 6, "salet", ""), (8122, 307, 3556, 3840)),
        (("original", "ultra", 6, "salet", ""), (8125, 383, 1823, 4695)),
        (("nyt-extended", "normal", 6, "tarse", ""), (11219, 273, 7174, 8602)),
        (("original", "normal", 6, None, "er"), (448, 35, 580, 3365)),
        (("original", "hard", 5, None, "er"), (451, 65, 1017, 4901)),
    ],
)
def test_the_search_does_the_same_work(job, total_nodes_trials_scans):
    assert search(*job, threads=1) == total_nodes_trials_scans


def test_the_calling_thread_does_the_same_work_as_one_other():
    job = ("original", "normal", 6, None, "er")
    assert search(*job, threads=0) == search(*job, threads=1)
