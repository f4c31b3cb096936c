"""What a study has measured. It is plain data, and everything shown is drawn from it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import starmap
from operator import eq, gt, lt
from statistics import fmean, stdev
from typing import Any, Literal

Status = Literal["done", "no tree", "stopped", "failed"]
EARLY = (3, 4)  # The numbers of guesses within which wins are compared.


@dataclass(frozen=True)
class Row:
    """One strategy on one list, with the figures that docs/study.md describes."""

    list: str
    strategy: str
    status: Status = "done"
    error: str | None = None
    opener: str | None = None
    total: float = 0
    mean: float = 0
    worst: int = 0
    distribution: tuple[float, ...] = ()
    within_4: float = 0
    within_limit: float = 0
    over_limit: float = 0
    proven: bool = False
    lower_bound: int = 0
    gap: float | None = None
    gap_to: str | None = None
    seconds: float | None = None
    peak_memory: int | None = None
    nodes: int = 0
    bits_by_turn: tuple[float, ...] = ()
    bits_left: tuple[float, ...] = ()
    totals_by_seed: tuple[int, ...] = ()
    top: tuple[tuple[int, str, str, int], ...] = ()  # Depth, pattern, guess and words of a node.

    @property
    def margin(self) -> float:
        """Half of the mean's 95% confidence interval, where it is a mean over seeds."""
        if len(totals := self.totals_by_seed) < 2:
            return 0
        return 1.96 * stdev(totals) / math.sqrt(len(totals)) * self.mean / fmean(totals)

    @property
    def standing(self) -> tuple[float, float]:
        """Lower is better: the fewest games over the limit, then the lowest total."""
        return self.over_limit, self.total

    def won_within(self, guesses: int) -> float:
        return sum(self.distribution[:guesses])


@dataclass(frozen=True)
class Trial:
    """An adaptive search on one thread, with `setting` changed by `change`; or, for "", none.

    `turned_on` marks a setting that is off in the unchanged search. `tried` counts the guesses
    tried at the `nodes` positions searched. `lookups` and `hits` are the cache's. `seconds` is CPU
    time, which other work on the machine disturbs least. `context` is a width, or hard mode.
    """

    list: str
    setting: str
    change: Mapping[str, object] = field(hash=False)
    turned_on: bool = False
    status: Status = "done"
    error: str | None = None
    total: int = 0
    over_limit: int = 0
    nodes: int = 0
    tried: int = 0
    lookups: int = 0
    hits: int = 0
    seconds: float = 0
    context: str = ""

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.lookups if self.lookups else None


@dataclass(frozen=True, repr=False)
class Results:
    """`lists`, `funnels` and `most_wins` go by the list's name."""

    settings: Mapping[str, Any]
    machine: Mapping[str, Any]
    lists: Mapping[str, Mapping[str, Any]]
    rows: tuple[Row, ...] = ()
    ablation: tuple[Trial, ...] = ()
    funnels: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    probes: Mapping[str, Any] = field(default_factory=dict)
    complete: bool = False
    adaptations: tuple[Trial, ...] = ()
    most_wins: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def row(self, list: str, strategy: str) -> Row | None:
        """That strategy's row on that list, if it gave a tree."""
        return next((row for row in self.rows_of(list) if row.strategy == strategy), None)

    def rows_of(self, list: str) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if (row.list, row.status) == (list, "done"))

    def rows_by(self, strategy: str) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if (row.strategy, row.status) == (strategy, "done"))

    def best(self, list: str) -> Row | None:
        return min(self.rows_of(list), key=lambda row: (row.standing, not row.proven), default=None)

    def trial(self, list: str, setting: str = "", context: str = "") -> Trial | None:
        trials, key = (*self.ablation, *self.adaptations), (list, setting, context)
        return next((t for t in trials if (t.list, t.setting, t.context) == key), None)

    def ceiling(self, list: str, guesses: int) -> tuple[float, bool] | None:
        """The most games seen won within `guesses`, and whether no tree can win more."""
        if not (found := self.most_wins.get(list, {}).get(str(guesses))):
            return None
        wins = max([found["wins"], *(row.won_within(guesses) for row in self.rows_of(list))])
        return wins, found["proven"] or wins == self.lists[list]["answers"]

    def excess(self, strategy: str) -> dict[str, float]:
        """By list, how many more guesses a game it takes than the best tree."""
        best = {row.list: row.mean for row in self.best_rows}
        return {row.list: row.mean - best[row.list] for row in self.rows_by(strategy)}

    def outcomes(self, strategy: str, rival: str) -> dict[str, int]:
        """On how many lists it is better, equal and worse, where the rival's tree is not proven."""
        theirs = {row.list: row.standing for row in self.rows_by(rival) if not row.proven}
        pairs = [(r.standing, theirs[r.list]) for r in self.rows_by(strategy) if r.list in theirs]
        tests = {"better": lt, "equal": eq, "worse": gt}
        return {word: n for word, test in tests.items() if (n := sum(starmap(test, pairs)))}

    @property
    def best_rows(self) -> tuple[Row, ...]:
        return tuple(filter(None, map(self.best, self.lists)))

    @property
    def strategies(self) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys([*self.settings["strategies"], *(r.strategy for r in self.rows)])
        )

    @property
    def featured(self) -> str:
        """The list that is shown large: the one with the most rows, and `original` in a tie."""
        return max(self.lists, key=lambda name: (len(self.rows_of(name)), name == "original"))

    @property
    def failures(self) -> tuple[str, ...]:
        """A line for each run that failed."""
        errors = [
            *((f"{row.strategy} on {row.list}", row.error) for row in self.rows),
            *((f"an ablation on {trial.list}", trial.error) for trial in self.ablation),
            *((f"the funnels of {name}", f.get("error")) for name, f in self.funnels.items()),
            *((f"the most wins on {name}", w.get("error")) for name, w in self.most_wins.items()),
            ("the claims", self.probes.get("error")),
        ]
        return tuple(f"{what} failed: {error}" for what, error in errors if error)
