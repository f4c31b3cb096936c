"""Whole openers: what is known of each, the table that follows, and the search of a batch of them.

A finding is true of its opener whoever made it, under whatever cutoff. So findings can come in any
order, from any thread, worker or earlier run, and the finished table is always the same.
"""

import time
from bisect import insort
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from wordsieve.solver.engine import NO_TREE, Aim
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Checkpoint, Finding
from wordsieve.solver.settings import Progress
from wordsieve.solver.strategies import strategy_for
from wordsieve.solver.strategies.protocol import Draft, Strategy

Report = Callable[[list[Finding]], None]

_RECOUNT_SECONDS = 0.5
_REST = 100  # Times as long as a look at the search took, before the next: it costs 1% of a core.


def by_promise(job: Job) -> list[int]:
    """Every guess that splits the candidates or may win, the most promising first."""
    useful = job.engine.exact_search(job.aim).openers(job.control("building the table"))
    played = job.lexicon.numbers(job.engine.opening)
    return [guess for guess in useful if guess not in played]


class Batch(NamedTuple):
    """Openers. The best `top` below `cutoff` need exact costs, and the rest only bounds."""

    aim: Aim
    openers: list[int]
    top: int
    cutoff: int

    def evaluate(self, job: Job, report: Report, tick: Callable[[], None]) -> None:
        """Reports findings as they appear, and also when the work is stopped.

        It calls `tick` 20 times a second, and stops if that raises.
        """
        strategy = strategy_for(job.settings)
        if not strategy.is_exact:
            for opener in self.openers:
                report([_play_out(strategy, job.reporting_to(lambda _: tick()), opener)])
                tick()
        elif not job.objective.can_be_met(job.position.guesses_left):
            report([Finding(opener, NO_TREE, True) for opener in self.openers])
        else:
            self._prove(job, report, tick)

    def _prove(self, job: Job, report: Report, tick: Callable[[], None]) -> None:
        search = job.engine.exact_search(self.aim)
        reported = dict.fromkeys(self.openers, (0, False))
        next_look = 0.0

        def look() -> None:
            standings = zip(self.openers, map(search.standing, self.openers), strict=True)
            changed = {opener: now for opener, now in standings if now != reported[opener]}
            if changed:
                report([Finding(opener, *now) for opener, now in changed.items()])
                reported.update(changed)

        def look_and_tick(_: object) -> None:
            nonlocal next_look
            if time.monotonic() >= next_look:
                started = time.thread_time()
                look()
                next_look = time.monotonic() + min(_REST * (time.thread_time() - started), 1)
            tick()

        try:
            control = job.reporting_to(look_and_tick).control("ranking")
            search.rank(self.openers, self.top, self.cutoff, control)
        finally:
            look()


def _play_out(strategy: Strategy, job: Job, opener: int) -> Finding:
    draft = Draft(job)
    strategy.build(replace(job, opener=opener), draft)
    tally = draft.tally
    return Finding(opener, tally.total, True, tally.over_limit, job.objective.penalty(tally))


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
        self, job: Job, aim: Aim, openers: list[int], top: int, checkpoint: Checkpoint | None
    ) -> None:
        self.aim = aim
        self.openers = openers
        self.top = top
        self._strategy = strategy_for(job.settings)
        # The most promising openers as a rule hold the whole table, and so set the cutoff.
        self.favourites = openers[: 32 + 8 * top] if self._strategy.is_exact else openers
        self._job = job
        self._checkpoint = checkpoint
        self._known = {opener: Finding(opener, 0, False) for opener in openers}
        self._leaders: list[_SortKey] = []
        self._stage = "ranking", 0, len(self.favourites)
        self._next_count = 0.0
        saved = checkpoint.findings(aim) if checkpoint else []
        self.is_resumed = any(map(self._is_news, saved))
        self._enter(saved)

    def record(self, findings: list[Finding]) -> None:
        def keep() -> None:
            """Saves first, so that nothing is ever shown that a resumed run would lack."""
            if self._checkpoint:
                self._checkpoint.save([*filter(self._is_news, findings)], self.aim)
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

    def unsettled(self, among: Iterable[int] | None = None) -> list[int]:
        """The openers, of all or of some, that are neither evaluated nor ruled out."""
        last = self._last()

        def may_enter(known: Finding) -> bool:
            if last and known.total == last.total:  # Only then is the slow tie rule needed.
                return self._place(known) < last
            return not last or known.total < last.total

        findings = (self._known[opener] for opener in (self.openers if among is None else among))
        return [known.opener for known in findings if not known.exact and may_enter(known)]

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
