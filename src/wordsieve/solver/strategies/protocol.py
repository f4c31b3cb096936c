"""What a strategy does, and the two records that it fills: `BestGuesses` and a tree's `Draft`.

It fills them as it goes, so that whatever stops it leaves the best answer so far.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from wordsieve.solver.engine import NO_TREE, Aim, Rows, Search
from wordsieve.solver.job import Job
from wordsieve.trees import Tally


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


class Strategy(Protocol):
    """A way to choose guesses. With an opener in the job, it speaks of that guess alone."""

    name: str
    searches: bool
    """Whether it looks ahead, and so keeps to the guess limit where it can."""
    proves: bool
    """Whether its search is complete. No other strategy heeds the time limit."""

    def advise(self, job: Job, top: int, ranked: BestGuesses) -> None:
        """Ranks the best `top` guesses."""

    def build(self, job: Job, draft: Draft) -> None:
        """Builds a tree."""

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
