"""The parameters of the adaptive strategy, as the core takes them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from wordsieve.method.templates import LARGE, TURNS, Parameters
from wordsieve.solver.engine import Shortlist
from wordsieve.solver.job import Job
from wordsieve.solver.pruning.tuning import tuned

_T = TypeVar("_T")

# Guesses that a rescue tries, by guesses left. A guess that escapes a family such as -IGHT in time
# often has little gain, so it needs a long shortlist and no threshold.
_RESCUE_WIDTHS = {5: 100, 4: 30, 3: 500}
_RESCUE_WIDTH_WHEN_LARGE = 20  # On the first two turns, where a rescue that fails takes minutes.


def shortlists_for(job: Job, limit: int | None) -> Iterator[Shortlist]:
    """What the template and the tuning ask for; then a wider one, for when that finds no tree."""
    game, played = job.position.game, len(job.position.clues)
    *_, parameters = tuned(game, job.settings.tuning)
    everything = (len(game.guesses),)
    levels = [
        (
            _at(parameters.by_letters or everything, depth),
            _at(parameters.by_gain or everything, depth),
            round(1000 * _at(parameters.threshold, played + depth)),
        )
        for depth in range(TURNS)
    ]
    yield _shortlist(job, parameters, levels)
    if parameters.rescue and limit is not None:
        widths = [_RESCUE_WIDTHS.get(limit - depth, 0) for depth in range(TURNS)]
        wider = [
            (max(by_letters, width), max(by_gain, width), 0)
            for (by_letters, by_gain, _), width in zip(levels, widths, strict=True)
        ]
        if len(job.position.candidates) > LARGE:
            wider[:2] = [(by_letters, _RESCUE_WIDTH_WHEN_LARGE, 0) for by_letters, *_ in wider[:2]]
        yield _shortlist(job, parameters, wider)


def _shortlist(job: Job, parameters: Parameters, levels: list[tuple[int, int, int]]) -> Shortlist:
    return Shortlist(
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
