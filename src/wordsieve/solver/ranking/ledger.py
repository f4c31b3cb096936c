"""What is known of each opener, and the table that follows from it.

A finding is true of its opener whoever made it, under whatever cutoff. So findings can come in any
order, from any thread, worker or earlier run, and the finished table is always the same.
"""

from bisect import insort
from collections.abc import Iterable
from typing import NamedTuple

from wordsieve.game import Clue
from wordsieve.solver.engine import NO_TREE, Aim
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.protocol import Strategy


class Finding(NamedTuple):
    """An opener's cost is at least `total`, or exactly that. NO_TREE is always exact.

    The last two are given for a tree that was played out, and not proven.
    """

    opener: int
    total: int
    exact: bool
    over_limit: int = 0
    penalty: int = 0


class Notebook:
    """Where findings are saved, each under its scope. This one keeps none; a checkpoint does."""

    name = ""

    def __init__(self) -> None:
        self.notes: list[str] = []

    def findings(self, scope: str) -> list[Finding]:
        return []

    def save(self, scope: str, findings: list[Finding]) -> None:
        pass


def scope_of(job: Job, aim: Aim, clues: tuple[Clue, ...] = ()) -> str:
    """What a finding is about, where that is another aim than the job's, or after more clues."""
    other_aim = [] if aim == job.aim else ["losses" if aim.losses else f"within-{aim.limit}"]
    return " ".join([*other_aim, *map(str, clues)])


class _Place(NamedTuple):
    """Sorts as the table does."""

    penalty: int
    total: int
    tie_rank: tuple[int, ...]


class Ledger:
    """Findings about `openers`, the most promising first, toward the best `top` for one aim."""

    def __init__(
        self, strategy: Strategy, job: Job, aim: Aim, openers: list[int], top: int
    ) -> None:
        self.aim = aim
        self.openers = openers
        self.top = top
        self._engine = job.engine
        # A strategy that pays the limit no heed is ranked by total alone, unless asked otherwise.
        self._by_penalty = strategy.searches or not job.objective.has_one_aim
        self._known = {opener: Finding(opener, 0, False) for opener in openers}
        self._leaders: list[_Place] = []

    def is_news(self, finding: Finding) -> bool:
        known = self._known.get(finding.opener)
        return bool(known and not known.exact and (finding.exact or finding.total > known.total))

    def enter(self, findings: Iterable[Finding]) -> None:
        for finding in filter(self.is_news, findings):
            self._known[finding.opener] = finding
            if finding.exact and finding.total < NO_TREE:
                insort(self._leaders, self._place(finding))

    @property
    def best(self) -> int | None:
        return self._leaders[0].total if self._leaders and not self.aim.losses else None

    @property
    def cutoff(self) -> int:
        """No opener with this total or more can reach the table."""
        last = self._last()
        return last.total + 1 if last else NO_TREE

    def unsettled(self, openers: Iterable[int]) -> list[int]:
        """Those that are neither evaluated nor ruled out."""
        last = self._last()
        return [
            known.opener
            for known in map(self._known.__getitem__, openers)
            if not known.exact
            and (
                not last
                or known.total < last.total
                or (known.total == last.total and self._place(known) < last)
            )
        ]

    def without_tree(self) -> list[int]:
        return [known.opener for known in self._known.values() if known.total >= NO_TREE]

    def lower_bound(self) -> int:
        return min(known.total for known in self._known.values())

    def table(self) -> list[Finding]:
        # Sorted afresh, since Ctrl-C can come between a finding's entry and its place's.
        trees = (known for known in self._known.values() if known.exact and known.total < NO_TREE)
        return sorted(trees, key=self._place)[: self.top]

    def _last(self) -> _Place | None:
        return self._leaders[self.top - 1] if len(self._leaders) >= self.top else None

    def _place(self, finding: Finding) -> _Place:
        penalty = finding.penalty if self._by_penalty else 0
        return _Place(penalty, finding.total, self._engine.tie_rank(finding.opener))
