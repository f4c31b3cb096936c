"""What a strategy does, and the two records that it fills: `BestGuesses` and a tree's `Draft`.

It fills them as it goes, so that whatever stops it leaves the best answer so far.
"""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Protocol

from wordsieve.solver.engine import NO_TREE, Aim, Rows, Search
from wordsieve.solver.job import Job
from wordsieve.solver.objectives import Objective
from wordsieve.trees.tally import Tally


class Effort(NamedTuple):
    """What a search did. On one thread, with no time limit, it is the same on every run."""

    nodes: int = 0
    trials: int = 0
    scans: int = 0
    lookups: int = 0
    hits: int = 0


class Draft:
    """The best tree so far. `proven` with no `rows` says that there is no tree."""

    def __init__(self, job: Job) -> None:
        self.rows: Rows = []
        self.tally = Tally(())
        self.proven = False
        self.lower_bound = _least_total(job)
        self.effort = Effort()
        self.cluster: dict[str, float] | None = None
        self.notes: list[str] = []
        self._job = job

    def offer(self, rows: Rows) -> None:
        """Keeps the tree unless it is worse by the objective."""
        penalty, new, old = self._job.objective.penalty, self._job.tally(rows), self.tally
        if not self.rows or (penalty(new), new.total) <= (penalty(old), old.total):
            self.rows, self.tally = rows, new

    def take(self, rows: Rows) -> None:
        self.rows, self.tally = rows, self._job.tally(rows)

    def raise_bound(self, aim: Aim, bound: int) -> None:
        """A search's bound holds for the best tree only if that is known to be within its aim."""
        within = aim == self._job.aim or self.tally.worst <= (aim.limit or 0)
        if within and not aim.losses and bound < NO_TREE:
            self.lower_bound = max(self.lower_bound, bound)

    def clear(self) -> None:
        self.rows, self.tally = [], Tally(())

    def count(self, search: Search) -> None:
        self.effort = Effort(*map(sum, zip(self.effort, search.counters(), strict=True)))


class Outcome(NamedTuple):
    """What a guess leads to, where that is known. `Suggestion` explains the fields."""

    total: int | None = None
    wins: int | None = None
    chance: float | None = None
    worst: int | None = None
    proven: bool = False

    @classmethod
    def of_tree(cls, job: Job, tally: Tally) -> "Outcome":
        if tally.over_limit and not job.out_of_guesses:
            return cls(wins=tally.wins, chance=tally.weight_won / tally.weight)
        return cls(tally.total, worst=job.objective.worst_case(tally.worst))

    @classmethod
    def of_cost(cls, job: Job, aim: Aim, cost: int, tree: Callable[[], Rows]) -> "Outcome":
        """Given a guess's cost at the first aim that it meets."""
        if not aim.losses:
            return cls(cost, worst=job.objective.worst_case(aim.limit))
        weight = sum(job.engine.weights.values())
        # Only the tree can tell how many words make up the weight.
        wins = job.tally(tree()).wins if job.position.weights else weight - cost
        return cls(wins=wins, chance=(weight - cost) / weight)


class BestGuesses:
    """The best guesses so far, best first, with what `Advice` says of them."""

    def __init__(self) -> None:
        self.outcomes: dict[int, Outcome] = {}
        self.proven = False
        self.assured: bool | None = None
        self.notes: list[str] = []

    def enter(self, guess: int, outcome: Outcome) -> None:
        self.outcomes[guess] = outcome
        if outcome.total is not None:
            self.assured = True

    def fill(self, guesses: list[int], top: int) -> None:
        """Makes up the number with guesses of unknown outcome."""
        others = [guess for guess in guesses[:top] if guess not in self.outcomes]
        self.outcomes |= dict.fromkeys(others[: max(top - len(self.outcomes), 0)], Outcome())

    def rank_by_aims(
        self,
        job: Job,
        aims: Iterable[Aim],
        searches: Callable[[Aim], Iterable[Search]],
        top: int,
        *,
        complete: bool,
    ) -> None:
        """Enters the guesses that meet the first aim, then the second, and so on.

        `searches` gives those to try for an aim, until one finds something.
        """
        for aim in aims:
            waiting = False
            if len(self.outcomes) >= top:
                return
            if aim.losses and not self.outcomes:
                self.assured = False
            for search in searches(aim):
                openers = job.openers(search, job.control("building the table"))
                if not self.outcomes and complete:  # The best is then proven, whenever time ends.
                    self._enter_best(job, aim, search, openers, 1, complete)
                    self.proven = bool(self.outcomes)
                self._enter_best(job, aim, search, openers, top, complete)
                waiting = any(guess not in self.outcomes for guess in openers)
                if self.outcomes:
                    break
            if not waiting:
                return

    def note_if_unsure(self, job: Job, why: str) -> None:
        if self.assured is False:
            why += " with familiar words" if job.settings.familiar else ""
            self.notes.append(
                f"{why}; the first guess is the one that wins most often within the limit"
            )

    def _enter_best(
        self, job: Job, aim: Aim, search: Search, openers: list[int], top: int, proven: bool
    ) -> None:
        """Enters the best of the openers that are not yet among the best."""
        if (wanted := top - len(self.outcomes)) <= 0:
            return
        control, writing = job.control("ranking"), job.control("writing out", overtime=True)
        try:
            search.rank([g for g in openers if g not in self.outcomes], wanted, NO_TREE, control)
        finally:
            for guess, cost in job.leaders(search, top):
                if guess not in self.outcomes and len(self.outcomes) < top:
                    outcome = Outcome.of_cost(job, aim, cost, partial(search.tree, guess, writing))
                    self.enter(guess, outcome._replace(proven=proven))


class Strategy(Protocol):
    """A way to choose guesses. With an opener in the job, it speaks of that guess alone."""

    name: str
    is_exact: bool = False
    """Whether it searches every guess, so that its finished totals are the lowest there are."""

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        """Ranks the best `top` guesses."""

    def build(self, job: Job, draft: Draft) -> None:
        """Builds a tree."""

    def time_limit(self, asked: float) -> float:
        """The seconds that it keeps to. A strategy that does a fixed amount of work has none."""
        return math.inf

    def doubts(self, within_limit: bool, proven: bool) -> bool:
        """Whether it looked for a tree within the limit, found none, and may have missed one."""
        return False

    def penalty(self, objective: Objective, penalty: int) -> int:
        """What its trees are ranked by before their totals, given the objective's penalty."""
        return objective.penalty_of_rule(penalty)

    def recipe(self) -> dict[str, object]:
        """The settings that change its play, for a checkpoint. Raises if they cannot be told."""
        return {}


def _least_total(job: Job) -> int:
    """A turn wins one game for each sequence of colours at most: at best, the heaviest."""
    waiting = sorted(job.engine.weights.values(), reverse=True)
    total, room = 0, 1
    while waiting:
        total += sum(waiting)
        del waiting[:room]
        room *= 3**job.lexicon.length - 1
    return total
