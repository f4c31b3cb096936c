"""The strategies that pick each guess by a rule: entropy, minimax, frequency and random."""

from wordsieve.solver.job import Job
from wordsieve.solver.strategies.protocol import BestGuesses, Draft, Strategy


class OneStep(Strategy):
    """`name` is that of the core's rule. `seed` is given for a rule that draws lots."""

    def __init__(self, name: str, seed: int | None = None) -> None:
        self.name = name
        self._seed = seed

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        """Makes up the number, beneath any guesses that a search has put among the best."""
        if len(ranked.outcomes) < top:
            ranking = job.one_step_ranking(self.name, job.control("ranking", overtime=True))
            ranked.fill(ranking, top)

    def build(self, job: Job, draft: Draft) -> None:
        draft.offer(job.one_step_tree(self.name, job.control("building", overtime=True)))

    def recipe(self) -> dict[str, object]:
        return {"seed": self._seed}


ENTROPY = OneStep("entropy")
FREQUENCY = OneStep("frequency")
