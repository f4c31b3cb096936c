"""The optimal strategy: the search over every guess, with a good answer whenever it is stopped."""

import math
from contextlib import suppress
from dataclasses import replace

from wordsieve.solver import openings
from wordsieve.solver.engine import NO_TREE, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.one_step import ENTROPY, FREQUENCY
from wordsieve.solver.strategies.protocol import Draft, Sheet, Strategy, Worth
from wordsieve.solver.strategies.schedule import Find, Schedule
from wordsieve.solver.strategies.warm import warmed

_GRACE = 0.4  # Seconds, after a stop, for writing out a tree whose total is already known.


class Optimal(Strategy):
    name = "optimal"
    searches = proves = True

    def advise(self, job: Job, top: int, sheet: Sheet) -> None:
        if not _from_openings(job, top, sheet):
            with warmed(job) as warm:
                try:
                    _prove_advice(warm, top, sheet)
                except Stopped:
                    unsure = "later guesses are" if sheet.proven else "this advice is"
                    sheet.notes.append(
                        f"stopped at the time limit of {job.settings.seconds:g} s: "
                        f"{unsure} the best so far, and another run may differ"
                    )
        ENTROPY.advise(job, top, sheet)

    def build(self, job: Job, draft: Draft) -> None:
        if job.out_of_guesses:
            draft.proven = True
            return
        try:
            _prove_tree(job, draft)
        except Stopped:
            _salvage(job, draft, f"stopped at the time limit of {job.settings.seconds:g} s")
        except KeyboardInterrupt:
            # It may have come from `progress`, which would only raise it again.
            _salvage(job.reporting_to(None), draft, "interrupted")
            raise
        finally:
            draft.count(job.engine.exact_search(job.aim))


def _prove_tree(job: Job, draft: Draft) -> None:
    exact = job.engine.exact_search(job.aim)

    def standing() -> tuple[int | None, int]:
        totals = [total for _, total in job.leaders(exact, 1)]
        if draft.rows and not draft.tally.over_limit:
            totals.append(draft.tally.total)
        if (bound := schedule.lower_bound()) < NO_TREE:
            draft.lower_bound = max(draft.lower_bound, bound)
        return min(totals, default=None), draft.lower_bound

    job = replace(job, standing=standing)
    schedule = Schedule(job, job.aim, lambda find: draft.offer(find.rows()))
    try:
        control = job.control("building a first tree", job.time_left + _GRACE, overtime=True)
        draft.offer(job.one_step_tree(ENTROPY.name, control))
        schedule.run()
    finally:
        standing()
    control = job.control("writing out", job.time_left + _GRACE, overtime=True)
    best = [exact.tree(opener, control) for opener, _ in job.leaders(exact, 1)]
    draft.clear()
    for rows in best:
        draft.offer(rows)
    draft.proven, draft.lower_bound = True, draft.tally.total


def _salvage(job: Job, draft: Draft, why: str) -> None:
    """After a stop, makes sure of a tree, and takes a better one if that is quick."""
    if not draft.rows:
        FREQUENCY.build(job, draft)
    exact = job.engine.exact_search(job.aim)
    with suppress(Stopped):
        for opener, total in job.leaders(exact, 1):
            if draft.tally.over_limit or total < draft.tally.total:
                draft.offer(exact.tree(opener, job.control("writing out", _GRACE, overtime=True)))
    draft.notes.append(
        f"{why}: this is the best tree so far, not proven, and another run may differ"
    )


def _prove_advice(job: Job, top: int, sheet: Sheet) -> None:
    def note(find: Find) -> None:
        sheet.enter(find.opener, Worth(find.total, proven=find.exact))

    def standing() -> tuple[int | None, None]:
        return min((w.total for w in sheet.worths.values() if w.total), default=None), None

    job = replace(job, standing=standing)
    exact = job.engine.exact_search(job.aim)
    try:
        Schedule(job, job.aim, note).run()
        sheet.worths.clear()
        if job.leaders(exact, 1):
            sheet.proven = True
            if top > 1:
                job.rank(exact, top, job.control("ranking"))
    finally:
        for guess, total in job.leaders(exact, top):
            sheet.enter(guess, Worth(total, proven=True))
        sheet.worths = dict(sorted(sheet.worths.items(), key=lambda row: row[1].total or math.inf))
    if not sheet.worths:
        _most_wins(job, top, sheet)


def _most_wins(job: Job, top: int, sheet: Sheet) -> None:
    """For when no tree keeps to the limit: the guesses that lose the fewest games."""
    sheet.assured = False
    sheet.notes.append(
        "a win cannot be assured; the first guess is the one that wins most often within the limit"
    )
    search = job.engine.search(job.aim._replace(losses=True))
    try:
        job.rank(search, 1, job.control("ranking"))
        sheet.proven = True
        job.rank(search, top, job.control("ranking"))
    finally:
        for guess, losses in job.leaders(search, top):
            sheet.enter(guess, Worth(wins=len(job.position.candidates) - losses, proven=True))


def _from_openings(job: Job, top: int, sheet: Sheet) -> bool:
    """Answers from the shipped data, where that holds all that was asked for."""
    known = {job.lexicon.number[word]: total for word, total in openings.best_guesses(job.position)}
    if job.opener is not None:
        known = {job.opener: known[job.opener]} if job.opener in known else {}
    if not known or (len(known) < top and job.position.clues):
        return False
    for guess, total in known.items():
        sheet.enter(guess, Worth(total, proven=True))
    sheet.proven = True
    return True
