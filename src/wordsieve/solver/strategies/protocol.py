"""What a strategy does, and the two sheets of paper that it writes its answers on.

It writes as it goes, so that whatever stops it leaves the best answer so far.
"""

from typing import NamedTuple, Protocol

from wordsieve.solver.engine import Rows, Search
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
        self.notes: list[str] = []
        self._job = job

    def offer(self, rows: Rows) -> None:
        """Keeps a tree that holds to the limit over one that does not, then the lower total."""
        new, old = self._job.tally(rows), self.tally
        if not self.rows or (new.over_limit, new.total) <= (old.over_limit, old.total):
            self.rows, self.tally = rows, new

    def clear(self) -> None:
        self.rows, self.tally = [], Tally(())

    def count(self, search: Search) -> None:
        self.effort = Effort(*map(sum, zip(self.effort, search.counters(), strict=True)))


class Worth(NamedTuple):
    """What a guess leads to, where that is known: a `total` within the limit, or else `wins`."""

    total: int | None = None
    wins: int | None = None
    proven: bool = False


class Sheet:
    """The best guesses so far, best first, with what `Advice` says of them."""

    def __init__(self) -> None:
        self.worths: dict[int, Worth] = {}
        self.proven = False
        self.assured: bool | None = None
        self.notes: list[str] = []

    def enter(self, guess: int, worth: Worth) -> None:
        self.worths[guess] = worth
        if worth.total is not None:
            self.assured = True


class Strategy(Protocol):
    """A way to choose guesses. With an opener in the job, it speaks of that guess alone."""

    name: str
    searches: bool
    """Whether it looks ahead, and so keeps to the guess limit where it can."""
    proves: bool
    """Whether its search is complete. No other strategy heeds the time limit."""

    def advise(self, job: Job, top: int, sheet: Sheet) -> None:
        """Ranks the best `top` guesses."""

    def build(self, job: Job, draft: Draft) -> None:
        """Builds a tree."""

    def recipe(self) -> dict[str, object]:
        """The settings that change its play, for a checkpoint. Raises if they cannot be told."""
        return {}


def _least_total(job: Job) -> int:
    """A turn wins one game for each sequence of colours at most, and no tree does better."""
    left, branches = len(job.position.candidates), 3**job.lexicon.length - 1
    total, room = 0, 1
    while left > 0:
        total += left
        left -= room
        room *= branches
    return total
