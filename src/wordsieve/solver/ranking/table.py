"""What is known of each opener, and the table that follows from it.

A finding is true of its opener whoever made it, under whatever cutoff. So findings can come in any
order, from any thread, worker or earlier run, and the finished table is always the same.
"""

import time
from bisect import insort
from collections.abc import Iterable
from typing import NamedTuple

from wordsieve.solver.engine import NO_TREE, Aim
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Checkpoint, Finding, scope_of
from wordsieve.solver.settings import Progress
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.solver.strategies.protocol import Strategy

_RECOUNT_SECONDS = 0.5


class _SortKey(NamedTuple):
    """Sorts as the table does."""

    penalty: int
    total: int
    tie_rank: tuple[int, ...]


class OpenerTable:
    """Findings about `openers`, the most promising first, toward the best `top` for one aim.

    It starts with all that the checkpoint knows, and `is_resumed` if that is anything.
    """

    def __init__(
        self,
        strategy: Strategy,
        job: Job,
        aim: Aim,
        openers: list[int],
        top: int,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        self.aim = aim
        self.openers = openers
        self.top = top
        # The most promising openers as a rule hold the whole table, and so set the cutoff.
        self.favourites = openers[: 32 + 8 * top] if isinstance(strategy, Optimal) else openers
        self._strategy = strategy
        self._job = job
        self._checkpoint = checkpoint
        self._known = {opener: Finding(opener, 0, False) for opener in openers}
        self._leaders: list[_SortKey] = []
        self._stage = "ranking", 0, len(self.favourites)
        self._next_count = 0.0
        saved = checkpoint.findings(scope_of(job, aim)) if checkpoint else []
        self.is_resumed = any(map(self._is_news, saved))
        self._enter(saved)

    def record(self, findings: list[Finding]) -> None:
        def keep() -> None:
            """Saves first, so that nothing is ever shown that a resumed run would lack."""
            if self._checkpoint:
                news = [*filter(self._is_news, findings)]
                self._checkpoint.save(scope_of(self._job, self.aim), news)
            self._enter(findings)

        try:
            keep()
        except KeyboardInterrupt:
            keep()  # Ctrl-C must not part what is saved from what is shown.
            raise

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

    def rows(self) -> list[Finding]:
        # Sorted afresh, since Ctrl-C can come between a finding's entry and its place's.
        trees = (known for known in self._known.values() if known.exact and known.total < NO_TREE)
        return sorted(trees, key=self._place)[: self.top]

    def tick(self, waiting: str | None = None) -> None:
        """Reports progress. `waiting` is a stage to show instead, while no work can be done."""
        if not (progress := self._job.settings.progress):
            return
        if time.monotonic() >= self._next_count:
            self._next_count = time.monotonic() + _RECOUNT_SECONDS
            # A favourite takes hundreds of times as long as another, so they are counted apart.
            rest = self.openers[len(self.favourites) :]
            for name, openers in ("ranking", self.favourites), ("checking the rest", rest):
                if left := len(self.unsettled(openers)):
                    self._stage = name, len(openers) - left, len(openers)
                    break
        stage, done, total = (waiting, 0, 0) if waiting else self._stage
        best = self._leaders[0].total if self._leaders and not self.aim.losses else None
        progress(Progress(stage, done, total, best))

    def _is_news(self, finding: Finding) -> bool:
        known = self._known.get(finding.opener)
        return bool(known and not known.exact and (finding.exact or finding.total > known.total))

    def _enter(self, findings: Iterable[Finding]) -> None:
        for finding in filter(self._is_news, findings):
            self._known[finding.opener] = finding
            if finding.exact and finding.total < NO_TREE:
                insort(self._leaders, self._place(finding))

    def _last(self) -> _SortKey | None:
        return self._leaders[self.top - 1] if len(self._leaders) >= self.top else None

    def _place(self, finding: Finding) -> _SortKey:
        penalty = self._strategy.penalty(self._job.objective, finding.penalty)
        return _SortKey(penalty, finding.total, self._job.engine.tie_rank(finding.opener))
