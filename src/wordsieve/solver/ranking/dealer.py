"""Which openers each worker of a cluster gets next, and how many."""

import time
from collections import deque
from collections.abc import Callable, Sequence

from wordsieve.solver.engine import NO_TREE
from wordsieve.solver.ranking.evaluator import Batch, Report
from wordsieve.solver.ranking.ledger import Ledger
from wordsieve.solver.ranking.split import Branch, Piece, Split

Task = Batch | list[Piece]

# Long enough to hide a round trip, and short enough that a new cutoff soon reaches every worker.
_BATCH_SECONDS = 2.0
_SHORTEST_SECONDS = 0.25
_GROWTH = 4
_SLOW_SECONDS = 2 * _BATCH_SECONDS


class Dealer:
    """Deals the unsettled openers in order of promise, keeping anagrams on one worker.

    Anagrams leave the same words when all their tiles are grey. That is the largest group and the
    dearest, and a worker that has met one of them has it in its cache.

    A worker for which no opener is left gets pieces of a slow one, if `split` can make them.
    Whichever ends first, the whole or the pieces, settles it.
    """

    def __init__(
        self,
        ledger: Ledger,
        words: Sequence[str],
        report: Report,
        split: Callable[[int], Split] | None,
    ) -> None:
        self.report = report
        self._ledger = ledger
        self._words = words
        self._split = split
        self._remaining = ledger.unsettled(ledger.openers)
        self._stock = deque(self._remaining)
        self._piles: dict[str, deque[int]] = {}
        self._owners: dict[frozenset[str], str] = {}
        self._paces: dict[str, tuple[int, float]] = {}
        self._out: dict[str, tuple[float, list[int]]] = {}
        self._splits: dict[int, Split] = {}

    def done(self) -> bool:
        while self._remaining and not self._ledger.unsettled(self._remaining[-1:]):
            self._remaining.pop()
        return not self._remaining

    def deal(self, worker: str, threads: int, workers: int) -> Task | None:
        ledger = self._ledger
        # With no cutoff to save any work, and too few openers to go round, pieces are the quicker.
        if self._split and len(self._remaining) < max(workers, 2) and ledger.cutoff == NO_TREE:
            self._splits |= {o: self._split(o) for o in self._stock if o not in self._splits}
            self._stock.clear()
            self.report([split.finding() for split in self._splits.values() if split.done()])
        self._piles.setdefault(worker, deque())
        wanted = max(self._batch_size(worker), threads)
        openers: list[int] = []
        while len(openers) < wanted and (drawn := self._draw(worker, wanted - len(openers))):
            openers += ledger.unsettled(drawn)
        if not openers:
            return self._pieces(workers)
        self._out[worker] = time.monotonic(), openers
        return Batch(ledger.aim, openers, ledger.top, ledger.cutoff)

    def collect(self, worker: str, task: Task, branches: list[Branch], seconds: float) -> None:
        if isinstance(task, Batch):
            self._paces[worker] = len(task.openers), len(task.openers) / max(seconds, 1e-6)
            self.take_back(worker, task)
            return
        split = self._splits[task[0].opener]
        split.collect(task, branches)
        if split.done():
            self.report([split.finding()])

    def take_back(self, worker: str, task: Task) -> None:
        if isinstance(task, Batch):
            del self._out[worker]
            self._stock.extendleft(reversed(self._ledger.unsettled(task.openers)))
        else:
            self._splits[task[0].opener].take_back(task)

    def is_stale(self, task: Task) -> bool:
        """Whether others have settled all that it is for."""
        openers = task.openers if isinstance(task, Batch) else [task[0].opener]
        return any(map(self._splits.get, openers)) and not self._ledger.unsettled(openers)

    def dismiss(self, worker: str) -> None:
        self._stock.extendleft(reversed(self._piles.pop(worker, ())))

    def _pieces(self, workers: int) -> list[Piece] | None:
        if not self._split:
            return None
        long_ago = time.monotonic() - _SLOW_SECONDS
        slow = [
            o for since, openers in sorted(self._out.values()) if since < long_ago for o in openers
        ]
        for opener in self._ledger.unsettled([*self._splits, *slow]):
            if opener not in self._splits:
                self._splits[opener] = self._split(opener)
            if pieces := self._splits[opener].deal(workers):
                return pieces
        return None

    def _batch_size(self, worker: str) -> int:
        """Batches shrink toward the end, so that the workers finish together."""
        last, per_second = self._paces.get(worker, (0, 0))
        left = len(self._stock) + sum(map(len, self._piles.values()))
        share = max(left / len(self._piles) / 2, per_second * _SHORTEST_SECONDS)
        return int(min(_GROWTH * last, per_second * _BATCH_SECONDS, share))

    def _draw(self, worker: str, count: int) -> list[int]:
        pile = self._piles[worker]
        while len(pile) < count and self._stock:
            opener = self._stock.popleft()
            letters = frozenset(self._words[opener])
            if self._owners.get(letters) not in self._piles:
                self._owners[letters] = worker
            self._piles[self._owners[letters]].append(opener)
        pile = pile or max(self._piles.values(), key=len)
        return [pile.popleft() for _ in range(min(count, len(pile)))]
