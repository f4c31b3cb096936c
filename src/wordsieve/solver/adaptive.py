"""The parameters of the adaptive strategy, as the core takes them."""

from wordsieve.solver import _core
from wordsieve.solver.job import Job


def pruning_for(job: Job) -> _core.Pruning:
    levels = [
        (500, width, share)
        for width, share in zip((20, 8, 5, 5, 5, 1), (850, 800, 750, 700, 700, 700), strict=True)
    ]
    return _core.Pruning(levels, True, True, True, 1000, 0, 0, [])
