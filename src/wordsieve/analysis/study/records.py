"""The rows of a study."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Status = Literal["done", "no tree", "stopped", "failed"]


@dataclass(frozen=True)
class Row:
    """One strategy on one list. For `random`, counts are means over the seeds.

    `within_4` and `within_limit` are shares of the games. `gap` is the total's excess, as a share,
    over what `gap_to` names: the "optimum", or its "lower bound". `seconds` is the search alone,
    and `peak_memory` the whole process, in bytes. `bits_by_turn` is the mean gain of a guess, over
    the games that reach that turn.
    """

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
    seconds: float = 0
    peak_memory: int = 0
    nodes: int = 0
    bits_by_turn: tuple[float, ...] = ()
    totals_by_seed: tuple[int, ...] = ()


@dataclass(frozen=True)
class Trial:
    """An adaptive search on one thread, with `setting` changed by `change`; or, for "", none.

    `turned_on` marks a setting that the template leaves off. `tried` counts the guesses tried at
    the `nodes` positions searched. `lookups` and `hits` are the cache's. `seconds` is CPU time,
    which other work on the machine disturbs least.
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

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.lookups if self.lookups else None


def frozen(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A record's fields as read from JSON, with its arrays as tuples again."""
    return {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
