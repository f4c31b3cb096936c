"""What a study has measured. It is plain data, and everything shown is drawn from it."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from statistics import fmean, stdev
from typing import Any, Literal

from wordsieve import migration
from wordsieve.results import Json, Result, Table
from wordsieve.system import Self

Status = Literal["done", "no tree", "stopped", "failed"]
EARLY = (3, 4)  # The numbers of guesses within which wins are compared.
FORMAT, _VERSION = "wordsieve-report", 1
_NEED_A_TREE = "total mean worst within_4 within_limit over_limit lower_bound"
_COLUMNS = (
    "list strategy template answers mode max_guesses status opener total mean worst within_4 "
    "within_limit over_limit proven lower_bound gap gap_to seconds peak_memory nodes error"
)


@dataclass(frozen=True)
class Row(Result):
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

    _hidden = ("standing", "is_cut_short")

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

    @property
    def is_cut_short(self) -> bool:
        """Whether it is a tree of the optimal strategy's that is not proven."""
        return self.strategy == "optimal" and not self.proven

    def to_dict(self) -> Json:
        unknown = () if self.status == "done" else _NEED_A_TREE.split()
        return super().to_dict() | dict.fromkeys(unknown)

    def won_within(self, guesses: int) -> float:
        return sum(self.distribution[:guesses])


@dataclass(frozen=True)
class Trial(Result):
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

    _hidden = ("hit_rate",)

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.lookups if self.lookups else None


@dataclass(frozen=True, repr=False)
class Results(Result, Table):
    """`lists`, `funnels` and `most_wins` go by the list's name. `notes` are not saved."""

    settings: Mapping[str, Any]
    machine: Mapping[str, Any]
    lists: Mapping[str, Mapping[str, Any]]
    rows: tuple[Row, ...] = ()
    ablation: tuple[Trial, ...] = ()
    adaptations: tuple[Trial, ...] = ()
    funnels: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    probes: Mapping[str, Any] = field(default_factory=dict)
    most_wins: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    complete: bool = False
    notes: tuple[str, ...] = field(default=(), compare=False)

    _hidden = ("notes", "best_rows", "strategies", "featured", "failures")

    @classmethod
    def _from_dict(cls, data: Json) -> Self:
        """Raises whatever a damaged file leads to."""
        if (data["format"], data["version"]) != (FORMAT, _VERSION):
            raise ValueError
        rows = (migration.report_row(row) for row in data["rows"])
        known = ({k: v for k, v in row.items() if v is not None and k != "margin"} for row in rows)
        parts = {
            **{each.name: data[each.name] for each in fields(cls) if each.name in data},
            "lists": {entry["list"]: entry for entry in data["lists"]},
            "funnels": _frozen(data["funnels"]),
            "rows": tuple(Row(**_frozen(row)) for row in known),
        }
        for part in ("ablation", "adaptations"):
            parts[part] = tuple(Trial(**_frozen(trial)) for trial in data.get(part, ()))
        return cls(**parts)

    def to_dict(self) -> Json:
        data = super().to_dict()
        return {"format": FORMAT, "version": _VERSION, **data, "lists": [*data["lists"].values()]}

    def to_rows(self) -> list[Json]:
        """The lines of results.csv."""
        turns, lines = max((row.worst for row in self.rows), default=0), []
        for row in self.rows:
            figures = {**self.lists[row.list], **row.to_dict()}
            wins = [*row.distribution, *[0 if row.worst else None] * (turns - row.worst)]
            line = {name: figures.get(name) for name in _COLUMNS.split()}
            line |= {f"wins_{turn}": won for turn, won in enumerate(wins, 1)}
            lines.append({**line, "margin": row.margin})
        return lines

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
        words = Counter("equal" if a == b else "better" if a < b else "worse" for a, b in pairs)
        return {word: words[word] for word in ("better", "equal", "worse") if words[word]}

    @property
    def best_rows(self) -> tuple[Row, ...]:
        return tuple(filter(None, map(self.best, self.lists)))

    @property
    def strategies(self) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys([*self.settings["strategies"], *(r.strategy for r in self.rows)])
        )

    @property
    def featured(self) -> tuple[str, ...]:
        """The lists that are shown large: the user's own, or else `original`, or else the first."""
        own = tuple(name for name, about in self.lists.items() if about.get("own"))
        fullest = max(self.lists, key=lambda name: (len(self.rows_of(name)), name == "original"))
        return own or (fullest,)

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


def _frozen(value: Any) -> Any:
    """A value as read from JSON, with its arrays as tuples again."""
    if isinstance(value, dict):
        return {name: _frozen(item) for name, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
