"""The adaptive strategy: the search, over only those guesses that survive pruning."""

from collections.abc import Mapping

from wordsieve.solver.engine import Aim
from wordsieve.solver.job import Job
from wordsieve.solver.pruning.shortlists import shortlists_for
from wordsieve.solver.pruning.tuning import read_tuning
from wordsieve.solver.strategies.one_step import ENTROPY
from wordsieve.solver.strategies.protocol import Draft, Sheet, Strategy, Worth


class Adaptive(Strategy):
    name = "adaptive"
    searches, proves = True, False

    def __init__(self, tuning: Mapping[str, object]) -> None:
        self._overrides = read_tuning(tuning)

    def advise(self, job: Job, top: int, sheet: Sheet) -> None:
        shortlists = list(shortlists_for(job, job.aim.limit))
        for shortlist in shortlists:
            search = job.engine.search(job.aim, shortlist)
            job.rank(search, top, job.control("ranking"))
            for guess, total in job.leaders(search, top):
                sheet.enter(guess, Worth(total))
            if sheet.worths:
                break
        else:
            sheet.assured = False
            sheet.notes.append(
                "no sure win was found; "
                "the first guess is the one that wins most often within the limit"
            )
            search = job.engine.search(job.aim._replace(losses=True), shortlists[0])
            job.rank(search, top, job.control("ranking"))
            for guess, losses in job.leaders(search, top):
                sheet.enter(guess, Worth(wins=len(job.position.candidates) - losses))
        ENTROPY.advise(job, top, sheet)

    def build(self, job: Job, draft: Draft) -> None:
        ENTROPY.build(job, draft)
        shortlists = list(shortlists_for(job, job.aim.limit))
        attempts = [(job.aim, shortlist) for shortlist in shortlists] + [(Aim(None), shortlists[0])]
        for aim, shortlist in attempts:
            search = job.engine.search(aim, shortlist)
            job.rank(search, 1, job.control("searching"))
            for best, _ in job.leaders(search, 1):
                draft.offer(search.tree(best, job.control("writing out")))
            draft.count(search)
            if not draft.tally.over_limit:
                break

    def recipe(self) -> dict[str, object]:
        return {"tuning": sorted(f"{name}={value}" for name, value in self._overrides.items())}
