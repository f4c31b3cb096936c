"""What the two strategies that search have in common."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from wordsieve.solver.engine import NO_TREE, Aim, Search
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.protocol import Sheet, Worth


def aims_of_advice(job: Job) -> Iterator[Aim]:
    """The objective's aims. A player needs advice even where none can be met: the most wins."""
    limit = job.aim.limit
    yield from job.objective.aims(limit)
    if limit is not None and not job.objective.may_lose:
        yield Aim(limit, losses=True)


def rank_by_aims(
    job: Job,
    aims: Iterable[Aim],
    searches: Callable[[Aim], Iterable[Search]],
    top: int,
    sheet: Sheet,
    *,
    complete: bool,
) -> None:
    """Fills the sheet with the guesses that meet the first aim, then the second, and so on.

    `searches` gives those to try for an aim, until one finds something.
    """
    for aim in aims:
        waiting = False
        if len(sheet.worths) >= top:
            return
        if aim.losses and not sheet.worths:
            sheet.assured = False
        for search in searches(aim):
            openers = job.openers(search, job.control("building the table"))
            if not sheet.worths and complete:  # The best is then proven, whenever the time ends.
                sheet.proven = _enter_best(job, aim, search, openers, 1, sheet, complete)
            _enter_best(job, aim, search, openers, top, sheet, complete)
            waiting = any(guess not in sheet.worths for guess in openers)
            if sheet.worths:
                break
        if not waiting:
            return


def note_if_unsure(sheet: Sheet, why: str) -> None:
    if sheet.assured is False:
        sheet.notes.append(
            f"{why}; the first guess is the one that wins most often within the limit"
        )


def _enter_best(
    job: Job, aim: Aim, search: Search, openers: list[int], top: int, sheet: Sheet, proven: bool
) -> bool:
    """Enters the best of the openers that are not yet on the sheet. Says whether it has any."""
    if (wanted := top - len(sheet.worths)) <= 0:
        return True
    control, writing = job.control("ranking"), job.control("writing out", overtime=True)
    try:
        search.rank([g for g in openers if g not in sheet.worths], wanted, NO_TREE, control)
    finally:
        for guess, cost in job.leaders(search, top):
            if guess not in sheet.worths and len(sheet.worths) < top:
                worth = Worth.of_cost(job, aim, cost, partial(search.tree, guess, writing))
                sheet.enter(guess, worth._replace(proven=proven))
    return bool(sheet.worths)
