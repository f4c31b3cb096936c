"""The adaptive strategy: the search, over only those guesses that survive pruning."""

import math
from collections.abc import Iterator, Mapping

from wordsieve.solver.engine import Aim, Search, Shortlist
from wordsieve.solver.job import Job
from wordsieve.solver.pruning.shortlists import shortlists_for
from wordsieve.solver.pruning.tuning import read_tuning
from wordsieve.solver.strategies.one_step import ENTROPY
from wordsieve.solver.strategies.protocol import BestGuesses, Draft, Strategy
from wordsieve.solver.strategies.searching import note_if_unsure, rank_by_aims


class Adaptive(Strategy):
    name = "adaptive"
    searches, proves = True, False

    def __init__(self, tuning: Mapping[str, object]) -> None:
        self._overrides = read_tuning(tuning)

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        def searches(aim: Aim) -> Iterator[Search]:
            return (
                job.engine.search(aim, shortlist) for shortlist in shortlists_for(job, aim.limit)
            )

        aims = job.objective.aims_of_advice(job.aim.limit)
        rank_by_aims(job, aims, searches, top, ranked, complete=False)
        note_if_unsure(ranked, "no sure win was found")
        ENTROPY.advise(job, top, ranked)

    def build(self, job: Job, draft: Draft) -> None:
        ENTROPY.build(job, draft)
        tried = set()
        for aim, _ in job.objective.pursuit(job.aim.limit, lambda: draft.tally):
            if aim not in tried:
                tried.add(aim)
                for shortlist in shortlists_for(job, aim.limit):
                    _improve(job, aim, shortlist, draft)
                    if draft.tally.worst <= (aim.limit or math.inf):
                        break
        if not job.objective.accepts(draft.tally):
            _improve(job, Aim(None), next(shortlists_for(job, None)), draft)

    def recipe(self) -> dict[str, object]:
        return {"tuning": sorted(f"{name}={value}" for name, value in self._overrides.items())}


def _improve(job: Job, aim: Aim, shortlist: Shortlist, draft: Draft) -> None:
    search = job.engine.search(aim, shortlist)
    job.rank(search, 1, job.control("searching"))
    for opener, _ in job.leaders(search, 1):
        rows = search.tree(opener, job.control("writing out"))
        if aim.losses:
            shortener = job.engine.search(Aim(aim.limit), shortlist)
            rows = shortener.shorten(rows, job.control("shortening"))
        draft.offer(rows)
    draft.count(search)
