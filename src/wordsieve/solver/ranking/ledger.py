"""What is known of each opener, and the table that follows from it.

A finding is true of its opener whoever made it, under whatever cutoff. So findings can come in any
order, from any thread, worker or earlier run, and the finished table is always the same.
"""

from bisect import insort
from collections.abc import Iterable
from typing import NamedTuple

from wordsieve.solver.engine import NO_TREE
from wordsieve.solver.job import Job
from wordsieve.solver.strategies.protocol import Strategy


class Finding(NamedTuple):
    """An opener's total is at least `total`, or exactly that. NO_TREE is always exact."""

    opener: int
    total: int
    exact: bool
    over_limit: int = 0


class _Place(NamedTuple):
    """Sorts as the table does: by total, then the tie rule."""

    lost: int
    total: int
    largest_group: int
    cannot_win: bool
    opener: int


class Ledger:
    """Findings about `openers`, which are the most promising first, toward their best `top`."""

    def __init__(self, strategy: Strategy, job: Job, openers: list[int], top: int) -> None:
        self.openers = openers
        self.top = top
        self._job = job
        self._strategy = strategy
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
        return self._leaders[0].total if self._leaders else None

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
                or last.lost
                or known.total < last.total
                or (known.total == last.total and self._place(known) < last)
            )
        ]

    def without_tree(self) -> list[int]:
        return sorted(known.opener for known in self._known.values() if known.total >= NO_TREE)

    def table(self) -> list[Finding]:
        """The leaders; then, if they are too few, openers with no tree in code-point order."""
        # Sorted afresh, since Ctrl-C can come between a finding's entry and its place's.
        trees = (known for known in self._known.values() if known.exact and known.total < NO_TREE)
        rows = sorted(trees, key=self._place)
        if len(rows) < self.top:
            rows += map(self._known.__getitem__, self.without_tree())
        return rows[: self.top]

    def _last(self) -> _Place | None:
        return self._leaders[self.top - 1] if len(self._leaders) >= self.top else None

    def _place(self, finding: Finding) -> _Place:
        sizes, may_win = self._job.engine.groups(finding.opener)
        lost = finding.over_limit if self._strategy.searches else 0
        return _Place(lost, finding.total, max(sizes), not may_win, finding.opener)
