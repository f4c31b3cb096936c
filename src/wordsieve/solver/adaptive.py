"""The parameters of the adaptive strategy, as the core takes them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from wordsieve.solver import _core
from wordsieve.solver.inspection import inspect
from wordsieve.solver.job import Job
from wordsieve.solver.templates import LARGE, TURNS, Parameters

_T = TypeVar("_T")

# Guesses that a rescue tries, by guesses left. A guess that escapes a family such as -IGHT in time
# often has little gain, so it needs a long shortlist and no threshold.
_RESCUE_WIDTHS = {5: 100, 4: 30, 3: 500}
_RESCUE_WIDTH_WHEN_LARGE = 20  # On the first two turns, where a rescue that fails takes minutes.


def pruning_for(job: Job) -> _core.Pruning:
    """The pruning that the game's template and the job's tuning ask for."""
    return next(prunings_for(job))


def prunings_for(job: Job) -> Iterator[_core.Pruning]:
    """That pruning; then a wider one, for when it finds no tree within the guess limit."""
    game, played = job.position.game, len(job.position.clues)
    parameters = inspect(game, tuning=job.settings.tuning).parameters
    everything = (len(game.guesses),)
    levels = [
        (
            _at(parameters.by_letters or everything, depth),
            _at(parameters.by_gain or everything, depth),
            round(1000 * _at(parameters.threshold, played + depth)),
        )
        for depth in range(TURNS)
    ]
    yield _pruning(job, parameters, levels)
    if parameters.rescue and job.limit is not None:
        widths = [_RESCUE_WIDTHS.get(job.limit - depth, 0) for depth in range(TURNS)]
        wider = [
            (max(by_letters, width), max(by_gain, width), 0)
            for (by_letters, by_gain, _), width in zip(levels, widths, strict=True)
        ]
        if len(job.position.candidates) > LARGE:
            wider[:2] = [(by_letters, _RESCUE_WIDTH_WHEN_LARGE, 0) for by_letters, *_ in wider[:2]]
        yield _pruning(job, parameters, wider)


def even_pruning(width: int) -> _core.Pruning:
    """The best `width` guesses by gain on every turn, with no adaptation."""
    by_letters = max(500, 20 * width)
    levels = [(by_letters, width, 0)] * TURNS + [(by_letters, 1, 0)]
    return _core.Pruning(levels, True, True, True, 1000, 0, 0, [])


def _pruning(job: Job, parameters: Parameters, levels: list[tuple[int, int, int]]) -> _core.Pruning:
    return _core.Pruning(
        # Some trees are hundreds of guesses deep, and a choice at each turn would never end.
        [*levels, (levels[-1][0], 1, 0)],
        parameters.legality,
        parameters.equivalence,
        parameters.cache,
        round(1000 * parameters.alpha),
        round(16 * parameters.laplace),
        round(1000 * parameters.position_weight),
        job.lexicon.numbers(job.position.game.answers) if parameters.laplace else [],
    )


def _at(values: Sequence[_T], turn: int) -> _T:
    return values[min(turn, len(values) - 1)]
