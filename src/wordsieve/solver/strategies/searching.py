"""What the two strategies that search have in common."""

from collections.abc import Callable, Iterable
from functools import partial

from wordsieve.solver.engine import NO_TREE, Aim, Search
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.protocol import BestGuesses, Outcome


def rank_by_aims(
    job: Job,
    aims: Iterable[Aim],
    searches: Callable[[Aim], Iterable[Search]],
    top: int,
    ranked: BestGuesses,
    *,
    complete: bool,
) -> None:
    """Enters the guesses that meet the first aim, then the second, and so on.

    `searches` gives those to try for an aim, until one finds something.
    """
    for aim in aims:
        waiting = False
        if len(ranked.outcomes) >= top:
            return
        if aim.losses and not ranked.outcomes:
            ranked.assured = False
        for search in searches(aim):
            openers = job.openers(search, job.control("building the table"))
            if not ranked.outcomes and complete:  # The best is then proven, whenever the time ends.
                ranked.proven = _enter_best(job, aim, search, openers, 1, ranked, complete)
            _enter_best(job, aim, search, openers, top, ranked, complete)
            waiting = any(guess not in ranked.outcomes for guess in openers)
            if ranked.outcomes:
                break
        if not waiting:
            return


def note_if_unsure(ranked: BestGuesses, why: str) -> None:
    if ranked.assured is False:
        ranked.notes.append(
            f"{why}; the first guess is the one that wins most often within the limit"
        )


def _enter_best(
    job: Job,
    aim: Aim,
    search: Search,
    openers: list[int],
    top: int,
    ranked: BestGuesses,
    proven: bool,
) -> bool:
    """Enters the best of the openers that are not yet among the best. Says whether it has any."""
    if (wanted := top - len(ranked.outcomes)) <= 0:
        return True
    control, writing = job.control("ranking"), job.control("writing out", overtime=True)
    try:
        search.rank([g for g in openers if g not in ranked.outcomes], wanted, NO_TREE, control)
    finally:
        for guess, cost in job.leaders(search, top):
            if guess not in ranked.outcomes and len(ranked.outcomes) < top:
                outcome = Outcome.of_cost(job, aim, cost, partial(search.tree, guess, writing))
                ranked.enter(guess, outcome._replace(proven=proven))
    return bool(ranked.outcomes)
