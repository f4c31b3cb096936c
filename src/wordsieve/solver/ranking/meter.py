"""Progress through a ranking, in openers settled."""

import time

from wordsieve.solver.ranking.ledger import Ledger
from wordsieve.solver.settings import Progress, Settings
from wordsieve.solver.strategies.protocol import Strategy

_RECOUNT_SECONDS = 0.5


def favourites(ledger: Ledger) -> list[int]:
    """The most promising openers, which as a rule hold the whole table and so set the cutoff."""
    return ledger.openers[: 32 + 8 * ledger.top]


class Meter:
    """A favourite takes hundreds of times as long as another opener, so they are counted apart."""

    def __init__(self, ledger: Ledger, strategy: Strategy, settings: Settings) -> None:
        self._ledger = ledger
        self._progress = settings.progress
        first = favourites(ledger) if strategy.proves else ledger.openers
        self._stages = {"ranking": first, "checking the rest": ledger.openers[len(first) :]}
        self._now = "ranking", 0, len(first)
        self._next_count = 0.0

    def tick(self, waiting: str | None = None) -> None:
        """`waiting` is a stage to show instead, while no work can be done."""
        if not self._progress:
            return
        if time.monotonic() >= self._next_count:
            self._next_count = time.monotonic() + _RECOUNT_SECONDS
            for stage, openers in self._stages.items():
                if left := len(self._ledger.unsettled(openers)):
                    self._now = stage, len(openers) - left, len(openers)
                    break
        stage, done, total = (waiting, 0, 0) if waiting else self._now
        self._progress(Progress(stage, done, total, self._ledger.best))
