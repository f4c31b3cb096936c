"""Which openers each worker of a cluster gets next, and how many."""

from collections import deque
from collections.abc import Sequence

from wordsieve.solver.ranking.ledger import Ledger

# Long enough to hide a round trip, and short enough that a new cutoff soon reaches every worker.
_BATCH_SECONDS = 2.0
_SHORTEST_SECONDS = 0.25
_GROWTH = 4


class Dealer:
    """Deals the unsettled openers in order of promise, keeping anagrams on one worker.

    Anagrams leave the same words when all their tiles are grey. That is the largest group and the
    dearest, and a worker that has met one of them has it in its cache.
    """

    def __init__(self, ledger: Ledger, words: Sequence[str]) -> None:
        self._ledger = ledger
        self._words = words
        self._stock = deque(ledger.unsettled(ledger.openers))
        self._piles: dict[str, deque[int]] = {}
        self._owners: dict[frozenset[str], str] = {}
        self._paces: dict[str, tuple[int, float]] = {}

    def deal(self, worker: str, threads: int) -> list[int]:
        """The worker's next batch, which is empty only if no opener is left to deal."""
        self._piles.setdefault(worker, deque())
        wanted = max(self._batch_size(worker), threads)
        batch: list[int] = []
        while len(batch) < wanted and (drawn := self._draw(worker, wanted - len(batch))):
            batch += self._ledger.unsettled(drawn)
        return batch

    def finished(self, worker: str, openers: int, seconds: float) -> None:
        self._paces[worker] = openers, openers / max(seconds, 1e-6)

    def take_back(self, batch: list[int]) -> None:
        self._stock.extendleft(reversed(self._ledger.unsettled(batch)))

    def dismiss(self, worker: str) -> None:
        self.take_back(list(self._piles.pop(worker, ())))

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
